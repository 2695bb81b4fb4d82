package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the plane that best cuts a piece: the one that leaves the smallest hulls after each half has been cut again. Looking
 * ahead matters because no single cut shrinks the hull of a ring or a cup.
 */
final class Cutter {
    private static final int SLICES = 6;
    private static final int FLATS = 8;
    private static final int FLATS_AHEAD = 2;
    private static final int FINALISTS = 3;
    private static final int REFINEMENTS = 3;

    /** A cut, the size of the two hulls it leaves, and how far to shift it when refining. */
    private record CutTrial(Plane plane, double cost, double play) {}

    private static final Comparator<CutTrial> CHEAPEST = Comparator.comparingDouble(CutTrial::cost);

    private final Predicate<Vec3> solid;
    private final BudgetHull.Detail detail;
    private final List<Vec3> meshAxes;

    Cutter(ClippedSolid whole, Voxels voxels, double flat) {
        meshAxes = CutCandidates.frameOf(whole);
        solid = point -> voxels.placeOf(point) != Voxels.VoxelState.OUTSIDE;
        detail = new BudgetHull.Detail(40, Tolerances.DECOMPOSE_TRIAL_GAIN, flat);
    }

    @Nullable
    Plane bestCut(ClippedSolid piece) {
        PieceEdges frame = new PieceEdges(piece);
        List<CutTrial> trials = new ArrayList<>();
        List<CutTrial> halvings = new ArrayList<>();
        for (Plane plane : CutCandidates.flats(frame, FLATS)) {
            trials.add(trial(frame, plane, 0));
        }
        for (Vec3 direction : CutCandidates.directions(piece, meshAxes)) {
            List<CutTrial> slices = slices(frame, direction, SLICES);
            if (!slices.isEmpty()) {
                halvings.add(slices.get(slices.size() / 2));
                trials.add(slices.stream().min(CHEAPEST).orElseThrow(NoSuchElementException::new));
            }
        }
        List<CutTrial> finalists = new ArrayList<>();
        trials.stream().sorted(CHEAPEST).limit(FINALISTS).forEach(trial -> finalists.add(refined(frame, trial)));
        halvings.stream().sorted(CHEAPEST).limit(FINALISTS).forEach(finalists::add);
        Plane best = null;
        double least = Double.POSITIVE_INFINITY;
        for (CutTrial trial : finalists) {
            double cost = Tolerances.DECOMPOSE_FIRST_CUT_WEIGHT * trial.cost()
                    + costAfterCut(piece.below(trial.plane(), solid))
                    + costAfterCut(piece.below(trial.plane().flipped(), solid));
            if (cost < least) {
                least = cost;
                best = trial.plane();
            }
        }
        return best;
    }

    private double costAfterCut(ClippedSolid piece) {
        PieceEdges frame = new PieceEdges(piece);
        double least = cost(frame.points);
        for (Plane plane : CutCandidates.flats(frame, FLATS_AHEAD)) {
            least = Math.min(least, trial(frame, plane, 0).cost());
        }
        for (Vec3 direction : CutCandidates.directions(piece, meshAxes)) {
            for (CutTrial trial : slices(frame, direction, 2)) {
                least = Math.min(least, trial.cost());
            }
        }
        return least;
    }

    /** The cuts that would divide a piece into equal slices; none across a direction in which it is flat. */
    private List<CutTrial> slices(PieceEdges frame, Vec3 direction, int count) {
        double[] span = frame.span(direction);
        double width = (span[1] - span[0]) / count;
        List<CutTrial> trials = new ArrayList<>();
        for (int i = 1; i < count && width * count > 2 * Tolerances.DECOMPOSE_SHELL; i++) {
            trials.add(trial(frame, new Plane(direction, span[0] + i * width), width / 2));
        }
        return trials;
    }

    private CutTrial refined(PieceEdges frame, CutTrial start) {
        CutTrial best = start;
        double play = start.play();
        for (int i = 0; i < REFINEMENTS && play > 0; i++, play /= 2) {
            Plane plane = best.plane();
            for (int side = -1; side <= 1; side += 2) {
                CutTrial trial = trial(frame, new Plane(plane.normal(), plane.offset() + side * play), 0);
                best = trial.cost() < best.cost() ? trial : best;
            }
        }
        return best;
    }

    private CutTrial trial(PieceEdges frame, Plane plane, double play) {
        return new CutTrial(plane, cost(frame.below(plane, solid)) + cost(frame.below(plane.flipped(), solid)), play);
    }

    private double cost(List<Vec3> points) {
        if (points.isEmpty()) {
            return Double.POSITIVE_INFINITY;
        }
        BudgetHull hull = new BudgetHull(points, detail);
        return hull.volume() + Tolerances.DECOMPOSE_AREA_COST * hull.area();
    }
}
