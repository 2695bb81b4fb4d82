package dev.firn.physics.vehicle;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.support.Tolerances;

/** A wheel through one step; {@link Wheels} says what the stored numbers mean. Forces are kept as impulses of a substep, and vectors are in world axes. Scratch. */
final class WheelState {
    /** Places in {@link #shaftImpulses}. */
    static final int BRAKE = 0;

    static final int HANDBRAKE = 1;
    static final int TRACTION = 2;
    static final int AXLE_LOCK = 3;
    static final int CENTER_LOCK = 4;

    int row;
    boolean paired;
    double radius;
    double travel;

    /** √(radius / g), and the speed under which slips mean little. */
    double time;

    double crawl;

    /** From the centre of mass, in the chassis's axes. */
    final Vec3 top = new Vec3();

    final Vec3 tread = new Vec3();
    double steer;
    double steerSine;
    double steerCosine;

    /** The wheel whose spin it shares: itself, or the first of its track. The next five numbers count only there. */
    WheelState shaft = this;

    double speed;
    double mass;
    double inverseMass;

    /** The gearbox's output turns by this for each metre of the tread. */
    double drivePerMetre;

    double speedBefore;
    final double[] shaftImpulses = new double[CENTER_LOCK + 1];
    double angle;

    /** The ground at the start of the step: its packed row if it is dynamic, and otherwise 0. */
    boolean hasGround;

    int groundRow;
    int wheelsOnGround;
    boolean groundMoves;

    /** The chassis's centre and the plane's point, both from the ground's centre. */
    final Vec3 centerOffset = new Vec3();

    final Vec3 planePoint = new Vec3();
    final Vec3 planeNormal = new Vec3();
    final Vec3 groundVelocity = new Vec3();
    final Vec3 groundSpin = new Vec3();
    final Vec3 surfaceVelocity = new Vec3();
    boolean following;
    final Vec3 lastVelocity = new Vec3();

    /** Whether the plane could bear it in this substep. The rest of this group counts only then. */
    boolean nearGround;

    final Vec3 normal = new Vec3();
    final Vec3 forward = new Vec3();
    final Vec3 side = new Vec3();
    final Vec3 arm = new Vec3();
    final Vec3 groundArm = new Vec3();

    /** Of the tread over the ground at the end of the substep, if the impulses stay as they were. */
    final Vec3 velocity = new Vec3();

    /** Between the suspension and the normal. */
    double cosine;

    /** At which the tyre would touch. It may be beyond the travel. */
    double drop;

    /** The suspension's row: its moment arm, the turn that a unit impulse causes, K, and the ground's part of K. */
    final Vec3 moment = new Vec3();

    final Vec3 turn = new Vec3();
    double inverseNormalMass;
    double inverseGroundMass;

    /** The spring asks for impulse − gain × the speed that the sweeps add, and a sweep gives it a share of what it lacks. The stops bound that speed. */
    double springImpulse;

    double springGain;
    double springShare;
    double normalMass;
    double leastSpeedChange;
    double mostSpeedChange;

    double normalImpulse;
    double normalChange;
    double totalNormalImpulse;
    final TyreAxis along = new TyreAxis();
    final TyreAxis across = new TyreAxis();

    /** The tyre's: see {@link Tyres}. */
    double decay;

    /** Like {@link TyreAxis#heldShare}, along a wheel that spins freely. */
    double freeShare;

    /** How much more impulse the brakes would take from the tyre, either way, before they let the wheel turn. */
    double brakeSlack;

    final Vec3 impulse = new Vec3();

    void load(Wheels wheels, int wheel, Vec3 localCenter, double h) {
        row = wheel;
        paired = wheels.getInt(wheel, Wheels.PAIRED) != 0;
        radius = wheels.getFloat(wheel, Wheels.RADIUS);
        travel = wheels.getFloat(wheel, Wheels.TRAVEL);
        time = Math.sqrt(radius / Tolerances.STANDARD_GRAVITY);
        crawl = Tolerances.CRAWL_SPEED * radius / time;
        wheels.getVector(wheel, Wheels.TOP, top).sub(localCenter);
        wheels.getVector(wheel, Wheels.TREAD, tread);
        shaft = this;
        speed = wheels.getFloat(wheel, Wheels.SPEED);
        mass = wheels.getFloat(wheel, Wheels.MASS);
        drivePerMetre = wheels.getFloat(wheel, Wheels.DRIVE) / radius;
        angle = wheels.getFloat(wheel, Wheels.ANGLE);
        for (int i = 0; i < shaftImpulses.length; i++) {
            shaftImpulses[i] = h * wheels.getFloat(wheel, Wheels.SHAFT_FORCES + i);
        }
        following = wheels.getInt(wheel, Wheels.FOLLOWING) != 0;
        wheels.getVector(wheel, Wheels.LAST_VELOCITY, lastVelocity);
        normalImpulse = h * wheels.getFloat(wheel, Wheels.GROUND_FORCES);
        totalNormalImpulse = 0;
        brakeSlack = 0;
        along.load(wheels, wheel, 0, h);
        across.load(wheels, wheel, 1, h);
    }

    void store(Wheels wheels, Step step) {
        double rate = 1 / step.substepSeconds;
        double wrapped = Trig.wrap(angle);
        wheels.setFloat(row, Wheels.ANGLE + 1, wheels.getFloat(row, Wheels.ANGLE) + (wrapped - angle));
        wheels.setFloat(row, Wheels.ANGLE, wrapped);
        wheels.setFloat(row, Wheels.SPEED + 1, wheels.getFloat(row, Wheels.SPEED));
        wheels.setFloat(row, Wheels.SPEED, flushed(shaft.speed));
        wheels.setFloat(row, Wheels.DROP, heldDrop());
        wheels.setFloat(row, Wheels.STEER, steer);
        for (int i = 0; i < shaftImpulses.length; i++) {
            wheels.setFloat(row, Wheels.SHAFT_FORCES + i, flushed(rate * shaftImpulses[i]));
        }
        wheels.setInt(row, Wheels.FOLLOWING, following ? 1 : 0);
        wheels.setVector(row, Wheels.LAST_VELOCITY, lastVelocity);
        wheels.setFloat(row, Wheels.GROUND_FORCES, flushed(rate * normalImpulse));
        step.addToMean(wheels, row, Wheels.LOAD, totalNormalImpulse);
        along.store(wheels, row, 0, rate);
        across.store(wheels, row, 1, rate);
    }

    /** Where the hub is. */
    double heldDrop() {
        return nearGround ? Scalars.clamp(drop, 0, travel) : travel;
    }

    /** So that nothing decays to a slow denormal. */
    static double flushed(double value) {
        return Math.abs(value) < Tolerances.VELOCITY_FLUSH ? 0 : value;
    }
}
