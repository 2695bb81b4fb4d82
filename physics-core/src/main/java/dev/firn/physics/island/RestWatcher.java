package dev.firn.physics.island;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.AddedMasses;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Runs the bodies' sleep timers. One for each worker.
 *
 * <p>Being slow is not enough: a ball at the top of its roll is slow, and so is one that coasts. A body at rest also
 * has a moving average of its velocity far below the sleep speed. Jitter averages out, and steady motion does not.
 */
public final class RestWatcher {
    private final Bodies bodies;
    private final AddedMasses addedMasses;
    private final int sleepTicks;
    private final double tickRate;
    /** The weight of the newest tick in the mean. */
    private final double smoothing;

    private final Vec3 velocity = new Vec3();
    private final Vec3 spin = new Vec3();
    private final Vec3 mean = new Vec3();
    private final Quat rotation = new Quat();
    private final Quat turn = new Quat();

    RestWatcher(WorldState state) {
        bodies = state.bodies;
        addedMasses = state.addedMasses;
        sleepTicks = state.stepSettings.sleepTicks();
        tickRate = 1 / state.stepSettings.tickSeconds();
        smoothing = Math.min(1, Tolerances.SLEEP_MEAN_TIME_CONSTANTS / sleepTicks);
    }

    /** Whether a body would be under its sleep speed at these velocities. */
    public static boolean isSlow(Bodies bodies, int body, Vec3 velocity, Vec3 spin) {
        double radius = bodies.getFloat(body, Bodies.OUTER_RADIUS);
        double limit = sleepSpeed(bodies, body);
        return !(velocity.lengthSquared() + spin.lengthSquared() * radius * radius > limit * limit);
    }

    private static double sleepSpeed(Bodies bodies, int body) {
        double given = bodies.getFloat(body, Bodies.SLEEP_SPEED);
        return given >= 0
                ? given
                : Tolerances.SLEEP_SPEED
                        * Scalars.min(1, bodies.getFloat(body, Bodies.OUTER_RADIUS) / Tolerances.SLEEP_FULL_RADIUS);
    }

    /** Counts this tick, and returns whether the body is ready to sleep. */
    boolean watch(int body) {
        int ticks = isResting(body) ? Math.min(sleepTicks, bodies.getInt(body, Bodies.REST_TICKS) + 1) : 0;
        bodies.setInt(body, Bodies.REST_TICKS, ticks);
        return ticks == sleepTicks;
    }

    private boolean isResting(int body) {
        bodies.getVector(body, Bodies.VELOCITY, velocity);
        bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spin);
        if (!bodies.is(body, Bodies.MAY_SLEEP)) {
            return false;
        }
        if (bodies.is(body, Bodies.KINEMATIC)) {
            return !bodies.isMoving(body) && !bodies.hasTarget(body);
        }
        double radius = bodies.getFloat(body, Bodies.OUTER_RADIUS);
        if (!isSlow(bodies, body, velocity, spin)) {
            bodies.setVector(body, Bodies.MEAN_VELOCITY, mean.zero());
            bodies.setVector(body, Bodies.MEAN_ANGULAR_VELOCITY, mean);
            return false;
        }
        // Bodies that are being pushed out of an overlap move without having a velocity.
        bodies.getPoint(body, Bodies.ORIGIN, velocity)
                .sub(bodies.getPoint(body, Bodies.PREVIOUS_ORIGIN, mean))
                .scale(tickRate);
        turn.setChange(
                bodies.getRotation(body, Bodies.PREVIOUS_ROTATION, turn),
                bodies.getRotation(body, Bodies.ROTATION, rotation));
        spin.set(turn.x, turn.y, turn.z).scale(2 * tickRate);
        double drift = blend(body, Bodies.MEAN_VELOCITY, velocity)
                + blend(body, Bodies.MEAN_ANGULAR_VELOCITY, spin) * radius * radius;
        double driftLimit = sleepSpeed(bodies, body)
                * (isHeld(body) ? Tolerances.SLEEP_MEAN_SPEED_SHARE : Tolerances.FREE_SLEEP_MEAN_SPEED_SHARE);
        return drift <= driftLimit * driftLimit;
    }

    /** By a constraint, by wheels or by water, which is what gives it an added mass. */
    private boolean isHeld(int body) {
        return bodies.getInt(body, Bodies.CONSTRAINT_COUNT) > 0
                || bodies.getInt(body, Bodies.VEHICLE) != Table.NONE
                || addedMasses.has(body);
    }

    /** Returns the new mean's squared length. */
    private double blend(int body, int column, Vec3 newest) {
        bodies.getVector(body, column, mean).setLerp(mean, newest, smoothing);
        double squared = mean.lengthSquared();
        bodies.setVector(body, column, squared < Tolerances.NEGLIGIBLE_MEAN_SQUARED ? mean.zero() : mean);
        return squared;
    }
}
