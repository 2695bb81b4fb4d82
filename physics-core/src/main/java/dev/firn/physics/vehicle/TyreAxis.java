package dev.firn.physics.vehicle;

import dev.firn.physics.state.Wheels;
import dev.firn.physics.support.Tolerances;

/** One of a tyre's two directions through a step; see {@link Tyres}. Scratch. */
final class TyreAxis {
    double peakSlip;
    double strain;

    /** The slip ratio, or the tangent of the slip angle. */
    double slip;

    double impulse;

    /** In a substep: the hub's speed over the ground, how much a unit impulse changes that, and λ = fromStrain + gain × sliding speed within the limit. */
    double speed;

    double inverseMass;
    double fromStrain;
    double gain;
    double inverseLimit;

    /** The share of what the impulse lacks that a sweep gives it, if the wheel cannot spin. */
    double heldShare;

    /** The strain that a substep of sliding at 1 m/s adds. */
    double strainPerSpeed;

    void load(Wheels wheels, int wheel, int axis, double h) {
        peakSlip = wheels.getFloat(wheel, Wheels.PEAK_SLIPS + axis);
        strain = wheels.getFloat(wheel, Wheels.STRAIN + axis);
        slip = wheels.getFloat(wheel, Wheels.SLIPS + axis);
        impulse = h * wheels.getFloat(wheel, Wheels.GROUND_FORCES + 1 + axis);
        strainPerSpeed = h / (Tolerances.RELAXATION_LENGTH * wheels.getFloat(wheel, Wheels.RADIUS) * peakSlip);
    }

    void store(Wheels wheels, int wheel, int axis, double rate) {
        wheels.setFloat(wheel, Wheels.STRAIN + axis, WheelState.flushed(strain));
        wheels.setFloat(wheel, Wheels.SLIPS + axis, WheelState.flushed(slip));
        wheels.setFloat(wheel, Wheels.GROUND_FORCES + 1 + axis, WheelState.flushed(rate * impulse));
    }

    void release() {
        strain = 0;
        slip = 0;
        impulse = 0;
    }
}
