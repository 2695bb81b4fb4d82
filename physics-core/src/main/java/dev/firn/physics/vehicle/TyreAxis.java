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

    /** Through the step: for a unit load, the impulse for the old strain and for the sliding speed, and one over its limit; and the two bodies' {@link Mobility}. */
    double gripPerStrain;

    double gripPerSpeed;
    double inverseGrip;
    double chassisMobility;
    double groundMobility;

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

    /** Into the wheel's row, which begins so many floats in, and one more for the direction across. */
    void store(float[] table, int at, double rate) {
        table[at + Wheels.STRAIN] = WheelState.flushed(strain);
        table[at + Wheels.SLIPS] = WheelState.flushed(slip);
        table[at + Wheels.GROUND_FORCES + 1] = WheelState.flushed(rate * impulse);
    }

    /** The wheels share the chassis's mass, so that each can be solved without the others. */
    void fit(double load, double perLoad, int loadedWheels) {
        fromStrain = gripPerStrain * load * strain;
        gain = gripPerSpeed * load;
        inverseLimit = inverseGrip * perLoad;
        inverseMass = loadedWheels * chassisMobility + groundMobility;
        heldShare = 1 / (1 + gain * inverseMass);
    }

    void release() {
        strain = 0;
        slip = 0;
        impulse = 0;
    }
}
