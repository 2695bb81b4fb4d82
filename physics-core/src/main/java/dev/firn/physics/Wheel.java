package dev.firn.physics;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.support.Require;
import org.jspecify.annotations.Nullable;

/** A view of one wheel of a {@link Vehicle}, as the last tick left it. Vectors are in world axes, and no method allocates. */
public final class Wheel {
    private final World world;
    private final Vehicle vehicle;
    private final Wheels table;
    private final int index;

    Wheel(World world, Vehicle vehicle, int index) {
        this.world = world;
        this.vehicle = vehicle;
        table = world.engine.state.vehicles.wheels;
        this.index = index;
    }

    /** In metres. */
    public double radius() {
        return number(Wheels.RADIUS);
    }

    /** In metres. */
    public double width() {
        return number(Wheels.WIDTH);
    }

    /** Writes its hub and its rotation in the chassis's frame, to draw it on a chassis that is blended between ticks. Its axle is its own X. */
    public Transform localPose(Transform out) {
        Require.notNull("out", out);
        table.getVector(row(), Wheels.TOP, out.position).y -= number(Wheels.DROP);
        out.rotation.setAxisAngle(1, 0, 0, number(Wheels.ANGLE));
        out.rotation.setProduct(world.partPose.rotation.setAxisAngle(0, 1, 0, steeringAngle()), out.rotation);
        return out;
    }

    /** The same in the world. */
    public Transform pose(Transform out) {
        return out.setProduct(world.engine.state.bodies.pose(table.chassis(row()), world.pose), localPose(out));
    }

    /** To the left, in radians. */
    public double steeringAngle() {
        return number(Wheels.STEER);
    }

    /** Forward, in rad/s. */
    public double spin() {
        double spin = number(Wheels.SPEED) / radius();
        return vehicle.chassis().isAsleep() ? 0 : spin;
    }

    /** How far its hub is above its place at rest, in metres. */
    public double compression() {
        return number(Wheels.REST_DROP) - number(Wheels.DROP);
    }

    /** The ground's force along its normal, as a mean over the last tick, in newtons. */
    public double load() {
        return number(Wheels.LOAD);
    }

    /** Its tread's speed less its hub's, over its hub's: −1 if it is locked. Both slips are taken against at least a walking pace. */
    public double slipRatio() {
        return number(Wheels.SLIPS);
    }

    /** From its heading to its path, to the left, in radians. */
    public double slipAngle() {
        return Trig.atan2(number(Wheels.SLIPS + 1), 1);
    }

    /** The body that bears it, or null if it is in the air. */
    public @Nullable Body ground() {
        return number(Wheels.GROUND_FORCES) > 0 ? world.body(table.ground(row())) : null;
    }

    /** The friction of the part, the triangle or the block that bears it; 0 in the air. */
    public double groundFriction() {
        return ground() == null ? 0 : number(Wheels.GROUND_FRICTION);
    }

    /** Writes where it touches the ground and the normal there, and returns whether it does. */
    public boolean contact(Vec3 point, Vec3 normal) {
        Require.notNull("point", point);
        Require.notNull("normal", normal);
        Body ground = ground();
        if (ground != null) {
            table.getVector(row(), Wheels.TOP, point).add(table.getVector(row(), Wheels.TREAD, normal)).y -=
                    number(Wheels.DROP);
            vehicle.chassis().toWorld(point, point);
            table.getVector(row(), Wheels.NORMAL, normal).rotate(ground.rotation(world.pose.rotation));
        }
        return ground != null;
    }

    private double number(int column) {
        return table.getFloat(row(), column);
    }

    private int row() {
        if (index >= vehicle.wheelCount()) {
            throw new IllegalStateException(vehicle + " no longer has a wheel " + index);
        }
        int wheel = world.engine.state.vehicles.getInt(vehicle.row(), Vehicles.FIRST_WHEEL);
        for (int i = 0; i < index; i++) {
            wheel = table.next(wheel);
        }
        return wheel;
    }
}
