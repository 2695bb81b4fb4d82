package dev.firn.physics;

import dev.firn.physics.engine.BodyEditor;
import dev.firn.physics.engine.MotionEditor;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.support.Require;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A handle to a body in a {@link World}. Vectors are in world axes, and no method allocates unless it says so.
 *
 * <p>A change wakes the body and whatever it touches. A bad argument throws {@link IllegalArgumentException} and changes
 * nothing. Once the body is removed, or the world is restored to a time before it was added, everything but {@link
 * #id}, {@link #isValid} and the user object throws {@link IllegalStateException}; restoring a snapshot that has the
 * body makes the handle good again.
 */
public final class Body {
    private final World world;
    private final Bodies table;
    private final int id;
    private @Nullable Object userObject;

    Body(World world, int id, @Nullable Object userObject) {
        this.world = world;
        table = world.engine.state.bodies;
        this.id = id;
        this.userObject = userObject;
    }

    /** A small number that is the same on every machine that made the same calls. A removed body's id is reused. */
    public int id() {
        return id;
    }

    /** Whether the body is in its world now. */
    public boolean isValid() {
        return id < table.rows() && table.getRef(id, Bodies.HANDLE) == this;
    }

    /** Whatever you attached. */
    public @Nullable Object userObject() {
        return userObject;
    }

    /** Attaches anything of yours. It belongs to the handle, so a restore does not change it. */
    public void setUserObject(@Nullable Object userObject) {
        this.userObject = userObject;
    }

    /** What moves it. */
    public BodyType type() {
        return is(Bodies.DYNAMIC) ? BodyType.DYNAMIC : is(Bodies.STATIC) ? BodyType.STATIC : BodyType.KINEMATIC;
    }

    /** A new list of its parts, as they were given; events name a part by its index here. */
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        Colliders colliders = world.engine.state.colliders;
        for (int collider = colliders.firstOf(row()); collider != Table.NONE; collider = colliders.next(collider)) {
            parts.add(world.partOf(collider));
        }
        return parts;
    }

    /** The x of its origin, in metres. */
    public double x() {
        return coordinate(0);
    }

    /** The y of its origin, in metres. */
    public double y() {
        return coordinate(1);
    }

    /** The z of its origin, in metres. */
    public double z() {
        return coordinate(2);
    }

    /** Writes the position of its origin, and returns {@code out}. */
    public Vector3d position(Vector3d out) {
        return Joml.point(table, row(), Bodies.ORIGIN, out);
    }

    /** See {@link #position(Vector3d)}. */
    public Vec3 position(Vec3 out) {
        return table.getPoint(row(), Bodies.ORIGIN, out);
    }

    /** Writes the position of its origin, rounded to floats, and returns {@code out}. */
    public Vector3f position(Vector3f out) {
        return out.set((float) x(), (float) y(), (float) z());
    }

    /** Writes where its centre of mass is in the world, and returns {@code out}. */
    public Vector3d centerOfMass(Vector3d out) {
        return Joml.point(table, row(), Bodies.CENTER, out);
    }

    /** See {@link #centerOfMass(Vector3d)}. */
    public Vec3 centerOfMass(Vec3 out) {
        return table.getPoint(row(), Bodies.CENTER, out);
    }

    /** Writes its rotation, and returns {@code out}. */
    public Quaternionf rotation(Quaternionf out) {
        return Joml.rotation(table, row(), Bodies.ROTATION, out);
    }

    /** See {@link #rotation(Quaternionf)}. */
    public Quat rotation(Quat out) {
        return table.getRotation(row(), Bodies.ROTATION, out);
    }

    /** Writes its rotation as x, y, z, w to the start of {@code out}, and returns that. */
    public float[] rotation(float[] out) {
        return read(Bodies.ROTATION, 4, out);
    }

    /** Writes the velocity of its centre of mass, in m/s, and returns {@code out}. */
    public Vector3f velocity(Vector3f out) {
        return Joml.vector(table, row(), Bodies.VELOCITY, out);
    }

    /** See {@link #velocity(Vector3f)}. */
    public Vec3 velocity(Vec3 out) {
        return table.getVector(row(), Bodies.VELOCITY, out);
    }

    /** Writes the velocity of its centre of mass to the start of {@code out}, and returns that. */
    public float[] velocity(float[] out) {
        return read(Bodies.VELOCITY, 3, out);
    }

    /** Writes its angular velocity, in rad/s, and returns {@code out}. */
    public Vector3f angularVelocity(Vector3f out) {
        return Joml.vector(table, row(), Bodies.ANGULAR_VELOCITY, out);
    }

    /** See {@link #angularVelocity(Vector3f)}. */
    public Vec3 angularVelocity(Vec3 out) {
        return table.getVector(row(), Bodies.ANGULAR_VELOCITY, out);
    }

    /** Writes its angular velocity to the start of {@code out}, and returns that. */
    public float[] angularVelocity(float[] out) {
        return read(Bodies.ANGULAR_VELOCITY, 3, out);
    }

    /** In kilograms; 0 unless it is dynamic. */
    public float mass() {
        return is(Bodies.DYNAMIC) ? table.getFloat(id, Bodies.MASS) : 0;
    }

    /** New mass properties, in its own frame: those that it has whenever it is dynamic. */
    public MassProperties massProperties() {
        MassData data = new MassData();
        data.mass = table.getFloat(row(), Bodies.MASS);
        table.getVector(id, Bodies.MASS_CENTER, data.center);
        table.getSymmetric(id, Bodies.INERTIA, data.inertia);
        return new MassProperties(data);
    }

    /** Whether it could move, but is left out of ticks until something wakes it. */
    public boolean isAsleep() {
        return isEnabled() && !is(Bodies.STATIC) && !table.isAwake(id);
    }

    /**
     * How many steps its island divides a tick into at present: 1, unless a load, an impact or its spin needs more. See {@link
     * WorldSettings#withMaxSteps}.
     */
    public int steps() {
        return is(Bodies.DYNAMIC) ? 1 << table.getInt(id, Bodies.STEP_LEVEL) : 1;
    }

    /** Whether its island is solved to convergence at present, because a load or an impact was too much for the usual sweeps. */
    public boolean isSolvedDirectly() {
        return is(Bodies.DYNAMIC) && table.getInt(id, Bodies.SOLVED_DIRECTLY) != 0;
    }

    /** See {@link #setEnabled}. */
    public boolean isEnabled() {
        return is(Bodies.ENABLED);
    }

    /** Whether its parts are sensors, unless they say otherwise. */
    public boolean isSensor() {
        return is(Bodies.SENSOR);
    }

    /** Whether its sensors are {@link BodyDef#water}. */
    public boolean isWater() {
        return table.getFloat(row(), Bodies.WATER_DENSITY) > 0;
    }

    /** Whether the part at this index in {@link #parts} is a sensor. */
    public boolean isSensor(int part) {
        Colliders colliders = world.engine.state.colliders;
        int index = 0;
        for (int collider = colliders.firstOf(row()); collider != Table.NONE; collider = colliders.next(collider)) {
            if (index++ == part) {
                return colliders.isSensor(collider);
            }
        }
        throw Require.refusal("part", "from 0 to " + (index - 1), Integer.toString(part));
    }

    /** Teleports its origin. It keeps its rotation and velocity, and is not swept on the way. */
    public void setPosition(double x, double y, double z) {
        MotionEditor motion = motion();
        Require.finite("position", x, y, z);
        table.pose(id, world.pose).position.set(x, y, z);
        motion.teleport(id, world.pose);
    }

    /** See {@link #setPosition(double, double, double)}. */
    public void setPosition(Vector3dc position) {
        setPosition(position.x(), position.y(), position.z());
    }

    /** Turns it at once about its origin, to this quaternion, which is normalised. */
    public void setRotation(double x, double y, double z, double w) {
        MotionEditor motion = motion();
        Require.rotation("rotation", x, y, z, w, table.pose(id, world.pose).rotation);
        motion.teleport(id, world.pose);
    }

    /** See {@link #setRotation(double, double, double, double)}. */
    public void setRotation(Quaternionfc rotation) {
        setRotation(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** Sets its position and rotation together. */
    public void teleport(Vector3dc position, Quaternionfc rotation) {
        motion().teleport(
                        id,
                        pose(
                                position.x(),
                                position.y(),
                                position.z(),
                                rotation.x(),
                                rotation.y(),
                                rotation.z(),
                                rotation.w()));
    }

    /**
     * Has a kinematic body reach this pose in the next tick, pushing what is in its way, and stop there.
     *
     * @throws IllegalStateException if it is not kinematic
     */
    public void moveTo(double x, double y, double z, double qx, double qy, double qz, double qw) {
        motion().moveTo(id, pose(x, y, z, qx, qy, qz, qw));
    }

    /** See {@link #moveTo(double, double, double, double, double, double, double)}. */
    public void moveTo(Vector3dc position, Quaternionfc rotation) {
        moveTo(position.x(), position.y(), position.z(), rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /**
     * Sets the velocity of its centre of mass, in m/s, within its locks and the world's speed cap.
     *
     * @throws IllegalStateException if it is static
     */
    public void setVelocity(double x, double y, double z) {
        motion().setVelocity(id, linear("velocity", x, y, z));
    }

    /** See {@link #setVelocity(double, double, double)}. */
    public void setVelocity(Vector3fc velocity) {
        setVelocity(velocity.x(), velocity.y(), velocity.z());
    }

    /**
     * Sets its angular velocity, in rad/s, within its locks and the world's speed cap.
     *
     * @throws IllegalStateException if it is static
     */
    public void setAngularVelocity(double x, double y, double z) {
        motion().setSpin(id, angular("angularVelocity", x, y, z));
    }

    /** See {@link #setAngularVelocity(double, double, double)}. */
    public void setAngularVelocity(Vector3fc angularVelocity) {
        setAngularVelocity(angularVelocity.x(), angularVelocity.y(), angularVelocity.z());
    }

    /** Applies an impulse through its centre of mass, in N·s. Only a dynamic body feels impulses and forces. */
    public void applyImpulse(double x, double y, double z) {
        motion().applyImpulse(id, linear("impulse", x, y, z), world.angular.zero());
    }

    /** See {@link #applyImpulse(double, double, double)}. */
    public void applyImpulse(Vector3fc impulse) {
        applyImpulse(impulse.x(), impulse.y(), impulse.z());
    }

    /** Applies an impulse, in N·s, at a point in the world. */
    public void applyImpulseAt(double x, double y, double z, double pointX, double pointY, double pointZ) {
        MotionEditor motion = motion();
        Vec3 impulse = linear("impulse", x, y, z);
        motion.applyImpulse(id, impulse, motion.momentOf(id, impulse, angular("point", pointX, pointY, pointZ)));
    }

    /** Applies an impulse, in N·s, at a point in the world. */
    public void applyImpulseAt(Vector3fc impulse, Vector3dc point) {
        applyImpulseAt(impulse.x(), impulse.y(), impulse.z(), point.x(), point.y(), point.z());
    }

    /** Applies an angular impulse, in N·m·s. */
    public void applyAngularImpulse(double x, double y, double z) {
        motion().applyImpulse(id, world.linear.zero(), angular("impulse", x, y, z));
    }

    /** Applies an angular impulse, in N·m·s. */
    public void applyAngularImpulse(Vector3fc impulse) {
        applyAngularImpulse(impulse.x(), impulse.y(), impulse.z());
    }

    /** Adds a force through its centre of mass, in newtons, for the whole of the next tick. */
    public void applyForce(double x, double y, double z) {
        motion().applyForce(id, linear("force", x, y, z), world.angular.zero());
    }

    /** See {@link #applyForce(double, double, double)}. */
    public void applyForce(Vector3fc force) {
        applyForce(force.x(), force.y(), force.z());
    }

    /** Adds a force, in newtons, at a point in the world, for the whole of the next tick. */
    public void applyForceAt(double x, double y, double z, double pointX, double pointY, double pointZ) {
        MotionEditor motion = motion();
        Vec3 force = linear("force", x, y, z);
        motion.applyForce(id, force, motion.momentOf(id, force, angular("point", pointX, pointY, pointZ)));
    }

    /** Adds a force, in newtons, at a point in the world, for the whole of the next tick. */
    public void applyForceAt(Vector3fc force, Vector3dc point) {
        applyForceAt(force.x(), force.y(), force.z(), point.x(), point.y(), point.z());
    }

    /** Adds a torque, in N·m, for the whole of the next tick. */
    public void applyTorque(double x, double y, double z) {
        motion().applyForce(id, world.linear.zero(), angular("torque", x, y, z));
    }

    /** Adds a torque, in N·m, for the whole of the next tick. */
    public void applyTorque(Vector3fc torque) {
        applyTorque(torque.x(), torque.y(), torque.z());
    }

    /** Wakes its island. For a body that is not dynamic, that means the islands that touch it. */
    public void wake() {
        motion().wake(id);
    }

    /** A disabled body keeps its id, pose and velocity, but neither moves nor meets anything, and costs nothing. */
    public void setEnabled(boolean enabled) {
        editor().setEnabled(id, enabled);
    }

    /** Changes what moves it. It keeps its velocity, unless it becomes static. Its contacts end, and begin afresh. */
    public void setType(BodyType type) {
        editor().setType(id, type.flag());
    }

    /** Replaces its parts with one shape. See {@link #setParts}. */
    public void setShape(Shape shape) {
        setParts(List.of(Part.of(shape)));
    }

    /**
     * Replaces its parts, and allocates. Its origin stays put, and its mass, centre and inertia follow the new parts,
     * except for those that you gave. Its contacts end, and begin afresh.
     */
    public void setParts(List<Part> parts) {
        editor().setParts(id, Part.specs(parts));
    }

    /** Sets its mass, in kilograms; the inertia scales with it. */
    public void setMass(double mass) {
        editor().setMass(id, mass);
    }

    /** Sets the {@link BodyDef#layer} and {@link BodyDef#mask} of all its parts. */
    public void setFilter(int layer, int mask) {
        editor().setFilter(id, layer, mask);
    }

    /** Sets the {@link BodyDef#friction} of all its parts. */
    public void setFriction(double friction) {
        editor().setMaterial(id, Bodies.FRICTION, Colliders.FRICTION, BodyDef.checkedFriction(friction));
    }

    /** Sets the {@link BodyDef#restitution} of all its parts. */
    public void setRestitution(double restitution) {
        editor().setMaterial(id, Bodies.RESTITUTION, Colliders.RESTITUTION, BodyDef.checkedRestitution(restitution));
    }

    /** Sets the {@link BodyDef#rollingResistance} of all its parts. */
    public void setRollingResistance(double resistance) {
        editor().setMaterial(id, Bodies.ROLLING, Colliders.ROLLING, BodyDef.checkedRolling(resistance));
    }

    /** See {@link BodyDef#surfaceVelocity}. */
    public void setSurfaceVelocity(double x, double y, double z) {
        editor().setSurfaceVelocity(id, linear("surfaceVelocity", x, y, z));
    }

    /** See {@link BodyDef#linearDamping}. */
    public void setLinearDamping(double damping) {
        editor().setNumber(id, Bodies.LINEAR_DAMPING, Require.notNegative("linearDamping", damping));
    }

    /** See {@link BodyDef#angularDamping}. */
    public void setAngularDamping(double damping) {
        editor().setNumber(id, Bodies.ANGULAR_DAMPING, Require.notNegative("angularDamping", damping));
    }

    /** See {@link BodyDef#gravityScale}. */
    public void setGravityScale(double scale) {
        editor().setNumber(id, Bodies.GRAVITY_SCALE, Require.finite("gravityScale", scale));
    }

    /** See {@link BodyDef#lock}. */
    public void setLocks(AxisLock... locks) {
        editor().setLocks(id, AxisLock.flags(locks));
    }

    /** See {@link BodyDef#bullet}. */
    public void setBullet(boolean bullet) {
        editor().setFlag(id, Bodies.BULLET, bullet);
    }

    /** See {@link BodyDef#allowSleep}. */
    public void setAllowSleep(boolean allowSleep) {
        editor().setFlag(id, Bodies.MAY_SLEEP, allowSleep);
    }

    /** See {@link BodyDef#placedByHand}. */
    public void setPlacedByHand(boolean placedByHand) {
        editor().setFlag(id, Bodies.PLACED_BY_HAND, placedByHand);
    }

    @Override
    public String toString() {
        return "body " + id + (isValid() ? "" : " (removed)");
    }

    /** Its id, once it is known to be a valid body of that world. */
    int rowIn(World owner) {
        if (owner != world) {
            throw new IllegalArgumentException(this + " belongs to another world");
        }
        return row();
    }

    private int row() {
        if (!isValid()) {
            throw new IllegalStateException(
                    "body " + id + " was removed from its world, or was added after the snapshot that was restored");
        }
        return id;
    }

    private boolean is(int flag) {
        return table.is(row(), flag);
    }

    private double coordinate(int axis) {
        return table.getDouble(row(), Bodies.ORIGIN + axis);
    }

    private float[] read(int column, int count, float[] out) {
        Require.within("the length of out", out.length, count, Integer.MAX_VALUE);
        System.arraycopy(table.floats, row() * table.floatStride + column, out, 0, count);
        return out;
    }

    private MotionEditor motion() {
        row();
        return world.engine.motionEditor();
    }

    private BodyEditor editor() {
        row();
        return world.engine.bodyEditor();
    }

    private Vec3 linear(String name, double x, double y, double z) {
        Require.finite(name, x, y, z);
        return world.linear.set(x, y, z);
    }

    private Vec3 angular(String name, double x, double y, double z) {
        Require.finite(name, x, y, z);
        return world.angular.set(x, y, z);
    }

    private Transform pose(double x, double y, double z, double qx, double qy, double qz, double qw) {
        Require.finite("position", x, y, z);
        Require.rotation("rotation", qx, qy, qz, qw, world.pose.rotation);
        world.pose.position.set(x, y, z);
        return world.pose;
    }
}
