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

    /** Where the tyre would touch if the hub were at the top. */
    final Vec3 topOfTread = new Vec3();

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

    /** By its tread in the step, in metres. */
    double rolled;

    /** The ground at the start of the step: its packed row if it is dynamic, and otherwise 0. */
    int groundRow;

    int wheelsOnGround;
    boolean groundMoves;

    /** The chassis's centre and the plane's point, both from the ground's centre. */
    final Vec3 centerOffset = new Vec3();

    final Vec3 planePoint = new Vec3();
    final Vec3 planeNormal = new Vec3();

    /** Of the chassis's centre over the plane. */
    double centerHeight;

    final Vec3 groundVelocity = new Vec3();
    final Vec3 groundSpin = new Vec3();
    final Vec3 surfaceVelocity = new Vec3();
    boolean following;
    final Vec3 lastVelocity = new Vec3();

    /** Whether the plane has been able to bear it in every substep so far. The rest of this group counts only then. */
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

    double secant;

    /** At which the tyre would touch. It may be beyond the travel. */
    double drop;

    /** The suspension's row through the step: its moment arm, the velocity and the turn that a unit impulse causes, and the ground's part of K. */
    final Vec3 moment = new Vec3();

    final Vec3 turn = new Vec3();
    final Vec3 push = new Vec3();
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

    /** What makes the product of its axle and the normal a unit. */
    double forwardScale;

    /** Like {@link TyreAxis#heldShare}, along a wheel that spins freely. */
    double freeShare;

    /** How much more impulse the brakes would take from the tyre, either way, before they let the wheel turn. */
    double brakeSlack;

    /** The most that the brake and the handbrake give in a substep, and the rolling resistance of the tyre or the ground. */
    double mostBrake;

    double mostHandbrake;
    double rolling;

    /** Its speed as the tyres last left it. */
    double speedOfTyre;

    final Vec3 impulse = new Vec3();

    void load(Wheels wheels, int wheel, Vec3 localCenter, double h) {
        row = wheel;
        paired = wheels.getInt(wheel, Wheels.PAIRED) != 0;
        if (radius != wheels.getFloat(wheel, Wheels.RADIUS)) {
            radius = wheels.getFloat(wheel, Wheels.RADIUS);
            time = Math.sqrt(radius / Tolerances.STANDARD_GRAVITY);
            crawl = Tolerances.CRAWL_SPEED * radius / time;
        }
        travel = wheels.getFloat(wheel, Wheels.TRAVEL);
        wheels.getVector(wheel, Wheels.TOP, top).sub(localCenter);
        wheels.getVector(wheel, Wheels.TREAD, topOfTread).add(top);
        shaft = this;
        speed = wheels.getFloat(wheel, Wheels.SPEED);
        mass = wheels.getFloat(wheel, Wheels.MASS);
        drivePerMetre = wheels.getFloat(wheel, Wheels.DRIVE) / radius;
        rolled = 0;
        for (int i = 0; i <= CENTER_LOCK; i++) {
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
        wheels.setInt(row, Wheels.FOLLOWING, following ? 1 : 0);
        step.addToMean(wheels, row, Wheels.LOAD, totalNormalImpulse);
        // Those have stamped the row.
        float[] table = wheels.floats;
        int at = row * wheels.floatStride;
        double rate = 1 / step.substepSeconds;
        double angle = table[at + Wheels.ANGLE] + rolled / radius;
        double wrapped = Math.abs(angle) > Math.PI ? Trig.wrap(angle) : angle;
        table[at + Wheels.ANGLE + 1] = (float) (table[at + Wheels.ANGLE] + (wrapped - angle));
        table[at + Wheels.ANGLE] = (float) wrapped;
        table[at + Wheels.SPEED + 1] = table[at + Wheels.SPEED];
        table[at + Wheels.SPEED] = flushed(shaft.speed);
        table[at + Wheels.DROP] = (float) heldDrop();
        table[at + Wheels.STEER] = (float) steer;
        for (int i = 0; i <= CENTER_LOCK; i++) {
            table[at + Wheels.SHAFT_FORCES + i] = flushed(rate * shaftImpulses[i]);
        }
        lastVelocity.store(table, at + Wheels.LAST_VELOCITY);
        table[at + Wheels.GROUND_FORCES] = flushed(rate * normalImpulse);
        along.store(table, at, rate);
        across.store(table, at + 1, rate);
    }

    void sumImpulse() {
        impulse.set(
                normal.x * normalImpulse + forward.x * along.impulse + side.x * across.impulse,
                normal.y * normalImpulse + forward.y * along.impulse + side.y * across.impulse,
                normal.z * normalImpulse + forward.z * along.impulse + side.z * across.impulse);
    }

    /** Where the hub is. */
    double heldDrop() {
        return nearGround ? Scalars.clamp(drop, 0, travel) : travel;
    }

    /** So that nothing decays to a slow denormal. */
    static float flushed(double value) {
        return Math.abs(value) < Tolerances.VELOCITY_FLUSH ? 0 : (float) value;
    }
}
