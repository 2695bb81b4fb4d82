package dev.firn.physics.manifold;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.support.Tolerances;

/** The two shapes being compared, placed in A's frame, and the tolerances that their sizes call for. */
final class ShapePair {
    private static final Convex NOTHING = new Sphere(0);

    /** One of the two shapes. */
    static final class PairSide {
        final boolean isA;

        /** Turns the normal from A to B into this shape's outward direction. */
        final double sign;

        /** From the shape's frame to A's. */
        final Mat3 rotation = new Mat3().setDiagonal(1, 1, 1);

        final Vec3 position = new Vec3();
        Convex shape = NOTHING;

        /** The polytope's last support vertex, from which the next hill climb starts. */
        int vertex;

        private PairSide(boolean isA) {
            this.isA = isA;
            sign = isA ? 1 : -1;
        }

        Vec3 pointOut(Vec3 point) {
            return isA ? point : point.transform(rotation).add(position);
        }

        Vec3 pointIn(Vec3 point) {
            return isA ? point : point.sub(position).transformBack(rotation);
        }

        Vec3 directionOut(Vec3 direction) {
            return isA ? direction : direction.transform(rotation);
        }

        Vec3 directionIn(Vec3 direction) {
            return isA ? direction : direction.transformBack(rotation);
        }

        /** Writes the shape's Y axis. */
        Vec3 axis(Vec3 out) {
            return out.set(rotation.xy, rotation.yy, rotation.zy);
        }

        /** Writes the core's support point toward the other shape, given a normal from A to B. */
        Vec3 support(Vec3 normal, Vec3 out) {
            vertex = shape.support(directionIn(out.setScaled(normal, sign)), vertex, out);
            return pointOut(out);
        }
    }

    final PairSide a = new PairSide(true);
    final PairSide b = new PairSide(false);

    /** The speculative distance: the greatest separation at which points are wanted. */
    double maxSeparation;

    /** The sum of the rounding radii. */
    double rounding;

    /** Lengths under this are rounding error. */
    double epsilon;

    /** The accuracy that may be given up for a manifold that holds still. */
    double slop;

    /** The shape whose faces win ties, so that a floor gives the normal. */
    PairSide larger = a;

    private final Quat rotation = new Quat();
    private final Vec3 onA = new Vec3();
    private final Vec3 onB = new Vec3();

    /** If {@code inverted}, the pose is that of A in B's frame. */
    void set(Convex shapeA, Convex shapeB, Transform pose, boolean inverted, double maxSeparation) {
        a.shape = shapeA;
        b.shape = shapeB;
        a.vertex = 0;
        b.vertex = 0;
        this.maxSeparation = maxSeparation;
        // A rotation that was stored as floats would otherwise stretch a large floor by micrometres.
        rotation.set(pose.rotation).normalize();
        b.rotation.setRotation(inverted ? rotation.invert() : rotation);
        Vec3 position = b.position.set(pose.position);
        if (inverted) {
            position.negate().transform(b.rotation);
        }
        rounding = shapeA.rounding + shapeB.rounding;
        double outerA = shapeA.outerRadius();
        double outerB = shapeB.outerRadius();
        larger = outerA >= outerB ? a : b;
        epsilon = Tolerances.EPSILON_SHARE
                * (outerA + outerB + Math.abs(position.x) + Math.abs(position.y) + Math.abs(position.z));
        double bySize = Tolerances.SLOP_SHARE_OF_OUTER * Scalars.min(outerA, outerB);
        double inner = Scalars.min(shapeA.innerRadius(), shapeB.innerRadius());
        double byThickness = inner > 0 ? Tolerances.SLOP_SHARE_OF_INNER * inner : bySize;
        slop = Scalars.max(Scalars.min(Scalars.min(bySize, byThickness), Tolerances.MAX_SLOP), epsilon);
    }

    PairSide other(PairSide side) {
        return side.isA ? b : a;
    }

    /** The signed separation between the shapes along a unit vector from A to B. */
    double separationAlong(Vec3 normal) {
        return b.support(normal, onB).sub(a.support(normal, onA)).dot(normal) - rounding;
    }
}
