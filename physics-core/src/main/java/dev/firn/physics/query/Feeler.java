package dev.firn.physics.query;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Pose;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.mesh.Surface;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Capsule;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.WorldState;

/**
 * The world as a mover meets it. As for bodies, and unlike for other queries, triangles and one-way platforms are solid
 * from one side only.
 */
final class Feeler extends Search {
    /** A path that would come less than this far into the skin is free: that is a seam in the ground, not an obstacle. */
    static final double SLACK = 1e-5;

    /** Within this cosine a triangle is met edge on, and blocks only a capsule whose centre is in front of it. */
    private static final double SIDEWAYS = 1e-3;

    /** A one-way platform holds what is within 60° of its solid side. */
    private static final double ONE_WAY_COSINE = 0.5;

    /** A path is followed this far past an obstacle, in metres, to see whether it only grazes. */
    private static final double LOOK_AHEAD = 1;

    private final Gap gap = new Gap();
    private final Vec3 vector = new Vec3();
    private final Vec3 side = new Vec3();
    private final Quat rotation = new Quat();
    private Axial capsule = new Capsule(1, 1);
    private double skin;

    Feeler(WorldState state, BroadPhase trees) {
        super(state, trees);
    }

    /** Finds what first stops the capsule, a skin away. The direction has unit length. */
    void cast(Gait gait, Pose start, Vec3 direction, double reach, Selection wanted, Findings out) {
        take(gait, start);
        outer.direction.set(direction);
        search(wanted, reach, skin + 2 * Gap.TOUCH, out);
    }

    /** Lists the planes within reach, nearest first, without those that a nearer one hides. */
    void gather(Gait gait, Pose pose, double reach, Selection wanted, Findings out) {
        take(gait, pose);
        outer.direction.zero();
        search(wanted, reach, Gap.TOUCH, out);
        for (int i = 1; i < out.count(); i++) {
            for (int nearer = 0; nearer < i; nearer++) {
                Finding plane = out.get(nearer);
                if (vector.setDifference(out.get(i).point, plane.point).dot(plane.normal) < Gap.TOUCH) {
                    out.remove(i--);
                    break;
                }
            }
        }
    }

    private void take(Gait gait, Pose pose) {
        capsule = gait.capsule();
        shape = capsule;
        skin = gait.skin();
        outer.pose.set(pose);
    }

    @Override
    void testSurface(Surface surface) {
        walk(surface, outer.direction.isZero() ? partLimit() : 0);
    }

    @Override
    void test(Convex obstacle) {
        double start = gap.measure(obstacle, shape, local, 0);
        boolean pierced = obstacle instanceof Triangle && start < Gap.TOUCH - capsule.radius;
        if (outer.direction.isZero()) {
            gap.write(found);
            if ((!pierced || leaveByFront((Triangle) obstacle)) && isSolid(obstacle)) {
                report(found.separation, found.separation < 0);
            }
        } else if (!pierced && gap.closeTo(obstacle, shape, local, skin, partLimit())) {
            gap.write(found);
            double distance = gap.moved;
            if (isSolid(obstacle)
                    && gap.closeTo(obstacle, shape, local, Math.min(skin, start) - SLACK, distance + LOOK_AHEAD)) {
                report(distance, false);
            }
        }
    }

    /** The shortest way out of one triangle may lead into the next. False if the capsule is more out at the back. */
    private boolean leaveByFront(Triangle face) {
        double height = face.height(Triangle.FRONT, local.pose.position);
        face.normal(Triangle.FRONT, found.normal);
        found.separation = height - shape.extent(vector.set(found.normal).rotateBack(local.pose.rotation));
        found.point.addScaled(found.normal, -face.height(Triangle.FRONT, found.point));
        return height >= 0;
    }

    private boolean isSolid(Convex obstacle) {
        if (obstacle instanceof Triangle face) {
            vector.set(local.pose.position).addScaled(local.direction, gap.moved);
            double least = face.height(Triangle.FRONT, vector) < 0 ? SIDEWAYS : -SIDEWAYS;
            if (face.normal(Triangle.FRONT, vector).dot(found.normal) < least) {
                return false;
            }
        }
        int body = state.colliders.body(collider);
        if (!state.bodies.is(body, Bodies.ONE_WAY)) {
            return true;
        }
        state.bodies
                .getVector(body, Bodies.SOLID_SIDE, side)
                .rotate(state.bodies.getRotation(body, Bodies.ROTATION, rotation));
        return found.separation > -skin
                && vector.set(found.normal).rotate(frame.rotation).dot(side) > ONE_WAY_COSINE;
    }

    @Override
    boolean listsEachTriangle() {
        return true;
    }
}
