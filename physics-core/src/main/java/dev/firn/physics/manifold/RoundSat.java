package dev.firn.physics.manifold;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.support.Tolerances;

/** The pairs of a sphere or capsule whose best axis has a closed form. */
final class RoundSat {
    private final ShapePair pair;
    private final Sat sat;
    private final Vec3 normal = new Vec3();
    private final Vec3 axis = new Vec3();
    private final Vec3 across = new Vec3();
    private final Vec3 scratch = new Vec3();

    RoundSat(ShapePair pair, Sat sat) {
        this.pair = pair;
        this.sat = sat;
    }

    /** A is a sphere or a capsule, and B a sphere. */
    void segmentAndSphere() {
        Axial a = (Axial) pair.a.shape;
        normal.set(pair.b.position);
        normal.y -= Scalars.clamp(normal.y, -a.halfHeight, a.halfHeight);
        double distance = normal.normalize();
        sat.offer(distance > 0 ? normal : normal.set(1, 0, 0), distance - pair.rounding, 0);
    }

    void cylinderAndSphere() {
        double distance = ((Cylinder) pair.a.shape).distance(pair.b.position, normal);
        sat.offer(normal, distance - pair.rounding, 0);
    }

    void boxAndSphere() {
        Box box = (Box) pair.a.shape;
        Vec3 center = pair.b.position;
        double x = Math.abs(center.x) - box.halfX;
        double y = Math.abs(center.y) - box.halfY;
        double z = Math.abs(center.z) - box.halfZ;
        double distance = Scalars.max(x, Scalars.max(y, z));
        if (distance > pair.epsilon) {
            distance = normal.set(Scalars.max(x, 0), Scalars.max(y, 0), Scalars.max(z, 0))
                    .length();
            // Dividing leaves a face's normal exact, which multiplying by the inverse does not.
            normal.set(normal.x / distance, normal.y / distance, normal.z / distance);
        } else if (y == distance) {
            normal.set(0, 1, 0);
        } else {
            normal.set(x == distance ? 1 : 0, 0, x == distance ? 0 : 1);
        }
        normal.scale(scratch.set(center.x < 0 ? -1 : 1, center.y < 0 ? -1 : 1, center.z < 0 ? -1 : 1));
        sat.offer(normal, distance - pair.rounding, 0);
    }

    void capsules() {
        double halfA = ((Axial) pair.a.shape).halfHeight;
        double halfB = ((Axial) pair.b.shape).halfHeight;
        Vec3 center = pair.b.position;
        pair.b.axis(axis);
        double sineSquared = across.set(axis.z, 0, -axis.x).lengthSquared();
        boolean parallel = sineSquared < Tolerances.CAPSULE_PARALLEL_SINE_SQUARED;
        // The point of B's line nearest A's line, then the nearest to that on each segment in turn.
        double alongB = parallel ? 0 : -(center.x * axis.x + center.z * axis.z) / sineSquared;
        double alongA = Scalars.clamp(center.y + axis.y * Scalars.clamp(alongB, -halfB, halfB), -halfA, halfA);
        alongB = Scalars.clamp(alongA * axis.y - center.dot(axis), -halfB, halfB);
        normal.set(center.x, center.y - alongA, center.z).addScaled(axis, alongB);
        double distance = normal.normalize();
        if (distance > 0) {
            sat.offer(normal, pair.separationAlong(normal), 0);
        }
        // Segments that nearly intersect have no reliable direction between them, so try their common perpendicular.
        if (distance <= pair.slop) {
            sat.offerBothWays(parallel ? across.set(1, 0, 0) : across);
        }
    }
}
