package dev.firn.physics.broadphase;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Compounds;
import dev.firn.physics.state.MotionBounds;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;

/** Computes the proxies' fat volumes, which are padded and swept along the velocity. One for each worker. */
final class FatAabbFitter {
    private final Bodies bodies;
    private final MotionBounds motionBounds;
    private final Colliders colliders;
    private final Compounds compounds;
    private final BodyTimes times;
    private final double tickSeconds;
    private final double margin;

    private final Transform bodyPose = new Transform();
    private final Transform pose = new Transform();
    private final Vec3 step = new Vec3();
    private final Vec3 velocity = new Vec3();
    private final Vec3 sweep = new Vec3();
    private final Vec3 spin = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Aabb needed = new Aabb();
    private final Aabb fat = new Aabb();
    private final Aabb old = new Aabb();

    FatAabbFitter(WorldState state) {
        bodies = state.bodies;
        motionBounds = state.motionBounds;
        colliders = state.colliders;
        compounds = state.compounds;
        times = state.times;
        margin = state.stepSettings.speculativeMargin();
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
        return !(slack > ahead) && fit(body);
    }

    /** Replaces its fat AABB or its anchor, if that is too small or far too large. Returns whether it did. */
    boolean refit(int body) {
        lookAhead(body);
        return fit(body);
    }

    /** Reads the velocities, records the next tick's motion bounds, and returns its rotation in radians. */
    private double lookAhead(int body) {
        double turn = bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spin).length() * tickSeconds;
        bodies.getVector(body, Bodies.VELOCITY, velocity);
        motionBounds.setVector(body, MotionBounds.NEXT_STEP, vector.setScaled(velocity, tickSeconds));
        motionBounds.setFloat(body, MotionBounds.NEXT_TURN, turn);
        return turn;
    }

    private boolean fit(int body) {
        bodies.pose(body, bodyPose);
        return bodies.isCompound(body)
                ? fitCompound(body, compounds.of(body))
                : fitCollider(body, colliders.firstOf(body));
    }

    private boolean fitCollider(int body, int collider) {
        Geometry geometry = colliders.geometry(collider);
        geometry.bounds(colliders.poseAt(collider, bodyPose, pose), needed);
        needed.pad(turningReach(collider, geometry))
                .intersect(ballOf(body, bodies.getPoint(body, Bodies.CENTER, vector), fat))
                .pad(colliders.getFloat(collider, Colliders.MARGIN));
        double padding = padding(body, geometry.outerRadius());
        fat.set(needed).sweep(velocity, secondsAhead(geometry.outerRadius())).pad(padding);
        double depth =
                needed.sweep(velocity, secondsLeft()).depthIn(colliders.getBounds(collider, Colliders.BOUNDS, old));
        boolean replaced = colliders.getInt(collider, Colliders.LEAF) == Table.NONE
                || depth < 0
                || (!isWithinTick() && sumOfExtents(old) > Tolerances.MAX_AABB_OVERSIZE * sumOfExtents(fat));
        if (replaced) {
            colliders.setBounds(collider, Colliders.BOUNDS, fat);
        }
        // A fast body is checked again, since its fat AABB must shrink if it stops.
        bodies.setFloat(
                body, Bodies.AABB_SLACK, (replaced ? padding : depth) - maxAbsComponent(velocity) * tickSeconds);
        return replaced;
    }

    /** Anchors it afresh, unless every point stays within the padding of its swept place through the next tick, and not far within. */
    private boolean fitCompound(int body, int compound) {
        bodies.setFloat(body, Bodies.AABB_SLACK, 0);
        double radius = bodies.getFloat(body, Bodies.OUTER_RADIUS);
        double least = margin + radius * Scalars.min(2, spin.length() * secondsLeft());
        double fresh = least + padding(body, radius);
        double padding = compounds.getFloat(compound, Compounds.PADDING);
        double ahead = secondsAhead(radius);
        if (padding >= 0) {
            compounds.getVector(compound, Compounds.SWEEP, sweep);
            bodies.centerAt(body, compounds.anchor(compound, pose), vector);
            bodyPose.rotation.normalize();
            bodies.centerAt(body, bodyPose, step).sub(vector);
            double stray =
                    Scalars.max(distanceFromSweep(step), distanceFromSweep(step.addScaled(velocity, secondsLeft())));
            if ((float) (least + stray + radius * pose.rotation.chordTo(bodyPose.rotation)) <= padding
                    && (stray <= padding(body, radius) || !bodies.is(body, Bodies.DYNAMIC))
                    && (isWithinTick() || padding + sweep.length() <= 2 * (fresh + velocity.length() * ahead))) {
                return false;
            }
        }
        compounds.setPoint(compound, Compounds.ANCHOR_ORIGIN, bodyPose.position);
        compounds.setRotation(
                compound, Compounds.ANCHOR_ROTATION, bodies.getRotation(body, Bodies.ROTATION, pose.rotation));
        compounds.setVector(compound, Compounds.SWEEP, sweep.setScaled(velocity, ahead));
        compounds.setFloat(compound, Compounds.PADDING, fresh);
        return true;
    }

    /** The AABB of all that a body can reach by turning, with its centre at a point. */
    Aabb ballOf(int body, Vec3 center, Aabb out) {
        double radius = bodies.is(body, Bodies.DYNAMIC)
                ? Tolerances.BALL_ROUNDING * bodies.getFloat(body, Bodies.OUTER_RADIUS)
                : Double.POSITIVE_INFINITY;
        return out.setAround(center, radius, radius, radius);
    }

    /** Narrows the AABB of a compound's fat volume, whose padding for a fast spin is far more than it can reach. */
    Aabb narrow(int body, int compound, Aabb bounds) {
        ballOf(body, bodies.centerAt(body, compounds.anchor(compound, pose), vector), fat)
                .sweep(compounds.getVector(compound, Compounds.SWEEP, sweep), 1)
                .pad(margin + padding(body, bodies.getFloat(body, Bodies.OUTER_RADIUS)));
        return bounds.intersect(fat);
    }

    private boolean isWithinTick() {
        return times.now < Step.SLOTS;
    }

    /** What a fat volume must last for: the rest of this tick, or all of the next. */
    private double secondsLeft() {
        return isWithinTick() ? tickSeconds * (Step.SLOTS - times.now) / Step.SLOTS : tickSeconds;
    }

    /** What a new one is made for. A fast body's pairs grow with the cube of its reach, so it spares only so much of its own size. */
    private double secondsAhead(double radius) {
        return secondsLeft()
                + Scalars.min(
                        Tolerances.AABB_SPARE_TICKS * tickSeconds,
                        Tolerances.AABB_SPARE_RADII * radius / velocity.length());
    }

    private double distanceFromSweep(Vec3 displacement) {
        double share = Scalars.clamp(displacement.dot(sweep) / (sweep.lengthSquared() + Tolerances.TINY), 0, 1);
        return vector.set(displacement).addScaled(sweep, -share).length();
    }

    private double padding(int body, double radius) {
        return bodies.is(body, Bodies.STATIC)
                ? 0
                : Scalars.min(Tolerances.MAX_AABB_PADDING, Tolerances.AABB_PADDING_SHARE * radius);
    }

    private static double maxAbsComponent(Vec3 v) {
        return Math.max(Math.max(Math.abs(v.x), Math.abs(v.y)), Math.abs(v.z));
    }

    /** How much further the shape can reach by turning for a tick. */
    private double turningReach(int collider, Geometry geometry) {
        if (spin.isZero()) {
            return 0;
        }
        double own = geometry.turnRate(vector.set(spin).rotateBack(pose.rotation)) * secondsLeft();
        double orbit = colliders.getFloat(collider, Colliders.OFFSET) * Scalars.min(2, spin.length() * secondsLeft());
        return Scalars.min(own, geometry.outerRadius() - geometry.innerRadius()) + orbit;
    }

    private static double sumOfExtents(Aabb bounds) {
        return (bounds.max.x - bounds.min.x) + (bounds.max.y - bounds.min.y) + (bounds.max.z - bounds.min.z);
    }
}
