package dev.firn.character.balance;

import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.rig.BodySide;
import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** Chooses the centre of pressure, and when and where to step, to keep the capture point between the feet. */
final class Footwork {
    private final Trunk trunk;
    private final Ground ground;
    private final Leg left;
    private final Leg right;
    private final double tickSeconds;

    /** The sign of the leg that is in the air, or 0. */
    private final Count swinging;

    /** The sign of the leg that will step to bring the feet together again, or 0. */
    private final Count closing;

    private final Count steps;

    /** The time since a foot last left the ground or landed. */
    private final Real elapsed;

    private final Real duration;
    private final Real heading;
    private final Real hipsHeight;
    private final Vec3 liftOff;

    private final Vec3 pressure = new Vec3();
    private final Vec3 landing = new Vec3();
    private final Vec3 wanted = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 line = new Vec3();
    private final Vec3 offset = new Vec3();
    private final Vec3 still = new Vec3();

    Footwork(World world, Ledger ledger, Ragdoll ragdoll, Trunk trunk, Ground ground) {
        this.ground = ground;
        this.trunk = trunk;
        left = new Leg(world, ledger, ragdoll, trunk, ground, BodySide.LEFT);
        right = new Leg(world, ledger, ragdoll, trunk, ground, BodySide.RIGHT);
        tickSeconds = 1 / world.settings().tickRate();
        swinging = ledger.count();
        closing = ledger.count();
        steps = ledger.count();
        elapsed = ledger.real();
        duration = ledger.real();
        heading = ledger.real();
        hipsHeight = ledger.real();
        liftOff = ledger.vector();
    }

    /** Starts from the stance that the body is in. */
    void begin() {
        left.measure();
        right.measure();
        left.planted.set(left.soleAt);
        right.planted.set(right.soleAt);
        swinging.value = 0;
        closing.value = 0;
        elapsed.value = 0;
        heading.value = left.yaw + Trig.wrap(right.yaw - left.yaw) / 2;
        hipsHeight.value = hips();
    }

    int steps() {
        return steps.value;
    }

    boolean isStepping() {
        return swinging.value != 0 || closing.value != 0;
    }

    void measure() {
        trunk.measure();
        ground.open(trunk.center);
        left.measure();
        right.measure();
        ground.close();
        ground.carry(left.planted);
        ground.carry(right.planted);
        ground.carry(liftOff);
        heading.value += ground.yawPerTick();
        hipsHeight.value += ground.velocity.y * tickSeconds;
        trunk.relateTo(
                ground,
                Math.min(ground.heightAt(trunk.center, left.planted), ground.heightAt(trunk.center, right.planted)));
        trunk.upright.setAxisAngle(0, 1, 0, heading.value);
    }

    void drive(boolean mayStep) {
        elapsed.value += tickSeconds;
        if (swinging.value != 0 && hasLanded(leg(swinging.value))) {
            leg(swinging.value).plant();
            swinging.value = 0;
            elapsed.value = 0;
        }
        if (swinging.value == 0 && mayStep && elapsed.value > Gains.STEP_REST * trunk.timeScale) {
            considerStepping();
        }
        if (swinging.value == 0) {
            standOnBoth();
        } else {
            swing(leg(swinging.value), leg(-swinging.value));
        }
        left.commit();
        right.commit();
    }

    private boolean hasLanded(Leg leg) {
        return elapsed.value > (leg.touching ? 0.7 : 2) * duration.value;
    }

    private void considerStepping() {
        double margin = Gains.STEP_MARGIN * trunk.height;
        double share = shareOfLeft(trunk.capture);
        offset.setDifference(trunk.capture, point.setLerp(right.soleAt, left.soleAt, share));
        wanted.setLerp(
                right.clampToSole(point.set(right.soleAt).add(offset)),
                left.clampToSole(line.set(left.soleAt).add(offset)),
                share);
        if (flatDistance(wanted, trunk.capture) > margin) {
            double time = Gains.STEP_TIME * trunk.timeScale;
            closing.value = 0;
            lift(cost(left, right, time) < cost(right, left, time) ? left : right, time);
        } else if (closing.value != 0) {
            Leg stance = leg(-closing.value);
            if (flatDistance(stance.clampToSole(point.set(trunk.capture)), trunk.capture) < margin) {
                lift(leg(closing.value), Gains.CLOSING_TIME * trunk.timeScale);
                closing.value = 0;
            }
        } else if (elapsed.value > 0.3 * trunk.timeScale && isAwkward()) {
            closing.value = share > 0.5 ? right.sign : left.sign;
        }
    }

    private boolean isAwkward() {
        line.setDifference(left.soleAt, right.soleAt).rotateBack(trunk.upright).scale(1 / trunk.height);
        return Math.abs(line.z) > 0.12 || line.x > 0.24 || line.x < 0.03;
    }

    private void lift(Leg leg, double time) {
        swinging.value = leg.sign;
        liftOff.set(leg.soleAt);
        duration.value = time;
        elapsed.value = 0;
        steps.value++;
    }

    /** The cost of a step by this leg: how far it would fall short, plus a small share of its length. */
    private double cost(Leg swing, Leg stance, double time) {
        plan(swing, stance, time);
        return flatDistance(wanted, landing) + 0.2 * flatDistance(landing, swing.soleAt);
    }

    /**
     * Finds the stance foot's centre of pressure p, where the swing foot should land after a time t, and the nearest
     * point that it can reach. In a linear inverted pendulum the capture point ξ moves to p + (ξ − p) exp(fallRate ×
     * t).
     */
    private void plan(Leg swing, Leg stance, double time) {
        stance.clampToSole(pressure.set(trunk.capture)
                .addScaled(line.setDifference(trunk.capture, stance.soleAt), Gains.CAPTURE_GAIN));
        double growth = 1 + trunk.fallRate * time / 8;
        growth *= growth;
        growth *= growth;
        wanted.setLerp(pressure, trunk.capture, growth * growth)
                .sub(stance.soleAt)
                .rotateBack(trunk.upright);
        wanted.y = 0;
        double far = wanted.length();
        wanted.scale(far > 0 ? 1 + Gains.STEP_OVERSHOOT * trunk.height / far : 1);
        wanted.x += swing.sign * Gains.STEP_WIDENING * trunk.height;
        double narrowest =
                Scalars.lerp(2 * Gains.HALF_STANCE, Gains.NARROWEST_STEP, Scalars.ramp(far / trunk.height, 0.03, 0.1));
        landing.set(swing.sign * Math.max(narrowest * trunk.height, swing.sign * wanted.x), 0, wanted.z);
        landing.limit(Gains.LONGEST_STEP * trunk.height).rotate(trunk.upright).add(stance.soleAt);
        wanted.rotate(trunk.upright).add(stance.soleAt);
        landing.y = ground.heightAt(landing, stance.planted);
    }

    private void swing(Leg swing, Leg stance) {
        double time = duration.value;
        plan(swing, stance, Math.max(0, time - elapsed.value));
        double phase = Math.min(1, elapsed.value / time);
        double top = Gains.STEP_HEIGHT * trunk.height;
        point.setLerp(liftOff, landing, Scalars.smoothStep(phase));
        line.setDifference(landing, liftOff).scale(6 * phase * (1 - phase) / time);
        // A foot that finds no ground goes on down.
        double sink = elapsed.value / time;
        point.y += sink < 1 ? 4 * top * sink * (1 - sink) : Gains.LATE_RATE * top * (1 - sink);
        line.y += (sink < 1 ? 4 * top * (1 - 2 * sink) : -Gains.LATE_RATE * top) / time;
        swing.reach(1, point, line);
        replant(stance);
        stance.bear(1, pressure, riseOfHips(Math.min(stance.highestHip(stance.planted), swing.highestHip(point))));
    }

    private void standOnBoth() {
        if (closing.value == 0) {
            wanted.setLerp(left.soleAt, right.soleAt, 0.5);
        } else {
            wanted.set(leg(-closing.value).soleAt);
        }
        pressure.set(trunk.capture).addScaled(line.setDifference(trunk.capture, wanted), Gains.CAPTURE_GAIN);
        double share = shareOfLeft(pressure);
        offset.setDifference(pressure, point.setLerp(right.soleAt, left.soleAt, share));
        replant(left);
        replant(right);
        double rise = riseOfHips(Math.min(left.highestHip(left.planted), right.highestHip(right.planted)));
        stand(left, share, rise);
        stand(right, 1 - share, rise);
    }

    private void stand(Leg leg, double share, double rise) {
        leg.bear(share, leg.clampToSole(point.set(leg.soleAt).add(offset)), rise);
        leg.reach(Gains.HOLD_SHARE * Math.max(0.01, 1 - 3 * share), leg.planted, still);
    }

    private static void replant(Leg leg) {
        if (leg.touching) {
            leg.plant();
        }
    }

    /**
     * Moves the hips' target height toward their standing height, as far as the legs reach. Returns the target's height
     * above the hips.
     */
    private double riseOfHips(double highest) {
        double target = Math.min(highest, trunk.floor + left.easyHipHeight());
        double rate = target < hipsHeight.value ? Gains.SINK_RATE : Gains.RISE_RATE;
        hipsHeight.value =
                Scalars.approach(hipsHeight.value, target, rate * trunk.height / trunk.timeScale * tickSeconds);
        return Math.max(hipsHeight.value - hips(), -Gains.DEEPEST_SINK * trunk.height);
    }

    private double hips() {
        return (left.hipAt.y + right.hipAt.y) / 2;
    }

    /** The share of the weight on the left foot that puts the centre of pressure nearest to a point. */
    private double shareOfLeft(Vec3 target) {
        double x = left.soleAt.x - right.soleAt.x;
        double z = left.soleAt.z - right.soleAt.z;
        return Scalars.clamp(
                ((target.x - right.soleAt.x) * x + (target.z - right.soleAt.z) * z) / (x * x + z * z + 1e-12), 0, 1);
    }

    private Leg leg(int sign) {
        return sign > 0 ? left : right;
    }

    private static double flatDistance(Vec3 a, Vec3 b) {
        return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
    }
}
