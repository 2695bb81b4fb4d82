package dev.firn.physics;

import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.support.Require;
import org.jspecify.annotations.Nullable;

/**
 * A handle to the wheels and the drivetrain of a body. It is good whenever that body is in its world and has them, so it outlives restores. No method
 * allocates, once each {@link #wheel} has been asked for.
 *
 * <p>The controls stay as they are set, and are in snapshots. A change wakes the chassis. A bad argument throws {@link IllegalArgumentException} and
 * changes nothing.
 */
public final class Vehicle {
    private final World world;
    private final Body chassis;
    private final Vehicles table;
    private final @Nullable Wheel[] wheels = new Wheel[Vehicles.MAX_WHEELS];

    Vehicle(World world, Body chassis) {
        this.world = world;
        this.chassis = chassis;
        table = world.engine.state.vehicles;
    }

    /** The body that it belongs to. */
    public Body chassis() {
        return chassis;
    }

    /** Whether the vehicle is in its world now. If not, all else but {@link #chassis} throws {@link IllegalStateException}. */
    public boolean isValid() {
        return chassis.isValid() && table.of(chassis.id()) != Table.NONE;
    }

    /** How many wheels it has. */
    public int wheelCount() {
        return table.getInt(row(), Vehicles.WHEEL_COUNT);
    }

    /** They are in the order of their axles, left before right. */
    public Wheel wheel(int index) {
        Wheel wheel = wheels[Require.within("the index of a wheel", index, 0, wheelCount() - 1)];
        if (wheel == null) {
            wheel = new Wheel(world, this, index);
            wheels[index] = wheel;
        }
        return wheel;
    }

    /** Forward over the ground that it last touched, in m/s. */
    public double speed() {
        double speed = table.getFloat(row(), Vehicles.SPEEDS);
        return chassis.isAsleep() ? 0 : speed;
    }

    /** The engine's speed, in turns a minute; 0 if it has none. */
    public double rpm() {
        return table.getFloat(row(), Vehicles.ENGINE_SPEED) / Drivetrain.RADIANS_PER_RPM;
    }

    /** −1 is reverse, and 0 is neutral. */
    public int gear() {
        return table.getInt(row(), Vehicles.GEAR);
    }

    /** See {@link #setThrottle}. */
    public double throttle() {
        return table.getFloat(row(), Vehicles.THROTTLE);
    }

    /** See {@link #setBrake}. */
    public double brake() {
        return table.getFloat(row(), Vehicles.BRAKE);
    }

    /** See {@link #setHandbrake}. */
    public double handbrake() {
        return table.getFloat(row(), Vehicles.HANDBRAKE);
    }

    /** See {@link #setClutch}. */
    public double clutch() {
        return table.getFloat(row(), Vehicles.CLUTCH);
    }

    /** See {@link #setSteering}. */
    public double steering() {
        return table.getFloat(row(), Vehicles.STEERING);
    }

    /** From −1 to 1. With an automatic gearbox a negative one reverses, and one against the motion brakes first. With a manual one it is shut under 0. */
    public void setThrottle(double share) {
        set(Vehicles.THROTTLE, Require.within("throttle", share, -1.0, 1.0));
    }

    /** From 0 to 1. */
    public void setBrake(double share) {
        set(Vehicles.BRAKE, Require.within("brake", share, 0.0, 1.0));
    }

    /** From 0 to 1. No aid keeps it from locking its wheels. */
    public void setHandbrake(double share) {
        set(Vehicles.HANDBRAKE, Require.within("handbrake", share, 0.0, 1.0));
    }

    /** The pedal, from 0 to 1, where it parts the engine from the wheels. */
    public void setClutch(double share) {
        set(Vehicles.CLUTCH, Require.within("clutch", share, 0.0, 1.0));
    }

    /** From −1, which is full right, to 1. */
    public void setSteering(double share) {
        set(Vehicles.STEERING, Require.within("steering", share, -1.0, 1.0));
    }

    /** Changes gear, which takes the {@link Drivetrain#shiftSeconds}. An automatic gearbox may change again at once. */
    public void setGear(int gear) {
        int most = table.getInt(row(), Vehicles.FORWARD_GEARS);
        if (Require.within("gear", gear, most > 0 ? -1 : 0, most) != gear()) {
            world.engine.motionEditor().wake(chassis.id());
            table.setInt(row(), Vehicles.GEAR, gear);
            table.setFloat(row(), Vehicles.SHIFT_LEFT, table.getFloat(row(), Vehicles.SHIFT_SECONDS));
        }
    }

    @Override
    public String toString() {
        return "the vehicle of body " + chassis.id() + (isValid() ? "" : " (removed)");
    }

    int row() {
        if (!isValid()) {
            throw new IllegalStateException("the vehicle of body " + chassis.id()
                    + " was removed from its world, or was added after the snapshot that was restored");
        }
        return table.of(chassis.id());
    }

    private void set(int column, double value) {
        if (table.getFloat(row(), column) != (float) value) {
            world.engine.motionEditor().wake(chassis.id());
            table.setFloat(row(), column, value);
        }
    }
}
