package dev.firn.physics.vehicle;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Curves;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Finds each tyre's impulse along and across its wheel. A tyre is strained by sliding, and relaxes as it rolls (Pacejka's transient model), so it is a
 * damped spring at rest and follows its curves at speed. With V the hub's speed, σ the relaxation length and p the peak slip of each direction:
 *
 * <pre>
 * z' = (z + h × sliding speed / (σ p)) / (1 + h |V| / σ),   then |z'| ≤ 1
 * λ  = μ λn × curve(|z|) / |z| × (z' + (τ / h) (z' − z))
 * </pre>
 *
 * Both directions share |z|, and λ stays within one ellipse, whose axes follow the curves past their peaks. One for each worker.
 */
final class Tyres {
    private final Wheels wheels;
    private final Step step;
    private final Mobility mobility;
    private final Vec3 axle = new Vec3();

    Tyres(WorldState state, Mobility mobility) {
        wheels = state.vehicles.wheels;
        step = state.step;
        this.mobility = mobility;
    }

    /** Once the normal impulses are known. It warm-starts the wheels' spins. */
    void begin(ChassisState chassis) {
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            if (wheel.normalImpulse > 0) {
                begin(chassis, wheel);
                wheel.shaft.speed -= wheel.along.impulse * wheel.shaft.inverseMass;
            } else {
                wheel.along.release();
                wheel.across.release();
            }
        }
    }

    void sweep(ChassisState chassis) {
        for (int i = 0; i < chassis.wheelCount; i++) {
            if (chassis.wheels[i].normalImpulse > 0) {
                solve(chassis.wheels[i]);
            }
        }
    }

    void end(ChassisState chassis) {
        for (int i = 0; i < chassis.wheelCount; i++) {
            if (chassis.wheels[i].normalImpulse > 0) {
                strain(chassis.wheels[i]);
            }
        }
    }

    private void begin(ChassisState chassis, WheelState wheel) {
        axle.setScaled(chassis.left, wheel.steerCosine).addScaled(chassis.forward, -wheel.steerSine);
        wheel.forward.setCross(axle, wheel.normal).normalize();
        wheel.side.setCross(wheel.normal, wheel.forward);
        TyreAxis along = wheel.along;
        TyreAxis across = wheel.across;
        along.speed = wheel.velocity.dot(wheel.forward);
        across.speed = wheel.velocity.dot(wheel.side);
        wheel.decay = 1 / (1 + Math.abs(along.speed) * along.strainPerSpeed * along.peakSlip);
        double strain =
                Math.sqrt(along.strain * along.strain + across.strain * across.strain) + Tolerances.VELOCITY_FLUSH;
        double slipAlong = along.slip / along.peakSlip;
        double slipAcross = across.slip / across.peakSlip;
        double slip = Math.sqrt(Scalars.max(1, slipAlong * slipAlong + slipAcross * slipAcross));
        fit(chassis, wheel, along, wheel.forward, Wheels.GRIP_ALONG, strain, slip);
        fit(chassis, wheel, across, wheel.side, Wheels.GRIP_ACROSS, strain, slip);
        wheel.freeShare = 1 / (1 + along.gain * (along.inverseMass + wheel.shaft.inverseMass));
    }

    /** The wheels share the chassis's mass, so that each can be solved without the others. */
    private void fit(
            ChassisState chassis,
            WheelState wheel,
            TyreAxis axis,
            Vec3 direction,
            int curve,
            double strain,
            double slip) {
        int at = wheel.row * wheels.floatStride + curve;
        double grip = wheel.normalImpulse * wheels.getFloat(wheel.row, Wheels.GROUND_FRICTION);
        double stiffness = grip * Curves.valueAt(wheels.floats, at, strain) / strain;
        double damping = Tolerances.TYRE_DAMPING_TIME * wheel.time * step.inverseSubstep;
        axis.fromStrain = stiffness * axis.strain * ((1 + damping) * wheel.decay - damping);
        axis.gain = stiffness * (1 + damping) * wheel.decay * axis.strainPerSpeed;
        axis.inverseLimit = 1 / (grip * Curves.valueAt(wheels.floats, at, slip) + Tolerances.TINY);
        axis.inverseMass = chassis.loadedWheels * mobility.ofChassis(chassis, wheel, direction)
                + mobility.ofGround(wheel, direction);
        axis.heldShare = 1 / (1 + axis.gain * axis.inverseMass);
    }

    private static void solve(WheelState wheel) {
        TyreAxis along = wheel.along;
        TyreAxis across = wheel.across;
        double missAlong = along.fromStrain + along.gain * (wheel.shaft.speed - along.speed) - along.impulse;
        double missAcross = across.fromStrain - across.gain * across.speed - across.impulse;
        double shareAlong = shareAlong(wheel, Math.abs(missAlong));
        double shareAcross = across.heldShare;
        double x = along.impulse + shareAlong * missAlong;
        double y = across.impulse + shareAcross * missAcross;
        if (excess(wheel, x, y) > 1) {
            // With a share for each direction, a sliding tyre's impulse would not oppose its sliding.
            x = along.impulse + Scalars.min(shareAlong, shareAcross) * missAlong;
            y = across.impulse + Scalars.min(shareAlong, shareAcross) * missAcross;
            double scale = 1 / Math.sqrt(Scalars.max(1, excess(wheel, x, y)));
            x *= scale;
            y *= scale;
        }
        wheel.shaft.speed -= (x - along.impulse) * wheel.shaft.inverseMass;
        along.speed += (x - along.impulse) * along.inverseMass;
        across.speed += (y - across.impulse) * across.inverseMass;
        along.impulse = x;
        across.impulse = y;
    }

    /** The share of what the impulse lacks that it takes, since the rest would come of the change in sliding. The brakes hold the wheel up to their slack. */
    private static double shareAlong(WheelState wheel, double miss) {
        TyreAxis along = wheel.along;
        double held = along.gain * wheel.shaft.inverseMass * wheel.brakeSlack;
        return held == 0
                ? wheel.freeShare
                : Scalars.min(along.heldShare, wheel.freeShare * (1 + held / (miss + Tolerances.TINY)));
    }

    /** Over 1 if the impulse is outside the ellipse. */
    private static double excess(WheelState wheel, double x, double y) {
        double along = x * wheel.along.inverseLimit;
        double across = y * wheel.across.inverseLimit;
        return along * along + across * across;
    }

    private static void strain(WheelState wheel) {
        TyreAxis along = wheel.along;
        TyreAxis across = wheel.across;
        double sliding = wheel.shaft.speed - along.speed;
        double x = wheel.decay * (along.strain + along.strainPerSpeed * sliding);
        double y = wheel.decay * (across.strain - across.strainPerSpeed * across.speed);
        double scale = x * x + y * y > 1 ? 1 / Math.sqrt(x * x + y * y) : 1;
        along.strain = scale * x;
        across.strain = scale * y;
        double perSpeed = 1 / Scalars.max(Math.abs(along.speed), wheel.crawl);
        along.slip = sliding * perSpeed;
        across.slip = across.speed * perSpeed;
    }
}
