package dev.firn.physics.manifold;

import dev.firn.physics.manifold.ShapePair.PairSide;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.support.Tolerances;

/** Gathers the points at which two features meet, and reduces them to the four that span the most area. */
final class ContactPoints {
    /** The intersection of two convex polygons has at most as many corners as both together, and a disc adds a few. */
    static final int CAPACITY = 2 * HullBuilder.MAX_VERTICES + 8;

    private static final int CODE_BITS = 11;

    /** From A to B. */
    final Vec3 normal = new Vec3();

    int count;
    double deepest;

    private final ShapePair pair;
    private final double[] positions = new double[3 * CAPACITY];
    private final double[] separations = new double[CAPACITY];
    private final int[] ids = new int[CAPACITY];
    private final double[] scores = new double[CAPACITY];
    private final int[] kept = new int[Manifold.MAX_POINTS];
    private final Vec3[] corners = {new Vec3(), new Vec3(), new Vec3()};
    private final Vec3 point = new Vec3();
    private final Vec3 other = new Vec3();
    private final Vec3 side = new Vec3();
    private double axisSeparation;

    ContactPoints(ShapePair pair) {
        this.pair = pair;
    }

    void clear(Sat.Axis axis) {
        normal.set(axis.normal);
        axisSeparation = axis.separation;
        clear();
    }

    void clear() {
        count = 0;
        deepest = Double.POSITIVE_INFINITY;
    }

    /**
     * Adds a point, unless it is too far apart or repeats an earlier one.
     *
     * @param onCore where it lies on the owner's core
     * @param coreSeparation how far the other core is from there, along the normal
     * @param ownCode the owner's feature: see {@link Feature}
     */
    void add(PairSide owner, Vec3 onCore, double coreSeparation, int ownCode, int otherCode) {
        double separation = Scalars.max(coreSeparation - pair.rounding, axisSeparation);
        if (!(separation <= pair.maxSeparation) || count == CAPACITY) {
            return;
        }
        deepest = Scalars.min(deepest, separation);
        double shift = (owner.isA ? coreSeparation : 0) - pair.b.shape.rounding;
        double x = onCore.x + normal.x * shift;
        double y = onCore.y + normal.y * shift;
        double z = onCore.z + normal.z * shift;
        double same = Tolerances.SAME_POINT_SLOPS * pair.slop;
        for (int i = 0; i < count; i++) {
            double apart = Math.abs(positions[3 * i] - x)
                    + Math.abs(positions[3 * i + 1] - y)
                    + Math.abs(positions[3 * i + 2] - z);
            if (apart <= same) {
                separations[i] = Scalars.min(separations[i], separation);
                return;
            }
        }
        point.set(x, y, z).store(positions, 3 * count);
        separations[count] = separation;
        ids[count++] = owner.isA ? ownCode << CODE_BITS | otherCode : otherCode << CODE_BITS | ownCode;
    }

    /** Adds a point of B's core, with the separation of the axis. */
    void addDeepest(Vec3 onCore, int code) {
        // Separations are clamped to the axis's from below, so this one comes out as exactly that.
        add(pair.b, onCore, Double.NEGATIVE_INFINITY, code, code);
    }

    /** Writes at most four of the points, in the order in which they were added. */
    void write(Manifold out) {
        boolean all = count <= Manifold.MAX_POINTS;
        if (!all) {
            chooseFour();
        }
        int written = 0;
        for (int i = 0; i < count; i++) {
            if (all || i == kept[0] || i == kept[1] || i == kept[2] || i == kept[3]) {
                out.points[written].load(positions, 3 * i);
                out.separations[written] = separations[i];
                out.ids[written] = ids[i];
                // Within the slop, two points can come from the same pair of features.
                for (int earlier = 0; earlier < written; earlier++) {
                    if (out.ids[earlier] == ids[i]) {
                        out.ids[written] |= written << (2 * CODE_BITS);
                    }
                }
                written++;
            }
        }
        out.count = written;
    }

    /**
     * Manifold reduction. Keeps the deepest point, the furthest from it, the furthest from their line, and the one that
     * adds most area.
     */
    private void chooseFour() {
        Vec3 middle = corners[0].zero();
        for (int i = 0; i < count; i++) {
            middle.addScaled(point.load(positions, 3 * i), 1.0 / count);
        }
        scoreByDistanceFrom(middle);
        keep(0, highestScore(deepest + Tolerances.SAME_DEPTH_SLOPS * pair.slop, -1));
        scoreByDistanceFrom(corners[0]);
        keep(1, bestLoaded(0));
        double least = pair.slop * Math.sqrt(corners[0].distanceSquared(corners[1]));
        for (int i = 0; i < count; i++) {
            scores[i] = Math.abs(area(corners[0], corners[1], point.load(positions, 3 * i)));
        }
        keep(2, bestLoaded(least));
        double outward = area(corners[0], corners[1], corners[2]) > 0 ? -1 : 1;
        for (int i = 0; i < count; i++) {
            point.load(positions, 3 * i);
            scores[i] = 0;
            for (int corner = 0; corner < 3; corner++) {
                scores[i] = Scalars.max(scores[i], outward * area(corners[corner], corners[(corner + 1) % 3], point));
            }
        }
        kept[3] = bestLoaded(least);
    }

    private void keep(int slot, int index) {
        kept[slot] = index < 0 ? kept[0] : index;
        corners[slot].load(positions, 3 * kept[slot]);
    }

    private void scoreByDistanceFrom(Vec3 from) {
        for (int i = 0; i < count; i++) {
            scores[i] = point.load(positions, 3 * i).distanceSquared(from);
        }
    }

    private double area(Vec3 a, Vec3 b, Vec3 c) {
        return side.setDifference(b, a)
                .setCross(side, other.setDifference(c, a))
                .dot(normal);
    }

    /** Prefers loaded points. A speculative one is taken only if no loaded one scores enough. */
    private int bestLoaded(double leastScore) {
        int best = highestScore(Scalars.max(deepest, 0) + Tolerances.LOADED_POINT_SLOPS * pair.slop, leastScore);
        return best >= 0 ? best : highestScore(Double.POSITIVE_INFINITY, leastScore);
    }

    private int highestScore(double greatestSeparation, double leastScore) {
        int best = -1;
        double toBeat = leastScore;
        for (int i = 0; i < count; i++) {
            if (scores[i] > toBeat && separations[i] <= greatestSeparation) {
                best = i;
                toBeat = scores[i] * Tolerances.POINT_SCORE_BIAS;
            }
        }
        return best;
    }
}
