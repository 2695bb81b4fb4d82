package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Hull;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.support.Tolerances;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Cuts a mesh until each piece's hull stays near it, then merges pieces that did not need to be cut apart. Voxels and
 * merging follow the ideas of Khaled Mamou's V-HACD. Cutting the real triangles and looking ahead follow CoACD (Wei,
 * Liu, Ling and Su).
 */
public final class Decomposer {
    /** A hull in the mesh's frame, and the share of it that the mesh fills. */
    public record Result(Hull hull, double fill) {}

    private record Leaf(ClippedSolid piece, BudgetHull hull, double protrusion) {}

    private final TriangleSoup soup;
    private final Voxels voxels;
    private final List<ScanlineVolume> scanlines;
    private final double volume;
    private final BudgetHull.Detail fine;

    public Decomposer(double[] vertices, int[] indices, int resolution) {
        soup = new TriangleSoup(vertices, indices);
        voxels = new Voxels(soup, resolution);
        scanlines = IntStream.range(0, 3)
                .mapToObj(axis -> new ScanlineVolume(soup, voxels, axis))
                .collect(Collectors.toList());
        double signed = soup.signedVolume();
        double measured = median(ScanlineVolume::volume, 0);
        volume = Math.abs(Math.abs(signed) - measured) < Tolerances.DECOMPOSE_VOLUME_AGREEMENT * measured
                ? Math.abs(signed)
                : measured;
        boolean shell = volume
                < Tolerances.DECOMPOSE_FLAT_SOLID
                        * soup.triangles.stream().mapToDouble(Facet::area).reduce(0, Double::sum)
                        / 2;
        fine = new BudgetHull.Detail(
                HullBuilder.MAX_VERTICES,
                Tolerances.DECOMPOSE_MEASURE_GAIN,
                shell ? Tolerances.DECOMPOSE_SHELL / 4 : Tolerances.DECOMPOSE_FLAT_SOLID);
        soup.triangles.forEach(triangle -> faceOutward(triangle, signed < 0));
    }

    /** In the caller's units. */
    public double meshVolume() {
        return volume * soup.size * soup.size * soup.size;
    }

    /** The hulls, largest first. The concavity is a share of the mesh's size. */
    public List<Result> decompose(int maxHulls, double concavity, int maxVertices) {
        List<BudgetHull> pieces = split(maxHulls == 1 ? 1 : maxHulls + maxHulls / 2 + 4, concavity);
        BudgetHull.Detail modest = new BudgetHull.Detail(maxVertices, Tolerances.DECOMPOSE_RESULT_GAIN, fine.flat());
        List<Result> hulls = new Merger(voxels, fine, concavity)
                .merge(pieces, maxHulls).stream()
                        .map(points -> new BudgetHull(points, modest))
                        .filter(this::isLargerThanASpeck)
                        .sorted(Comparator.comparingDouble(hull -> -hull.volume()))
                        .map(hull -> new Result(
                                HullBuilder.build(soup.restore(hull.vertices()), 0),
                                Math.min(1, median(lines -> lines.fill(hull), volume > 0 ? 1 : 0))))
                        .collect(Collectors.toList());
        if (hulls.isEmpty()) {
            throw new IllegalArgumentException("the mesh is only specks, too small to make a hull of");
        }
        return hulls;
    }

    /** Always cuts the piece with the greatest concavity: the one whose hull is furthest from the mesh. */
    private List<BudgetHull> split(int most, double concavity) {
        ClippedSolid whole = new ClippedSolid(soup.triangles, List.of(), List.of());
        Cutter cutter = new Cutter(whole, voxels, fine.flat());
        List<Leaf> leaves = new ArrayList<>(List.of(leaf(whole)));
        while (leaves.size() < most) {
            leaves.sort(Comparator.comparingDouble(leaf -> -leaf.protrusion()));
            Leaf worst = leaves.get(0);
            if (worst.protrusion() <= concavity) {
                break;
            }
            Plane plane = cutter.bestCut(worst.piece());
            if (plane == null) {
                leaves.set(0, new Leaf(worst.piece(), worst.hull(), 0));
            } else {
                leaves.set(0, leaf(worst.piece().below(plane, this::isSolid)));
                leaves.add(leaf(worst.piece().below(plane.flipped(), this::isSolid)));
            }
        }
        return leaves.stream().map(Leaf::hull).collect(Collectors.toList());
    }

    private Leaf leaf(ClippedSolid piece) {
        BudgetHull hull = new BudgetHull(piece.points(), fine);
        return new Leaf(piece, hull, voxels.protrusion(hull));
    }

    private boolean isSolid(Vec3 point) {
        Voxels.VoxelState place = voxels.placeOf(point);
        return place == Voxels.VoxelState.INSIDE || (place == Voxels.VoxelState.SURFACE && soup.surrounds(point));
    }

    private boolean isLargerThanASpeck(BudgetHull hull) {
        List<Vec3> points = hull.vertices();
        return points.stream()
                .anyMatch(point ->
                        Math.sqrt(point.distanceSquared(points.get(0))) * soup.size > Tolerances.DECOMPOSE_MIN_PIECE);
    }

    /** Turns a normal toward the outside where the voxels show it, and otherwise trusts the mesh's winding. */
    private void faceOutward(Facet triangle, boolean insideOut) {
        Vec3 normal = triangle.normal();
        Voxels.VoxelState ahead = voxels.placeOf(triangle.middle().addScaled(normal, 1.5 * voxels.step));
        Voxels.VoxelState behind = voxels.placeOf(triangle.middle().addScaled(normal, -1.5 * voxels.step));
        boolean inward = ahead == Voxels.VoxelState.INSIDE && behind == Voxels.VoxelState.OUTSIDE;
        boolean outward = ahead == Voxels.VoxelState.OUTSIDE && behind == Voxels.VoxelState.INSIDE;
        if (inward || (insideOut && !outward)) {
            normal.negate();
        }
    }

    /** Lines that run along a thin wall measure it badly, so this takes the median of three directions. */
    private double median(ToDoubleFunction<ScanlineVolume> measure, double otherwise) {
        double[] values = scanlines.stream()
                .mapToDouble(measure)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        return values.length == 0 ? otherwise : values[values.length / 2];
    }
}
