package dev.firn.hockey.ai;

import dev.firn.hockey.model.Rink;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.tuning.Finishes;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;

/** Where a loose puck will be, off the boards and round them, at even steps of time. Scratch. */
final class PuckPath {
    static final int STEPS = 44;
    static final double STEP_SECONDS = 0.125;

    private static final double ICE_DECELERATION = 0.45;

    /** In a corner it follows the boards if it meets them at less than this sine. It then keeps this share of its speed for each radian. */
    private static final double RIMMING_SINE = 0.45;

    private static final double RIM_LOSS = 0.16;

    private final Vec3[] points = new Vec3[STEPS];
    private final double[] speeds = new double[STEPS];
    private final Vec3 at = new Vec3();
    private final Vec3 way = new Vec3();
    private final Vec3 outward = new Vec3();

    PuckPath() {
        Arrays.setAll(points, step -> new Vec3());
    }

    PuckPath trace(Vec3 from, Vec3 velocity) {
        at.set(from.x, 0, from.z);
        double speed = way.set(velocity.x, 0, velocity.z).normalize();
        for (int step = 0; step < STEPS; step++) {
            points[step].set(at);
            speeds[step] = speed;
            at.addScaled(way, speed * STEP_SECONDS);
            speed = Math.max(0, speed - ICE_DECELERATION * STEP_SECONDS);
            double depth = Rink.PUCK_RADIUS - Rink.clearance(at.x, at.z);
            if (depth > 0) {
                speed = meetBoards(depth, speed);
            } else if (Arena.isOverNet(at, 0)) {
                at.set(points[step]);
                speed = 0;
            }
        }
        return this;
    }

    Vec3 at(int step) {
        return points[step];
    }

    double speedAt(int step) {
        return speeds[step];
    }

    static double secondsAt(int step) {
        return step * STEP_SECONDS;
    }

    /** Returns the speed that is left. */
    private double meetBoards(double depth, double speed) {
        double sine = Math.max(0, Arena.outward(at, outward).dot(way));
        boolean rims = sine < RIMMING_SINE && outward.x * outward.z != 0;
        double bounce = rims ? 0 : Finishes.WALL_BOUNCE;
        at.addScaled(outward, -(1 + bounce) * depth);
        double kept = way.addScaled(outward, -(1 + bounce) * sine).normalize();
        return speed * (rims ? 1 : kept) * (1 - RIM_LOSS * sine);
    }
}
