package dev.firn.physics;

import dev.firn.physics.engine.JointEditor;
import dev.firn.physics.engine.JointSpec;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.support.Require;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A handle to a joint in a {@link World}. No method allocates unless it says so, and those that name no axis mean the main one of its
 * {@link JointType}.
 *
 * <p>A change wakes its bodies; setting what is already set does not. A bad argument throws {@link
 * IllegalArgumentException} and changes nothing. Once the joint is removed or broken, or one of its bodies is removed,
 * the handle is invalid as a removed {@link Body} is, and a restore revives it in the same way.
 *
 * <pre>{@code
 * Joint hinge = world.add(JointDef.revolute(frame, door).at(0, 1, 0).axis(0, 1, 0).limits(0, 1.9));
 * hinge.setMotor(Motor.velocity(1, 50)); // 1 rad/s, with at most 50 N·m
 * world.step();
 * boolean open = hinge.angle() > 1.5;
 * }</pre>
 */
public final class Joint {
    private static final List<JointType> TYPES = List.of(JointType.values());

    private final World world;
    private final Joints table;
    private final JointAxes jointAxes;
    private int id;
    private @Nullable Object userObject;

    Joint(World world, int id, @Nullable Object userObject) {
        this.world = world;
        table = world.engine.state.joints;
        jointAxes = world.engine.state.jointAxes;
        this.id = id;
        this.userObject = userObject;
    }

    /** A small number that is the same on every machine that made the same calls. A removed joint's id is reused. */
    public int id() {
        return id;
    }

    /** Whether the joint is in its world now. */
    public boolean isValid() {
        return id < table.rows() && table.getRef(id, Joints.HANDLE) == this;
    }

    /** Whatever you attached. */
    public @Nullable Object userObject() {
        return userObject;
    }

    /** Attaches anything of yours. It belongs to the handle, so a restore does not change it. */
    public void setUserObject(@Nullable Object userObject) {
        this.userObject = userObject;
    }

    /** What it leaves free. */
    public JointType type() {
        return TYPES.get(table.getInt(row(), Joints.TYPE));
    }

    /** The first body, or null for the world. */
    public @Nullable Body bodyA() {
        return world.body(table.body(row(), 0));
    }

    /** The second body, or null for the world. */
    public @Nullable Body bodyB() {
        return world.body(table.body(row(), 1));
    }

    /** Writes where A's anchor is in the world, and returns {@code out}. */
    public Vector3d anchorA(Vector3d out) {
        return anchor(0, out);
    }

    /** Writes where B's anchor is in the world, and returns {@code out}. */
    public Vector3d anchorB(Vector3d out) {
        return anchor(1, out);
    }

    /** What an axis measures now. Whole turns are counted on hinges and wheels, and where there is a limit or motor. */
    public double value(JointAxis axis) {
        Require.notNull("axis", axis);
        return world.engine.jointFrames.read(row(), axis.requireScalar().index());
    }

    /** The turn about its axis, in radians. */
    public double angle() {
        return value(JointAxis.TURN_X);
    }

    /** The offset along its axis, in metres. */
    public double translation() {
        return value(JointAxis.X);
    }

    /** The distance between its anchors, in metres. */
    public double length() {
        return value(JointAxis.DISTANCE);
    }

    /** How far its anchors are from where its locks and rigid limits allow, in metres. */
    public double gap() {
        return world.engine.jointFrames.gap(row());
    }

    /** Writes its mean force on B over the last tick, motors and limits included, in newtons, and returns {@code out}. */
    public Vector3f force(Vector3f out) {
        return Joml.vector(table, row(), Joints.FORCE, out);
    }

    /** Writes its mean torque on B about B's anchor over the last tick, in N·m, and returns {@code out}. */
    public Vector3f torque(Vector3f out) {
        return Joml.vector(table, row(), Joints.TORQUE, out);
    }

    /** The main motor's mean force or torque over the last tick. */
    public double motorForce() {
        return motorForce(type().mainAxis());
    }

    /** A motor's mean force or torque over the last tick; its length, if the motor has three axes. */
    public double motorForce(JointAxis axis) {
        Require.notNull("axis", axis);
        int axisRow = jointAxes.find(row(), axis.index());
        if (axisRow == Table.NONE) {
            return 0;
        }
        Vec3 force = jointAxes.getVector(axisRow, JointAxes.MOTOR_FORCE, world.linear);
        return axis.index() < JointAxes.POSITION ? force.x : force.length();
    }

    /** An axis's low limit; negative infinity if it has none. */
    public double lowLimit(JointAxis axis) {
        Require.notNull("axis", axis);
        int axisRow = rowWith(axis, JointAxes.LIMIT_MODE);
        return axisRow == Table.NONE ? Double.NEGATIVE_INFINITY : jointAxes.getDouble(axisRow, JointAxes.LOW);
    }

    /** An axis's high limit; infinity if it has none. */
    public double highLimit(JointAxis axis) {
        Require.notNull("axis", axis);
        int axisRow = rowWith(axis, JointAxes.LIMIT_MODE);
        return axisRow == Table.NONE ? Double.POSITIVE_INFINITY : jointAxes.getDouble(axisRow, JointAxes.HIGH);
    }

    /** The spring of an axis's limits; {@link Spring#RIGID} if it has none. It allocates. */
    public Spring limitSpring(JointAxis axis) {
        Require.notNull("axis", axis);
        int axisRow = rowWith(axis, JointAxes.LIMIT_MODE);
        return axisRow == Table.NONE ? Spring.RIGID : spring(axisRow, JointAxes.LIMIT_MODE, JointAxes.LIMIT_SPRING);
    }

    /** Whether an axis is held at zero, so that it can have no limits and no motor. */
    public boolean isLocked(JointAxis axis) {
        Require.notNull("axis", axis);
        return (axis.members() & ~table.getInt(row(), Joints.FLAGS)) == 0;
    }

    /** The main motor as it is now. It allocates. */
    public Motor motor() {
        return motor(type().mainAxis());
    }

    /** An axis's motor as it is now, with its target, speed, cap and spring; {@link Motor#OFF} if it has none. It allocates. */
    public Motor motor(JointAxis axis) {
        Require.notNull("axis", axis);
        int axisRow = rowWith(axis, JointAxes.MOTOR_MODE);
        if (axisRow == Table.NONE) {
            return Motor.OFF;
        }
        return new Motor(
                jointAxes.getInt(axisRow, JointAxes.MOTOR_MODE),
                spring(axisRow, JointAxes.MOTOR_MODE, JointAxes.MOTOR_SPRING),
                jointAxes.getDouble(axisRow, JointAxes.TARGET),
                axis.index() < JointAxes.POSITION ? jointAxes.getFloat(axisRow, JointAxes.SPEED) : 0,
                jointAxes.getFloat(axisRow, JointAxes.MAX_FORCE),
                jointAxes.getFloat(axisRow, JointAxes.FRICTION));
    }

    /**
     * Writes what {@link #setTargetRotation(Quaternionfc)} set, and returns {@code out}.
     *
     * @throws IllegalStateException if it has no orientation motor; so does {@link #targetSpin}
     */
    public Quaternionf targetRotation(Quaternionf out) {
        return Joml.rotation(jointAxes, motorRow(JointAxis.ORIENTATION), JointAxes.TARGET_ROTATION, out);
    }

    /** Writes what {@link #setTargetSpin(Vec3)} set, and returns {@code out}. */
    public Vector3f targetSpin(Vector3f out) {
        return Joml.vector(jointAxes, motorRow(JointAxis.ORIENTATION), JointAxes.SPEED, out);
    }

    /** See {@link JointDef#collide}. */
    public boolean collides() {
        return table.is(row(), Joints.COLLIDES);
    }

    /** See {@link JointDef#breakForce}. */
    public double breakForce() {
        return table.getFloat(row(), Joints.BREAK_FORCE);
    }

    /** See {@link JointDef#breakTorque}. */
    public double breakTorque() {
        return table.getFloat(row(), Joints.BREAK_TORQUE);
    }

    /** Sets rigid limits on the main axis. Infinite ones are none. */
    public void setLimits(double low, double high) {
        setLimits(type().mainAxis(), low, high, Spring.RIGID);
    }

    /** Sets rigid limits on an axis that is not locked. */
    public void setLimits(JointAxis axis, double low, double high) {
        setLimits(axis, low, high, Spring.RIGID);
    }

    /** Sets limits on an axis that is not locked, beyond which the spring pushes back. */
    public void setLimits(JointAxis axis, double low, double high, Spring spring) {
        Require.notNull("axis", axis);
        Require.notNull("spring", spring);
        JointDef.checkLimits(axis, low, high);
        int mode = spring.mode;
        double least = axis.isSize() && low <= 0 ? Double.NEGATIVE_INFINITY : low;
        int axisRow = axisRow(axis);
        JointEditor editor = editor();
        boolean none = Double.isInfinite(least) && Double.isInfinite(high);
        editor.setMode(id, axisRow, JointAxes.LIMIT_MODE, none ? JointAxes.OFF : mode);
        editor.setNumber(id, axisRow, JointAxes.LOW, least);
        editor.setNumber(id, axisRow, JointAxes.HIGH, high);
        setSpring(axisRow, JointAxes.LIMIT_SPRING, spring.stiffness, spring.damping);
    }

    /** Replaces the main motor. */
    public void setMotor(Motor motor) {
        setMotor(type().mainAxis(), motor);
    }

    /** Replaces the motor of an axis that is not locked. */
    public void setMotor(JointAxis axis, Motor motor) {
        Require.notNull("axis", axis);
        Require.notNull("motor", motor);
        motor.requireFits(axis);
        int axisRow = axisRow(axis);
        JointEditor editor = editor();
        editor.setMode(id, axisRow, JointAxes.MOTOR_MODE, motor.mode);
        editor.setNumber(id, axisRow, JointAxes.TARGET, motor.target);
        editor.setFloat(id, axisRow, JointAxes.MAX_FORCE, motor.maxForce);
        editor.setFloat(id, axisRow, JointAxes.FRICTION, motor.friction);
        setSpeeds(axisRow, motor.speed, 0, 0);
        setSpring(axisRow, JointAxes.MOTOR_SPRING, motor.spring.stiffness, motor.spring.damping);
    }

    /** Sets the main motor's target. */
    public void setTarget(double target) {
        setTarget(type().mainAxis(), target);
    }

    /**
     * Sets a position motor's target.
     *
     * @throws IllegalStateException if the axis has no motor; so do the other setters of a motor's numbers
     */
    public void setTarget(JointAxis axis, double target) {
        Require.notNull("axis", axis);
        editor().setNumber(id, motorRow(axis.requireScalar()), JointAxes.TARGET, Require.finite("target", target));
    }

    /** Sets the main motor's speed. */
    public void setSpeed(double speed) {
        setSpeed(type().mainAxis(), speed);
    }

    /** Sets a motor's speed, in m/s or rad/s. */
    public void setSpeed(JointAxis axis, double speed) {
        Require.notNull("axis", axis);
        setSpeeds(motorRow(axis.requireScalar()), Require.finite("speed", speed), 0, 0);
    }

    /** Sets the main motor's cap. */
    public void setMaxForce(double maxForce) {
        setMaxForce(type().mainAxis(), maxForce);
    }

    /** Sets a motor's cap, in N or N·m. */
    public void setMaxForce(JointAxis axis, double maxForce) {
        Require.notNull("axis", axis);
        editor().setFloat(id, motorRow(axis), JointAxes.MAX_FORCE, Motor.checkedCap("maxForce", maxForce));
    }

    /** Makes a motor a position motor with the numbers of a {@link Spring#force}. Its target, speed and cap stay. */
    public void setStiffness(JointAxis axis, double stiffness, double damping) {
        Require.notNull("axis", axis);
        int axisRow = motorRow(axis);
        setSpring(
                axisRow,
                JointAxes.MOTOR_SPRING,
                Require.notNegative("stiffness", stiffness),
                Require.notNegative("damping", damping));
        editor().setMode(id, axisRow, JointAxes.MOTOR_MODE, JointAxes.BY_FORCE);
    }

    /** Sets the orientation motor's target: body B's rotation in body A's frame. At first, where the frames agree. */
    public void setTargetRotation(double x, double y, double z, double w) {
        JointEditor editor = editor();
        int axisRow = motorRow(JointAxis.ORIENTATION);
        Quat target = Require.rotation("rotation", x, y, z, w, world.pose.rotation);
        editor.setFloat(id, axisRow, JointAxes.TARGET_ROTATION, target.x);
        editor.setFloat(id, axisRow, JointAxes.TARGET_ROTATION + 1, target.y);
        editor.setFloat(id, axisRow, JointAxes.TARGET_ROTATION + 2, target.z);
        editor.setFloat(id, axisRow, JointAxes.TARGET_ROTATION + 3, target.w);
    }

    /** See {@link #setTargetRotation(double, double, double, double)}. */
    public void setTargetRotation(Quaternionfc rotation) {
        Require.notNull("rotation", rotation);
        setTargetRotation(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** See {@link #setTargetRotation(Quaternionfc)}. */
    public void setTargetRotation(Quat rotation) {
        Require.notNull("rotation", rotation);
        setTargetRotation(rotation.x, rotation.y, rotation.z, rotation.w);
    }

    /** Sets the orientation motor's speed: B's spin less A's, in body A's frame, in rad/s. */
    public void setTargetSpin(double x, double y, double z) {
        Require.finite("spin", x, y, z);
        setSpeeds(motorRow(JointAxis.ORIENTATION), x, y, z);
    }

    /** See {@link #setTargetSpin(double, double, double)}. */
    public void setTargetSpin(Vec3 spin) {
        Require.notNull("spin", spin);
        setTargetSpin(spin.x, spin.y, spin.z);
    }

    /**
     * Moves the point in the world that a drag joint pulls to.
     *
     * @throws IllegalStateException if it is of another type
     */
    public void dragTo(double x, double y, double z) {
        if (type() != JointType.DRAG) {
            throw new IllegalStateException("only a drag joint can be dragged, and " + this + " is not one");
        }
        Require.finite("position", x, y, z);
        editor().moveAnchorA(id, world.linear.set(x, y, z));
    }

    /** See {@link #dragTo(double, double, double)}. */
    public void dragTo(Vec3 position) {
        Require.notNull("position", position);
        dragTo(position.x, position.y, position.z);
    }

    /** See {@link JointDef#collide}. */
    public void setCollide(boolean collide) {
        editor().setCollides(id, collide);
    }

    /** See {@link JointDef#breakForce}. */
    public void setBreakForce(double force) {
        editor().setThreshold(id, Joints.BREAK_FORCE, Motor.checkedCap("breakForce", force));
    }

    /** See {@link JointDef#breakTorque}. */
    public void setBreakTorque(double torque) {
        editor().setThreshold(id, Joints.BREAK_TORQUE, Motor.checkedCap("breakTorque", torque));
    }

    @Override
    public String toString() {
        return isValid() ? type().label() + " joint " + id : "joint " + id + " (removed)";
    }

    /** Its id, once it is known to be a valid joint of that world. */
    int rowIn(World owner) {
        if (owner != world) {
            throw new IllegalArgumentException(this + " belongs to another world");
        }
        return row();
    }

    void copyFrameB(JointSpec.Frame out) {
        table.getPoint(row(), Joints.ANCHOR + 3, out.pose.position);
        table.getRotation(id, Joints.FRAME + 4, out.pose.rotation);
        out.local = true;
        out.placed = true;
    }

    private int row() {
        if (!isValid()) {
            throw new IllegalStateException("joint " + id
                    + " broke, or was removed from its world, or was added after the snapshot that was restored");
        }
        return id;
    }

    private JointEditor editor() {
        row();
        return world.engine.jointEditor();
    }

    private int axisRow(JointAxis axis) {
        type().requireFree(axis, table.getInt(id, Joints.FLAGS));
        return editor().axisRow(id, axis.index());
    }

    private int motorRow(JointAxis axis) {
        int axisRow = rowWith(axis, JointAxes.MOTOR_MODE);
        if (axisRow == Table.NONE) {
            throw new IllegalStateException(this + " has no motor on " + axis + "; give it one first");
        }
        return axisRow;
    }

    /** The axis's row, or {@code NONE} if it has no such limit or motor. */
    private int rowWith(JointAxis axis, int modeColumn) {
        int axisRow = jointAxes.find(row(), axis.index());
        return axisRow == Table.NONE || jointAxes.getInt(axisRow, modeColumn) == JointAxes.OFF ? Table.NONE : axisRow;
    }

    private Spring spring(int axisRow, int modeColumn, int column) {
        double stiffness = jointAxes.getFloat(axisRow, column);
        double damping = jointAxes.getFloat(axisRow, column + 1);
        return switch (jointAxes.getInt(axisRow, modeColumn)) {
            case JointAxes.BY_FORCE -> Spring.force(stiffness, damping);
            case JointAxes.BY_ACCELERATION -> Spring.acceleration(stiffness, damping);
            default -> Spring.RIGID;
        };
    }

    private void setSpeeds(int axisRow, double x, double y, double z) {
        JointEditor editor = editor();
        editor.setFloat(id, axisRow, JointAxes.SPEED, x);
        editor.setFloat(id, axisRow, JointAxes.SPEED + 1, y);
        editor.setFloat(id, axisRow, JointAxes.SPEED + 2, z);
    }

    private void setSpring(int axisRow, int column, double stiffness, double damping) {
        editor().setFloat(id, axisRow, column, stiffness);
        editor().setFloat(id, axisRow, column + 1, damping);
    }

    private Vector3d anchor(int side, Vector3d out) {
        int body = table.body(row(), side);
        Vec3 anchor = table.getPoint(id, Joints.ANCHOR + 3 * side, world.linear);
        if (side == 0 && type() == JointType.PATH) {
            Vec3 center = body == Table.NONE ? anchor : world.engine.state.bodies.getPoint(body, Bodies.CENTER, anchor);
            return Joml.write(world.engine.jointFrames.armOfA(id, world.angular).add(center), out);
        }
        return Joml.write(
                body == Table.NONE ? anchor : anchor.transform(world.engine.state.bodies.pose(body, world.pose)), out);
    }

    /** For a restore, which then puts it in that row. */
    void relabel(int newId) {
        id = newId;
    }

    boolean belongsTo(World owner) {
        return owner == world;
    }
}
