package dev.firn.physics.broadphase;

import dev.firn.physics.math.Bounds;
import dev.firn.physics.math.Pose;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;

/** Works out the padded bounds of colliders. One for each worker. */
final class BoundsFitter {
    /** Padding, as a share of the shape's outer radius, and at most in metres. */
    private static final double PADDING_SHARE = 0.1;

    private static final double MAX_PADDING = 0.05;

    /** Bounds reach this many ticks ahead, so that a body in steady flight does not escape them in every one. */
    private static final double TICKS_AHEAD = 3;

    private final Bodies bodies;
    private final Colliders colliders;
    private final double tickSeconds;

    private final Pose bodyPose = new Pose();
    private final Pose pose = new Pose();
    private final Vec3 velocity = new Vec3();
    private final Vec3 spin = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Bounds needed = new Bounds();
    private final Bounds padded = new Bounds();
    private final Bounds old = new Bounds();

    BoundsFitter(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
        tickSeconds = state.tuning.tickSeconds();
    }

    /** Renews the bounds that no longer suit their collider, and flags those. Returns whether there were any. */
    boolean refit(int body) {
        bodies.pose(body, bodyPose);
        bodies.getVector(body, Bodies.VELOCITY, velocity);
        bodies.getVector(body, Bodies.SPIN, spin);
        boolean immobile = bodies.is(body, Bodies.STATIC);
        boolean any = false;
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            Geometry geometry = colliders.geometry(collider);
            geometry.bounds(colliders.poseAt(collider, bodyPose, pose), padded);
            double turning = turningReach(collider, geometry);
            needed.set(padded).pad(colliders.getFloat(collider, Colliders.MARGIN) + turning);
            padded.set(needed).sweep(velocity, TICKS_AHEAD * tickSeconds);
            needed.sweep(velocity, tickSeconds);
            double padding = immobile ? 0 : Scalars.min(MAX_PADDING, PADDING_SHARE * geometry.outerRadius());
            padded.pad(padding);
            if (colliders.getInt(collider, Colliders.LEAF) == Table.NONE
                    || !colliders.encloses(collider, needed)
                    || girth(colliders.getBounds(collider, Colliders.BOUNDS, old)) > 1.25 * girth(padded)) {
                colliders.setBounds(collider, Colliders.BOUNDS, padded);
                colliders.setBits(collider, Colliders.FLAGS, Colliders.ESCAPED, true);
                any = true;
            }
        }
        return any;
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

    private static double girth(Bounds bounds) {
        return (bounds.max.x - bounds.min.x) + (bounds.max.y - bounds.min.y) + (bounds.max.z - bounds.min.z);
    }
}
