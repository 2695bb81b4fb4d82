package dev.firn.physics.broadphase;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.MotionBounds;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;

/** Computes the colliders' fat AABBs, which are padded and swept along the velocity. One for each worker. */
final class FatAabbFitter {
    private final Bodies bodies;
    private final MotionBounds motionBounds;
    private final Colliders colliders;
    private final double tickSeconds;

    private final Transform bodyPose = new Transform();
    private final Transform pose = new Transform();
    private final Vec3 step = new Vec3();
    private final Vec3 velocity = new Vec3();
    private final Vec3 spin = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Aabb needed = new Aabb();
    private final Aabb fat = new Aabb();
    private final Aabb old = new Aabb();

    FatAabbFitter(WorldState state) {
        bodies = state.bodies;
        motionBounds = state.motionBounds;
        colliders = state.colliders;
        tickSeconds = state.stepSettings.tickSeconds();
    }

    /**
     * Records a body's motion bounds, and refits it unless it is still well inside its fat AABBs. Returns as
     * {@link #refit} does.
     */
    boolean follow(int body) {
        bodies.previousPose(body, pose);
        bodies.getPoint(body, Bodies.CENTER, step).sub(bodies.centerAt(body, pose, vector));
        double turn = pose.rotation.chordTo(bodies.getRotation(body, Bodies.ROTATION, bodyPose.rotation));
        motionBounds.setVector(body, MotionBounds.STEP, step);
        motionBounds.setFloat(body, MotionBounds.TURN, turn);
        double radius = bodies.getFloat(body, Bodies.OUTER_RADIUS);
        double ahead = lookAhead(body) * radius + maxAbsComponent(velocity) * tickSeconds;
        double slack = bodies.getFloat(body, Bodies.AABB_SLACK) - maxAbsComponent(step) - turn * radius;
        bodies.setFloat(body, Bodies.AABB_SLACK, slack);
        return !(slack > ahead) && fitColliders(body);
    }

    /**
     * Replaces each fat AABB that is too small or far too large, and flags its collider. Returns whether there were
     * any.
     */
    boolean refit(int body) {
        lookAhead(body);
        return fitColliders(body);
    }

    /** Reads the velocities, records the next tick's motion bounds, and returns its rotation in radians. */
    private double lookAhead(int body) {
        double turn = bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spin).length() * tickSeconds;
        bodies.getVector(body, Bodies.VELOCITY, velocity);
        motionBounds.setVector(body, MotionBounds.NEXT_STEP, vector.setScaled(velocity, tickSeconds));
        motionBounds.setFloat(body, MotionBounds.NEXT_TURN, turn);
        return turn;
    }

    private boolean fitColliders(int body) {
        bodies.pose(body, bodyPose);
        boolean immobile = bodies.is(body, Bodies.STATIC);
        boolean any = false;
        double slack = Double.POSITIVE_INFINITY;
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            Geometry geometry = colliders.geometry(collider);
            geometry.bounds(colliders.poseAt(collider, bodyPose, pose), needed);
            needed.pad(colliders.getFloat(collider, Colliders.MARGIN) + turningReach(collider, geometry));
            double padding = immobile
                    ? 0
                    : Scalars.min(Tolerances.MAX_AABB_PADDING, Tolerances.AABB_PADDING_SHARE * geometry.outerRadius());
            fat.set(needed)
                    .sweep(velocity, Tolerances.AABB_TICKS_AHEAD * tickSeconds)
                    .pad(padding);
            double depth =
                    needed.sweep(velocity, tickSeconds).depthIn(colliders.getBounds(collider, Colliders.BOUNDS, old));
            if (colliders.getInt(collider, Colliders.LEAF) == Table.NONE
                    || depth < 0
                    || sumOfExtents(old) > Tolerances.MAX_AABB_OVERSIZE * sumOfExtents(fat)) {
                colliders.setBounds(collider, Colliders.BOUNDS, fat);
                colliders.setBits(collider, Colliders.FLAGS, Colliders.ENLARGED, true);
                any = true;
                depth = padding;
            }
            // A fast body is checked again, since its fat AABB must shrink if it stops.
            slack = Math.min(slack, depth - maxAbsComponent(velocity) * tickSeconds);
        }
        bodies.setFloat(body, Bodies.AABB_SLACK, slack);
        return any;
    }

    private static double maxAbsComponent(Vec3 v) {
        return Math.max(Math.max(Math.abs(v.x), Math.abs(v.y)), Math.abs(v.z));
    }

    /** How much further the shape can reach by turning for a tick. */
    private double turningReach(int collider, Geometry geometry) {
        if (spin.isZero()) {
            return 0;
        }
        double own = geometry.turnRate(vector.set(spin).rotateBack(pose.rotation)) * tickSeconds;
        double orbit = colliders.getFloat(collider, Colliders.OFFSET) * Scalars.min(2, spin.length() * tickSeconds);
        return Scalars.min(own, geometry.outerRadius() - geometry.innerRadius()) + orbit;
    }

    private static double sumOfExtents(Aabb bounds) {
        return (bounds.max.x - bounds.min.x) + (bounds.max.y - bounds.min.y) + (bounds.max.z - bounds.min.z);
    }
}
