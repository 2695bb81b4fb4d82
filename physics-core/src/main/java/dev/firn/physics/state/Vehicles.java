package dev.firn.physics.state;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;

/** The bodies that have {@link Wheels}, with their drivetrains and controls. In the chassis's axes +Z is forward, +Y up and +X left. */
public final class Vehicles extends Pool {
    public static final int MAX_WHEELS = 32;
    public static final int MAX_FORWARD_GEARS = 18;

    public static final int ANTI_LOCK = 1;
    public static final int TRACTION_CONTROL = 1 << 1;
    public static final int STEERING_AID = 1 << 2;
    public static final int AUTOMATIC = 1 << 3;
    public static final int EXISTS = 1 << 4;

    private static final Layout LAYOUT = new Layout("vehicle");

    public static final int FLAGS = LAYOUT.ints("flags", 1);
    public static final int CHASSIS = LAYOUT.ints("chassis", 1);
    public static final int FIRST_WHEEL = LAYOUT.ints("first wheel", 1);
    public static final int WHEEL_COUNT = LAYOUT.ints("wheel count", 1);

    /** 0 if it has no engine. */
    public static final int FORWARD_GEARS = LAYOUT.ints("forward gears", 1);

    /** −1 is reverse, and 0 is neutral. */
    public static final int GEAR = LAYOUT.ints("gear", 1);

    /** The engine's turns for each of the wheels', from reverse up. */
    public static final int RATIOS = LAYOUT.floats("ratios", MAX_FORWARD_GEARS + 2);

    /** In {@link Curves}, by rad/s. It runs from the idle speed to the highest. */
    public static final int TORQUE_CURVE = LAYOUT.floats("torque curve", Curves.LENGTH);

    public static final int PEAK_TORQUE = LAYOUT.floats("peak torque", 1);
    public static final int ENGINE_INERTIA = LAYOUT.floats("engine inertia", 1);
    public static final int MAX_CLUTCH = LAYOUT.floats("greatest clutch torque", 1);
    public static final int SHIFT_SECONDS = LAYOUT.floats("time of a shift", 1);
    public static final int CENTER_LOCK = LAYOUT.floats("centre lock", 1);

    /** ½ ρ Cd A. */
    public static final int DRAG = LAYOUT.floats("drag", 1);

    public static final int ACKERMANN = LAYOUT.floats("ackermann", 1);

    /** The z of the line that the centre of a turn lies on. */
    public static final int PIVOT = LAYOUT.floats("pivot", 1);

    /** In full locks a second. */
    public static final int STEERING_RATE = LAYOUT.floats("steering rate", 1);

    /** In rad/s at full lock; 0 unless it has tracks. */
    public static final int TRACK_TURN_RATE = LAYOUT.floats("turn rate of tracks", 1);

    /** 0 unless a rider keeps it up. */
    public static final int MAX_LEAN = LAYOUT.floats("greatest lean", 1);

    public static final int THROTTLE = LAYOUT.floats("throttle", 1);
    public static final int BRAKE = LAYOUT.floats("brake", 1);
    public static final int HANDBRAKE = LAYOUT.floats("handbrake", 1);
    public static final int CLUTCH = LAYOUT.floats("clutch pedal", 1);
    public static final int STEERING = LAYOUT.floats("steering", 1);

    /** How far the steering has followed its control. */
    public static final int STEERED = LAYOUT.floats("steered", 1);

    /** It is followed by what it was before the last step. */
    public static final int ENGINE_SPEED = LAYOUT.floats("engine speed", 2);

    /** To the left, as its rider wants it. */
    public static final int LEAN = LAYOUT.floats("lean", 1);

    public static final int SHIFT_LEFT = LAYOUT.floats("time left of a shift", 1);

    /** Of the last substep, for the warm start: the engine's, then the clutch's. */
    public static final int TORQUES = LAYOUT.floats("torques", 2);

    /** Over the ground that it last touched: forward, then to the left. */
    public static final int SPEEDS = LAYOUT.floats("speeds", 2);

    public static final int LAST_SUBSTEP = LAYOUT.floats("length of the last substep", 1);

    public final Wheels wheels;

    private final Bodies bodies;

    Vehicles(Registry registry, Bodies bodies) {
        super(LAYOUT);
        this.bodies = bodies;
        wheels = registry.add(new Wheels(bodies));
    }

    public boolean is(int vehicle, int anyOfFlags) {
        return hasAny(vehicle, FLAGS, anyOfFlags);
    }

    /** The vehicle that a body is the chassis of, or {@code NONE}. */
    public int of(int body) {
        return bodies.getInt(body, Bodies.VEHICLE);
    }

    public int chassis(int vehicle) {
        return getInt(vehicle, CHASSIS);
    }

    /** {@code NONE} if the body is no chassis. */
    public int firstWheelOf(int body) {
        return of(body) == NONE ? NONE : getInt(of(body), FIRST_WHEEL);
    }

    public double idleSpeed(int vehicle) {
        return getFloat(vehicle, TORQUE_CURVE);
    }

    public double highestSpeed(int vehicle) {
        return getFloat(vehicle, TORQUE_CURVE + Curves.LENGTH - 2);
    }

    public double ratio(int vehicle, int gear) {
        return getFloat(vehicle, RATIOS + 1 + gear);
    }

    /** Its wheels are in the air, and all their other numbers are zero. */
    public int create(int chassis, int wheelCount) {
        int vehicle = allocate();
        setInt(vehicle, FLAGS, EXISTS);
        setInt(vehicle, CHASSIS, chassis);
        setInt(vehicle, WHEEL_COUNT, wheelCount);
        setInt(vehicle, FIRST_WHEEL, NONE);
        for (int i = 0; i < wheelCount; i++) {
            int wheel = wheels.allocate();
            wheels.setInt(wheel, Wheels.CHASSIS, chassis);
            wheels.setInt(wheel, Wheels.GROUND, NONE);
            wheels.setInt(wheel, Wheels.NEXT, getInt(vehicle, FIRST_WHEEL));
            setInt(vehicle, FIRST_WHEEL, wheel);
        }
        bodies.setInt(chassis, Bodies.VEHICLE, vehicle);
        return vehicle;
    }

    /** None of its wheels may be linked. It does nothing to a body that is no chassis. */
    public void destroyOf(int body) {
        for (int wheel = firstWheelOf(body); wheel != NONE; ) {
            int next = wheels.next(wheel);
            wheels.free(wheel);
            wheel = next;
        }
        if (of(body) != NONE) {
            free(of(body));
            bodies.setInt(body, Bodies.VEHICLE, NONE);
        }
    }

    /** Takes what spins in a body's vehicle back to a share of its last step. */
    public void rewind(int body, double share) {
        for (int wheel = firstWheelOf(body); wheel != NONE; wheel = wheels.next(wheel)) {
            interpolate(wheels, wheel, Wheels.SPEED, share);
            interpolate(wheels, wheel, Wheels.ANGLE, share);
        }
        if (of(body) != NONE) {
            interpolate(this, of(body), ENGINE_SPEED, share);
        }
    }

    private static void interpolate(Table table, int row, int column, double share) {
        table.setFloat(row, column, Scalars.lerp(table.getFloat(row, column + 1), table.getFloat(row, column), share));
    }
}
