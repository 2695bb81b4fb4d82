package dev.firn.character.balance;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** Finds where a step should land, and what it costs. It holds only scratch. */
final class FootPlanner {
    /** The stance foot's centre of pressure in the last plan. */
    final Vec3 pressure = new Vec3();

    private final Trunk trunk;
    private final Ground ground;
    private final Vec3 wanted = new Vec3();
    private final Vec3 landing = new Vec3();

    FootPlanner(Trunk trunk, Ground ground) {
        this.trunk = trunk;
        this.ground = ground;
    }

    /** The cost of a step by this leg, in metres: how far it would fall short, plus the penalties in {@link Gains}. */
    double cost(Leg swing, Leg stance, double time) {
        plan(swing, stance, time);
        return flatDistance(wanted, landing)
                + Gains.LENGTH_COST * flatDistance(landing, swing.soleAt)
                + Gains.SPAN_COST * flatDistance(landing, stance.soleAt)
                + Gains.LOADED_COST * trunk.height * swing.shareWith(stance, trunk.center);
    }

    /**
     * Returns the point in the swing foot's reach that is nearest to where it should land after a time t. In a linear
     * inverted pendulum with the centre of pressure p, the capture point ξ moves to p + (ξ − p) exp(fallRate × t).
     */
    Vec3 plan(Leg swing, Leg stance, double time) {
        stance.clampToSole(pressure.setLerp(stance.soleAt, trunk.capture, 1 + Gains.CAPTURE_GAIN));
        // exp(x) ≈ (1 + x / 8)⁸
        double growth = 1 + trunk.fallRate * (time + Gains.TRANSFER_TIME * trunk.timeScale) / 8;
        growth *= growth;
        growth *= growth;
        wanted.setLerp(pressure, trunk.capture, growth * growth)
                .sub(stance.soleAt)
                .rotateBack(trunk.upright);
        wanted.y = 0;
        double far = wanted.length();
        wanted.x += swing.sign * Gains.STEP_WIDENING * trunk.height;
        double narrowest =
                Scalars.lerp(2 * Gains.HALF_STANCE, Gains.NARROWEST_STEP, Scalars.ramp(far / trunk.height, 0.03, 0.1));
        landing.set(swing.sign * Math.max(narrowest * trunk.height, swing.sign * wanted.x), 0, wanted.z);
        landing.limit(Gains.LONGEST_STEP * trunk.height).rotate(trunk.upright).add(stance.soleAt);
        wanted.rotate(trunk.upright).add(stance.soleAt);
        landing.y = ground.heightAt(landing, stance.planted);
        return landing;
    }

    /** The distance between two points, seen from above. */
    static double flatDistance(Vec3 a, Vec3 b) {
        return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
    }
}
