package dev.firn.physics;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import java.util.function.Consumer;

/**
 * A recipe for two wheels side by side, or for one, of a {@link VehicleDef}. Places are in the chassis's frame, where +Z is forward, +Y up and +X left,
 * and are those of the hubs when the vehicle stands under its own weight. A default that is not stated follows from the radius and that weight.
 *
 * <p>Immutable: each method returns a changed copy, or throws {@link IllegalArgumentException} naming the bad value.
 */
public final class Axle {
    private static final double FOLLOWS = -1;

    /** The wheel that the defaults are stated for, in metres. Times go with the square root of a wheel's size. */
    static final double USUAL_RADIUS = 0.33;

    final double x;
    final double y;
    final double z;
    final double radius;
    final boolean paired;
    /** The x halfway between a pair. */
    double middle;

    double lock;
    double drive;

    private double width;
    private WheelCast cast = WheelCast.RAY;
    private double bump;
    private double droop;
    private Spring spring;
    private double antiRoll = 0.5;
    private Tyre tyre = Tyre.ROAD;
    private double inertia = FOLLOWS;
    private double brake = FOLLOWS;
    private double handbrake = FOLLOWS;
    private double differentialLock;

    private Axle(double x, double y, double z, double radius, boolean paired) {
        Require.finite("the hub", x, y, z);
        this.x = x;
        this.y = y;
        this.z = z;
        this.radius = Require.within("radius", radius, 1e-3, 1e3);
        this.paired = paired;
        width = 0.65 * radius;
        bump = 0.4 * radius;
        droop = 0.4 * radius;
        spring = Spring.hertz(1.5 * Math.sqrt(USUAL_RADIUS / radius), 0.45);
    }

    /** A left wheel at x = {@code halfTrack}, and then a right one. */
    public static Axle pair(double halfTrack, double y, double z, double radius) {
        return new Axle(Require.positive("halfTrack", halfTrack), y, z, radius, true);
    }

    /** One wheel. */
    public static Axle single(double x, double y, double z, double radius) {
        return new Axle(x, y, z, radius, false);
    }

    /** Of a tyre, in metres (0.65 of the radius). */
    public Axle width(double metres) {
        return with(copy -> copy.width = Require.within("width", metres, 1e-3, 1e3));
    }

    /** How its wheels find the ground ({@link WheelCast#RAY}). */
    public Axle cast(WheelCast shape) {
        Require.notNull("cast", shape);
        return with(copy -> copy.cast = shape);
    }

    /** How far a hub can rise and drop, in metres (0.4 of the radius each). */
    public Axle travel(double up, double down) {
        return with(copy -> {
            copy.bump = Require.notNegative("the travel up", up);
            copy.droop = Require.notNegative("the travel down", down);
        });
    }

    /** Each wheel's spring and damper (1.5 Hz and a ratio of 0.45, for a radius of 0.33 m). Hertz are for the wheel's share of the chassis's mass. */
    public Axle spring(Spring each) {
        Require.notNull("spring", each);
        if (each.stiffness == 0) {
            throw new IllegalArgumentException(
                    "a suspension needs a spring with a stiffness; for none, give it no travel");
        }
        return with(copy -> copy.spring = each);
    }

    /** The stiffness of the bar between a pair, as a share of their springs' (0.5). A stiffer axle takes more of the load that a turn moves outward. */
    public Axle antiRoll(double share) {
        return with(copy -> copy.antiRoll = Require.notNegative("antiRoll", share));
    }

    /** Its wheels' grip ({@link Tyre#ROAD}). */
    public Axle tyre(Tyre each) {
        Require.notNull("tyre", each);
        return with(copy -> copy.tyre = each);
    }

    /** Of each wheel about its axle, in kg·m². */
    public Axle inertia(double each) {
        return with(copy -> copy.inertia = Require.positive("inertia", each));
    }

    /** Its angle at full steering, in radians (0). A negative one steers the other way, as a rear axle should. */
    public Axle steering(double angle) {
        return with(copy -> copy.lock = Require.within("steering, in radians,", angle, -1.5, 1.5));
    }

    /** Its share of the engine's torque, against the other axles' (0). */
    public Axle drive(double share) {
        return with(copy -> copy.drive = Require.notNegative("drive", share));
    }

    /** The share of its drive that can go from the faster wheel of a pair to the slower: 0 is an open differential (0), and 1 a solid axle. */
    public Axle differentialLock(double share) {
        return with(copy -> copy.differentialLock = Require.within("differentialLock", share, 0.0, 1.0));
    }

    /** Each wheel's torque at full brake, in N·m (enough to lock it). */
    public Axle brake(double torque) {
        return with(copy -> copy.brake = Require.notNegative("brake", torque));
    }

    /** The same for the handbrake (that of the brake, unless the axle steers). */
    public Axle handbrake(double torque) {
        return with(copy -> copy.handbrake = Require.notNegative("handbrake", torque));
    }

    /** Fills a new wheel's row. It bears so many kilograms under this gravity. */
    void write(Wheels wheels, int wheel, double ownX, double mass, double gravity) {
        double perMass = spring.isPerUnitMass() ? mass : 1;
        double stiffness = spring.stiffness * perMass;
        double brakeForce = brake == FOLLOWS ? 2.5 * mass * Tolerances.STANDARD_GRAVITY : brake / radius;
        wheels.setInt(wheel, Wheels.CAST, cast.code);
        wheels.setVector(wheel, Wheels.TOP, new Vec3(ownX, y + bump, z));
        wheels.setFloat(wheel, Wheels.RADIUS, radius);
        wheels.setFloat(wheel, Wheels.WIDTH, width);
        wheels.setFloat(wheel, Wheels.MASS, inertia == FOLLOWS ? 0.03 * mass : inertia / (radius * radius));
        wheels.setFloat(wheel, Wheels.TRAVEL, bump + droop);
        wheels.setFloat(wheel, Wheels.DROP, bump);
        wheels.setFloat(wheel, Wheels.REST_DROP, bump);
        wheels.setFloat(wheel, Wheels.SLACK_DROP, bump + mass * gravity / stiffness);
        wheels.setFloat(wheel, Wheels.STIFFNESS, stiffness);
        wheels.setFloat(wheel, Wheels.DAMPING, spring.damping * perMass);
        wheels.setFloat(wheel, Wheels.ANTI_ROLL, paired ? antiRoll * stiffness : 0);
        wheels.setFloat(wheel, Wheels.MAX_STEER, lock);
        wheels.setFloat(wheel, Wheels.DIFFERENTIAL_LOCK, differentialLock);
        wheels.setFloat(wheel, Wheels.MAX_BRAKE, brakeForce);
        wheels.setFloat(
                wheel, Wheels.MAX_HANDBRAKE, handbrake != FOLLOWS ? handbrake / radius : lock == 0 ? brakeForce : 0);
        tyre.write(wheels, wheel);
    }

    Axle centredAt(double x) {
        return with(copy -> copy.middle = x);
    }

    private Axle with(Consumer<Axle> change) {
        Axle copy = new Axle(x, y, z, radius, paired);
        copy.middle = middle;
        copy.lock = lock;
        copy.drive = drive;
        copy.width = width;
        copy.cast = cast;
        copy.bump = bump;
        copy.droop = droop;
        copy.spring = spring;
        copy.antiRoll = antiRoll;
        copy.tyre = tyre;
        copy.inertia = inertia;
        copy.brake = brake;
        copy.handbrake = handbrake;
        copy.differentialLock = differentialLock;
        change.accept(copy);
        return copy;
    }
}
