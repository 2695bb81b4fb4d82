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

    /** Once the wheels are placed for a step's first substep. The curves are read, and the masses found, once a step. */
    void prepare(ChassisState chassis) {
        for (int i = 0; i < chassis.wheelCount; i++) {
            WheelState wheel = chassis.wheels[i];
            if (wheel.nearGround) {
                axle.setScaled(chassis.left, wheel.steerCosine).addScaled(chassis.forward, -wheel.steerSine);
                wheel.forwardScale =
                        1 / wheel.forward.setCross(axle, wheel.normal).normalize();
                wheel.side.setCross(wheel.normal, wheel.forward);
                TyreAxis along = wheel.along;
                TyreAxis across = wheel.across;
                double strain = Math.sqrt(along.strain * along.strain + across.strain * across.strain)
                        + Tolerances.VELOCITY_FLUSH;
                double slipAlong = along.slip / along.peakSlip;
                double slipAcross = across.slip / across.peakSlip;
                double slip = Math.sqrt(Scalars.max(1, slipAlong * slipAlong + slipAcross * slipAcross));
                wheel.decay =
                        1 / (1 + Math.abs(wheel.velocity.dot(wheel.forward)) * along.strainPerSpeed * along.peakSlip);
                readCurve(wheel, along, Wheels.GRIP_ALONG, strain, slip);
                readCurve(wheel, across, Wheels.GRIP_ACROSS, strain, slip);
                findMobility(chassis, wheel, along, wheel.forward);
                findMobility(chassis, wheel, across, wheel.side);
            }
        }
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

    /** Finds the directions along and across, and the hub's speeds in them. The first's length hardly changes, so one of Newton's steps keeps it a unit. */
    private static void turnAxes(ChassisState chassis, WheelState wheel) {
        Vec3 normal = wheel.normal;
        double cosine = wheel.steerCosine * wheel.forwardScale;
        double sine = wheel.steerSine * wheel.forwardScale;
        double axleX = chassis.axes.xx * cosine - chassis.axes.xz * sine;
        double axleY = chassis.axes.yx * cosine - chassis.axes.yz * sine;
        double axleZ = chassis.axes.zx * cosine - chassis.axes.zz * sine;
        double x = axleY * normal.z - axleZ * normal.y;
        double y = axleZ * normal.x - axleX * normal.z;
        double z = axleX * normal.y - axleY * normal.x;
        double mend = Scalars.max(0.5, 1.5 - 0.5 * (x * x + y * y + z * z));
        wheel.forwardScale *= mend;
        wheel.along.speed = wheel.forward.set(x * mend, y * mend, z * mend).dot(wheel.velocity);
        wheel.across.speed = wheel.side.setCross(normal, wheel.forward).dot(wheel.velocity);
    }

    private void readCurve(WheelState wheel, TyreAxis axis, int curve, double strain, double slip) {
        int at = wheel.row * wheels.floatStride + curve;
        double friction = wheels.getFloat(wheel.row, Wheels.GROUND_FRICTION);
        double stiffness = friction * Curves.valueAt(wheels.floats, at, strain) / strain;
        double damping = Tolerances.TYRE_DAMPING_TIME * wheel.time * step.inverseSubstep;
        axis.gripPerStrain = stiffness * ((1 + damping) * wheel.decay - damping);
        axis.gripPerSpeed = stiffness * (1 + damping) * wheel.decay * axis.strainPerSpeed;
        axis.inverseGrip = 1 / (friction * Curves.valueAt(wheels.floats, at, slip) + Tolerances.TINY);
    }

    private void findMobility(ChassisState chassis, WheelState wheel, TyreAxis axis, Vec3 direction) {
        axis.chassisMobility = mobility.ofChassis(chassis, wheel, direction);
        axis.groundMobility = mobility.ofGround(wheel, direction);
    }

    private void begin(ChassisState chassis, WheelState wheel) {
        turnAxes(chassis, wheel);
        TyreAxis along = wheel.along;
        TyreAxis across = wheel.across;
        double perLoad = 1 / wheel.normalImpulse;
        along.fit(wheel.normalImpulse, perLoad, chassis.loadedWheels);
        across.fit(wheel.normalImpulse, perLoad, chassis.loadedWheels);
        wheel.freeShare = 1 / (1 + along.gain * (along.inverseMass + wheel.shaft.inverseMass));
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
