package dev.firn.character.balance;

import static dev.firn.character.balance.FootPlanner.flatDistance;

import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.rig.BodySide;
import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** Chooses the centre of pressure, and when to step, to keep the capture point between the feet. */
final class Footwork {
    private final Trunk trunk;
    private final Ground ground;
    private final Leg left;
    private final Leg right;
    private final FootPlanner planner;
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
    private final Vec3 wanted = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 line = new Vec3();
    private final Vec3 offset = new Vec3();
    private final Vec3 still = new Vec3();

    Footwork(World world, Ledger ledger, Ragdoll ragdoll, Trunk trunk, Ground ground) {
        this.trunk = trunk;
        this.ground = ground;
        left = new Leg(world, ledger, ragdoll, trunk, ground, BodySide.LEFT);
        right = new Leg(world, ledger, ragdoll, trunk, ground, BodySide.RIGHT);
        planner = new FootPlanner(trunk, ground);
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
        ground.open(point.set(trunk.center.x, floor(), trunk.center.z));
        left.measure();
        right.measure();
        ground.close();
        ground.carry(left.planted);
        ground.carry(right.planted);
        ground.carry(liftOff);
        heading.value += ground.yawPerTick();
        hipsHeight.value += ground.velocity.y * tickSeconds;
        trunk.relateTo(ground, floor());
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

    /** The height of the ground under the centre of mass, by the lower foot. */
    private double floor() {
        return Math.min(ground.heightAt(trunk.center, left.planted), ground.heightAt(trunk.center, right.planted));
    }

    private boolean hasLanded(Leg leg) {
        return elapsed.value > (leg.touching ? 0.7 : 2) * duration.value;
    }

    private void considerStepping() {
        double margin = Gains.STEP_MARGIN * trunk.height;
        if (flatDistance(clampToFeet(trunk.capture, wanted), trunk.capture) > margin) {
            double time = Gains.STEP_TIME * trunk.timeScale;
            closing.value = 0;
            lift(planner.cost(left, right, time) < planner.cost(right, left, time) ? left : right, time);
        } else if (closing.value != 0) {
            Leg stance = leg(-closing.value);
            if (flatDistance(stance.clampToSole(point.set(trunk.capture)), trunk.capture) < margin) {
                lift(leg(closing.value), Gains.CLOSING_TIME * trunk.timeScale);
                closing.value = 0;
            }
        } else if (elapsed.value > Gains.CLOSING_DELAY * trunk.timeScale && isAwkward()) {
            closing.value = shareOfLeft(trunk.capture) > 0.5 ? right.sign : left.sign;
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

    private void swing(Leg swing, Leg stance) {
        double time = duration.value;
        double remaining = Math.max(0, time - elapsed.value);
        Vec3 landing = planner.plan(swing, stance, remaining);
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
        // The hips sink now to the height from which the foot will reach its landing, for a foot that hovers is late.
        offset.set(landing).addScaled(trunk.velocity, -Gains.FORESIGHT * remaining);
        offset.y = Math.min(landing.y, point.y);
        double rise = riseOfHips(Math.min(stance.highestHip(stance.planted), swing.highestHip(offset)));
        stance.bear(1, planner.pressure, rise, trunk.thrustFrom(planner.pressure));
    }

    private void standOnBoth() {
        if (closing.value == 0) {
            wanted.setLerp(left.soleAt, right.soleAt, 0.5);
        } else {
            wanted.set(leg(-closing.value).soleAt);
        }
        pressure.set(trunk.capture).addScaled(line.setDifference(trunk.capture, wanted), Gains.CAPTURE_GAIN);
        double thrust = trunk.thrustFrom(clampToFeet(pressure, wanted));
        double share = shareOfLeft(pressure);
        if (left.touching != right.touching) {
            share = Scalars.lerp(left.touching ? 1 : 0, share, Gains.AIR_SHARE);
        }
        offset.setDifference(pressure, point.setLerp(right.soleAt, left.soleAt, share));
        replant(left);
        replant(right);
        double rise = riseOfHips(Math.min(left.highestHip(left.planted), right.highestHip(right.planted)));
        stand(left, share, rise, thrust);
        stand(right, 1 - share, rise, thrust);
    }

    private void stand(Leg leg, double share, double rise, double thrust) {
        leg.bear(share, leg.clampToSole(point.set(leg.soleAt).add(offset)), rise, thrust);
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
        return left.shareWith(right, target);
    }

    /** Writes the centre of pressure, nearest to a point, that the two feet can give. */
    private Vec3 clampToFeet(Vec3 target, Vec3 out) {
        double share = shareOfLeft(target);
        offset.setDifference(target, point.setLerp(right.soleAt, left.soleAt, share));
        return out.setLerp(
                right.clampToSole(point.set(right.soleAt).add(offset)),
                left.clampToSole(line.set(left.soleAt).add(offset)),
                share);
    }

    private Leg leg(int sign) {
        return sign > 0 ? left : right;
    }
}
