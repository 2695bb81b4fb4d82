package dev.firn.physics;

import dev.firn.physics.engine.BodyEditor;
import dev.firn.physics.engine.MotionEditor;
import dev.firn.physics.engine.PartEditor;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Joints;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Require;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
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
 *
 * <pre>{@code
 * Body crate = world.add(BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).at(0, 4, 0).mass(20));
 * crate.applyImpulse(40, 0, 0); // 2 m/s along X
 * world.step();
 * Vector3d where = crate.position(new Vector3d());
 * }</pre>
 */
public final class Body {
    private final World world;
    private final Bodies table;
    private int id;
    private @Nullable Object userObject;
    private @Nullable Vehicle vehicle;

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

    /** The vehicle that it is the chassis of, or null. It allocates the first time. */
    public @Nullable Vehicle vehicle() {
        if (table.getInt(row(), Bodies.VEHICLE) == Table.NONE) {
            return null;
        }
        vehicle = vehicle == null ? new Vehicle(world, this) : vehicle;
        return vehicle;
    }

    /** What moves it. */
    public BodyType type() {
        return is(Bodies.DYNAMIC) ? BodyType.DYNAMIC : is(Bodies.STATIC) ? BodyType.STATIC : BodyType.KINEMATIC;
    }

    /** A new list of its parts, as they were given, in the order of their {@linkplain #part ids}. */
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        Colliders colliders = colliders();
        for (int collider = colliders.firstOf(row()); collider != Table.NONE; collider = colliders.next(collider)) {
            parts.add(world.partOf(collider));
        }
        return parts;
    }

    /** How many parts it has, which may be none. */
    public int partCount() {
        return world.engine.state.compounds.partCount(row());
    }

    /**
     * The part with this id. The parts that it was made with have their places in that list, and each one added later has the next number. An id
     * lasts as long as its part, and is not used again until {@link #setParts}.
     */
    public Part part(int partId) {
        return world.partOf(collider(partId));
    }

    /** Whether it has a part with this id. */
    public boolean hasPart(int partId) {
        return world.engine.state.compounds.colliderOf(row(), partId) != Table.NONE;
    }

    /** The least id of its parts, or −1: {@code for (int id = body.firstPart(); id >= 0; id = body.nextPart(id))}. */
    public int firstPart() {
        return idOf(colliders().firstOf(row()));
    }

    /** The next id after that of one of its parts, or −1. */
    public int nextPart(int partId) {
        return idOf(colliders().next(collider(partId)));
    }

    /** A number that changes when its parts or cells do, and comes back with a restore, so that a renderer knows when to rebuild. */
    public int revision() {
        return table.getInt(row(), Bodies.REVISION);
    }

    /** A new handle to the cells of part 0. */
    public BlockGrid grid() {
        return grid(0);
    }

    /** A new handle to the cells of a part, which must be a {@linkplain Shapes#grid grid}. */
    public BlockGrid grid(int partId) {
        if (part(partId).shape().type() != ShapeType.GRID) {
            throw Require.refusal(
                    "part " + partId, "a grid", part(partId).shape().toString());
        }
        return new BlockGrid(world, this, partId);
    }

    /** How many joints it has. */
    public int jointCount() {
        return table.getInt(row(), Bodies.JOINTS);
    }

    /** A new list of its joints, in id order. */
    public List<Joint> joints() {
        List<Joint> list = new ArrayList<>();
        Joints joints = world.engine.state.joints;
        for (int edge = joints.firstEdgeOf(row()); edge != Table.NONE; edge = joints.nextEdge(edge)) {
            list.add(world.jointOf(Joints.jointOf(edge)));
        }
        list.sort(Comparator.comparingInt(Joint::id));
        return list;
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

    /** Writes where a point of its own frame is in the world, and returns {@code out}, which may be the point. */
    public Vec3 toWorld(Vec3 local, Vec3 out) {
        Require.notNull("local", local);
        int row = row();
        return out.set(
                BodyPoints.toWorld(table, row, local.x, local.y, local.z, 0),
                BodyPoints.toWorld(table, row, local.x, local.y, local.z, 1),
                BodyPoints.toWorld(table, row, local.x, local.y, local.z, 2));
    }

    /** See {@link #toWorld(Vec3, Vec3)}. */
    public Vector3d toWorld(Vector3dc local, Vector3d out) {
        Require.notNull("local", local);
        int row = row();
        return out.set(
                BodyPoints.toWorld(table, row, local.x(), local.y(), local.z(), 0),
                BodyPoints.toWorld(table, row, local.x(), local.y(), local.z(), 1),
                BodyPoints.toWorld(table, row, local.x(), local.y(), local.z(), 2));
    }

    /** Writes where a point of the world is in its own frame, and returns {@code out}, which may be the point. */
    public Vec3 toLocal(Vec3 point, Vec3 out) {
        Require.notNull("point", point);
        int row = row();
        return out.set(
                BodyPoints.toLocal(table, row, point.x, point.y, point.z, 0),
                BodyPoints.toLocal(table, row, point.x, point.y, point.z, 1),
                BodyPoints.toLocal(table, row, point.x, point.y, point.z, 2));
    }

    /** See {@link #toLocal(Vec3, Vec3)}. */
    public Vector3d toLocal(Vector3dc point, Vector3d out) {
        Require.notNull("point", point);
        int row = row();
        return out.set(
                BodyPoints.toLocal(table, row, point.x(), point.y(), point.z(), 0),
                BodyPoints.toLocal(table, row, point.x(), point.y(), point.z(), 1),
                BodyPoints.toLocal(table, row, point.x(), point.y(), point.z(), 2));
    }

    /** Writes the velocity of whatever of it is at a point of the world, in m/s, and returns {@code out}, which may be the point. */
    public Vec3 velocityAt(Vec3 point, Vec3 out) {
        Require.notNull("point", point);
        int row = row();
        return out.set(
                BodyPoints.velocityAt(table, row, point.x, point.y, point.z, 0),
                BodyPoints.velocityAt(table, row, point.x, point.y, point.z, 1),
                BodyPoints.velocityAt(table, row, point.x, point.y, point.z, 2));
    }

    /** See {@link #velocityAt(Vec3, Vec3)}. */
    public Vector3d velocityAt(Vector3dc point, Vector3d out) {
        Require.notNull("point", point);
        int row = row();
        return out.set(
                BodyPoints.velocityAt(table, row, point.x(), point.y(), point.z(), 0),
                BodyPoints.velocityAt(table, row, point.x(), point.y(), point.z(), 1),
                BodyPoints.velocityAt(table, row, point.x(), point.y(), point.z(), 2));
    }

    /**
     * Writes the corners of a box along the world's axes that holds all its parts, sensors too. It looks at every part. With none, both are its origin.
     */
    public void bounds(Vec3 min, Vec3 max) {
        Require.notNull("min", min);
        Require.notNull("max", max);
        Aabb all = colliders().boundsOfBody(row(), world.bounds, world.partBounds, world.pose, world.partPose);
        min.set(all.min);
        max.set(all.max);
    }

    /** See {@link #bounds(Vec3, Vec3)}. */
    public void bounds(Vector3d min, Vector3d max) {
        bounds(world.linear, world.angular);
        Joml.write(world.linear, min);
        Joml.write(world.angular, max);
    }

    /** Writes its centre of mass in its own frame, and returns {@code out}. */
    public Vector3f localCenterOfMass(Vector3f out) {
        return Joml.vector(table, row(), Bodies.MASS_CENTER, out);
    }

    /** See {@link #localCenterOfMass(Vector3f)}. */
    public Vec3 localCenterOfMass(Vec3 out) {
        return table.getVector(row(), Bodies.MASS_CENTER, out);
    }

    /** Writes the force that has been applied for the next tick, in newtons, and returns {@code out}. */
    public Vector3f appliedForce(Vector3f out) {
        return Joml.vector(table, row(), Bodies.FORCE, out);
    }

    /** See {@link #appliedForce(Vector3f)}. */
    public Vec3 appliedForce(Vec3 out) {
        return table.getVector(row(), Bodies.FORCE, out);
    }

    /** Writes the torque that has been applied for the next tick, in N·m, and returns {@code out}. */
    public Vector3f appliedTorque(Vector3f out) {
        return Joml.vector(table, row(), Bodies.TORQUE, out);
    }

    /** See {@link #appliedTorque(Vector3f)}. */
    public Vec3 appliedTorque(Vec3 out) {
        return table.getVector(row(), Bodies.TORQUE, out);
    }

    /** Writes its {@link BodyDef#surfaceVelocity}, and returns {@code out}. */
    public Vector3f surfaceVelocity(Vector3f out) {
        return Joml.vector(table, row(), Bodies.SURFACE_VELOCITY, out);
    }

    /** See {@link #surfaceVelocity(Vector3f)}. */
    public Vec3 surfaceVelocity(Vec3 out) {
        return table.getVector(row(), Bodies.SURFACE_VELOCITY, out);
    }

    /** Writes its inertia tensor about its centre of mass, in its own frame, and returns {@code out}. */
    public Matrix3d inertia(Matrix3d out) {
        return Joml.symmetric(table, row(), Bodies.INERTIA, out);
    }

    /** See {@link BodyDef#density}. */
    public float density() {
        return table.getFloat(row(), Bodies.DENSITY);
    }

    /** See {@link BodyDef#friction}. */
    public float friction() {
        return table.getFloat(row(), Bodies.FRICTION);
    }

    /** See {@link BodyDef#restitution}. */
    public float restitution() {
        return table.getFloat(row(), Bodies.RESTITUTION);
    }

    /** See {@link BodyDef#rollingResistance}. */
    public float rollingResistance() {
        return table.getFloat(row(), Bodies.ROLLING);
    }

    /** See {@link BodyDef#linearDamping}. */
    public float linearDamping() {
        return table.getFloat(row(), Bodies.LINEAR_DAMPING);
    }

    /** See {@link BodyDef#angularDamping}. */
    public float angularDamping() {
        return table.getFloat(row(), Bodies.ANGULAR_DAMPING);
    }

    /** See {@link BodyDef#gravityScale}. */
    public float gravityScale() {
        return table.getFloat(row(), Bodies.GRAVITY_SCALE);
    }

    /** See {@link BodyDef#layer}. */
    public int layer() {
        return table.getInt(row(), Bodies.LAYER);
    }

    /** See {@link BodyDef#mask}. */
    public int mask() {
        return table.getInt(row(), Bodies.MASK);
    }

    /** See {@link BodyDef#bullet}. */
    public boolean isBullet() {
        return is(Bodies.BULLET);
    }

    /** See {@link BodyDef#allowSleep}. */
    public boolean allowsSleep() {
        return is(Bodies.MAY_SLEEP);
    }

    /** See {@link BodyDef#placedByHand}. */
    public boolean isPlacedByHand() {
        return is(Bodies.PLACED_BY_HAND);
    }

    /** See {@link BodyDef#gyroscopic}. */
    public boolean isGyroscopic() {
        return is(Bodies.GYROSCOPIC);
    }

    /** See {@link BodyDef#modifiesContacts}. */
    public boolean modifiesContacts() {
        return is(Bodies.MODIFIES_CONTACTS);
    }

    /** See {@link BodyDef#lock}. */
    public boolean isLocked(AxisLock lock) {
        Require.notNull("lock", lock);
        return is(lock.flag());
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

    /** Whether the part with this id is a sensor. */
    public boolean isSensor(int part) {
        return colliders().isSensor(collider(part));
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
        Require.notNull("position", position);
        setPosition(position.x(), position.y(), position.z());
    }

    /** See {@link #setPosition(Vector3dc)}. */
    public void setPosition(Vec3 position) {
        Require.notNull("position", position);
        setPosition(position.x, position.y, position.z);
    }

    /** Turns it at once about its origin, to this quaternion, which is normalised. */
    public void setRotation(double x, double y, double z, double w) {
        MotionEditor motion = motion();
        Require.rotation("rotation", x, y, z, w, table.pose(id, world.pose).rotation);
        motion.teleport(id, world.pose);
    }

    /** See {@link #setRotation(double, double, double, double)}. */
    public void setRotation(Quaternionfc rotation) {
        Require.notNull("rotation", rotation);
        setRotation(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** See {@link #setRotation(Quaternionfc)}. */
    public void setRotation(Quat rotation) {
        Require.notNull("rotation", rotation);
        setRotation(rotation.x, rotation.y, rotation.z, rotation.w);
    }

    /** Sets its position and rotation together. */
    public void teleport(Vector3dc position, Quaternionfc rotation) {
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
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

    /** See {@link #teleport(Vector3dc, Quaternionfc)}. */
    public void teleport(Vec3 position, Quat rotation) {
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        motion().teleport(id, pose(position.x, position.y, position.z, rotation.x, rotation.y, rotation.z, rotation.w));
    }

    /**
     * Sets its pose and velocities to a server's, between ticks. Unlike a teleport it leaves the pose before the last tick, so a {@linkplain
     * World#readTransforms blend} leads smoothly to the new one. It does not put off sleep, and a sleeper wakes only if these velocities are over its
     * {@link BodyDef#sleepSpeed}. See also {@link BodyStates}.
     */
    public void correct(Vector3dc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc angularVelocity) {
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("velocity", velocity);
        Require.notNull("angularVelocity", angularVelocity);
        row();
        world.engine
                .corrections()
                .correct(
                        id,
                        pose(
                                position.x(),
                                position.y(),
                                position.z(),
                                rotation.x(),
                                rotation.y(),
                                rotation.z(),
                                rotation.w()),
                        linear("velocity", velocity.x(), velocity.y(), velocity.z()),
                        angular("angularVelocity", angularVelocity.x(), angularVelocity.y(), angularVelocity.z()));
    }

    /** See {@link #correct(Vector3dc, Quaternionfc, Vector3fc, Vector3fc)}. */
    public void correct(Vec3 position, Quat rotation, Vec3 velocity, Vec3 angularVelocity) {
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("velocity", velocity);
        Require.notNull("angularVelocity", angularVelocity);
        row();
        world.engine
                .corrections()
                .correct(
                        id,
                        pose(position.x, position.y, position.z, rotation.x, rotation.y, rotation.z, rotation.w),
                        linear("velocity", velocity.x, velocity.y, velocity.z),
                        angular("angularVelocity", angularVelocity.x, angularVelocity.y, angularVelocity.z));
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
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        moveTo(position.x(), position.y(), position.z(), rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** See {@link #moveTo(Vector3dc, Quaternionfc)}. */
    public void moveTo(Vec3 position, Quat rotation) {
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        moveTo(position.x, position.y, position.z, rotation.x, rotation.y, rotation.z, rotation.w);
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
        Require.notNull("velocity", velocity);
        setVelocity(velocity.x(), velocity.y(), velocity.z());
    }

    /** See {@link #setVelocity(Vector3fc)}. */
    public void setVelocity(Vec3 velocity) {
        Require.notNull("velocity", velocity);
        setVelocity(velocity.x, velocity.y, velocity.z);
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
        Require.notNull("angularVelocity", angularVelocity);
        setAngularVelocity(angularVelocity.x(), angularVelocity.y(), angularVelocity.z());
    }

    /** See {@link #setAngularVelocity(Vector3fc)}. */
    public void setAngularVelocity(Vec3 angularVelocity) {
        Require.notNull("angularVelocity", angularVelocity);
        setAngularVelocity(angularVelocity.x, angularVelocity.y, angularVelocity.z);
    }

    /** Applies an impulse through its centre of mass, in N·s. Only a dynamic body feels impulses and forces. */
    public void applyImpulse(double x, double y, double z) {
        motion().applyImpulse(id, linear("impulse", x, y, z), world.angular.zero());
    }

    /** See {@link #applyImpulse(double, double, double)}. */
    public void applyImpulse(Vector3fc impulse) {
        Require.notNull("impulse", impulse);
        applyImpulse(impulse.x(), impulse.y(), impulse.z());
    }

    /** See {@link #applyImpulse(Vector3fc)}. */
    public void applyImpulse(Vec3 impulse) {
        Require.notNull("impulse", impulse);
        applyImpulse(impulse.x, impulse.y, impulse.z);
    }

    /** Applies an impulse, in N·s, at a point in the world. */
    public void applyImpulseAt(double x, double y, double z, double pointX, double pointY, double pointZ) {
        MotionEditor motion = motion();
        Vec3 impulse = linear("impulse", x, y, z);
        motion.applyImpulse(id, impulse, motion.momentOf(id, impulse, angular("point", pointX, pointY, pointZ)));
    }

    /** Applies an impulse, in N·s, at a point in the world. */
    public void applyImpulseAt(Vector3fc impulse, Vector3dc point) {
        Require.notNull("impulse", impulse);
        Require.notNull("point", point);
        applyImpulseAt(impulse.x(), impulse.y(), impulse.z(), point.x(), point.y(), point.z());
    }

    /** See {@link #applyImpulseAt(Vector3fc, Vector3dc)}. */
    public void applyImpulseAt(Vec3 impulse, Vec3 point) {
        Require.notNull("impulse", impulse);
        Require.notNull("point", point);
        applyImpulseAt(impulse.x, impulse.y, impulse.z, point.x, point.y, point.z);
    }

    /** Applies an angular impulse, in N·m·s. */
    public void applyAngularImpulse(double x, double y, double z) {
        motion().applyImpulse(id, world.linear.zero(), angular("impulse", x, y, z));
    }

    /** Applies an angular impulse, in N·m·s. */
    public void applyAngularImpulse(Vector3fc impulse) {
        Require.notNull("impulse", impulse);
        applyAngularImpulse(impulse.x(), impulse.y(), impulse.z());
    }

    /** See {@link #applyAngularImpulse(Vector3fc)}. */
    public void applyAngularImpulse(Vec3 impulse) {
        Require.notNull("impulse", impulse);
        applyAngularImpulse(impulse.x, impulse.y, impulse.z);
    }

    /** Adds a force through its centre of mass, in newtons, for the whole of the next tick. */
    public void applyForce(double x, double y, double z) {
        motion().applyForce(id, linear("force", x, y, z), world.angular.zero());
    }

    /** See {@link #applyForce(double, double, double)}. */
    public void applyForce(Vector3fc force) {
        Require.notNull("force", force);
        applyForce(force.x(), force.y(), force.z());
    }

    /** See {@link #applyForce(Vector3fc)}. */
    public void applyForce(Vec3 force) {
        Require.notNull("force", force);
        applyForce(force.x, force.y, force.z);
    }

    /** Adds a force, in newtons, at a point in the world, for the whole of the next tick. */
    public void applyForceAt(double x, double y, double z, double pointX, double pointY, double pointZ) {
        MotionEditor motion = motion();
        Vec3 force = linear("force", x, y, z);
        motion.applyForce(id, force, motion.momentOf(id, force, angular("point", pointX, pointY, pointZ)));
    }

    /** Adds a force, in newtons, at a point in the world, for the whole of the next tick. */
    public void applyForceAt(Vector3fc force, Vector3dc point) {
        Require.notNull("force", force);
        Require.notNull("point", point);
        applyForceAt(force.x(), force.y(), force.z(), point.x(), point.y(), point.z());
    }

    /** See {@link #applyForceAt(Vector3fc, Vector3dc)}. */
    public void applyForceAt(Vec3 force, Vec3 point) {
        Require.notNull("force", force);
        Require.notNull("point", point);
        applyForceAt(force.x, force.y, force.z, point.x, point.y, point.z);
    }

    /** Adds a torque, in N·m, for the whole of the next tick. */
    public void applyTorque(double x, double y, double z) {
        motion().applyForce(id, world.linear.zero(), angular("torque", x, y, z));
    }

    /** Adds a torque, in N·m, for the whole of the next tick. */
    public void applyTorque(Vector3fc torque) {
        Require.notNull("torque", torque);
        applyTorque(torque.x(), torque.y(), torque.z());
    }

    /** See {@link #applyTorque(Vector3fc)}. */
    public void applyTorque(Vec3 torque) {
        Require.notNull("torque", torque);
        applyTorque(torque.x, torque.y, torque.z);
    }

    /** Wakes its island. For a body that is not dynamic, that means the islands that touch it. */
    public void wake() {
        motion().wake(id);
    }

    /**
     * Stops it and puts it to sleep at once, with its island if it is dynamic. One that was just added stays asleep on what it touches, unless that is
     * awake.
     */
    public void sleep() {
        row();
        world.engine.corrections().sleep(id);
    }

    /** A disabled body keeps its id, pose and velocity, but neither moves nor meets anything, and costs nothing. */
    public void setEnabled(boolean enabled) {
        editor().setEnabled(id, enabled);
    }

    /** Changes what moves it. It keeps its velocity, unless it becomes static. Its contacts end, and begin afresh. */
    public void setType(BodyType type) {
        Require.notNull("type", type);
        editor().setType(id, type.flag());
    }

    /** Replaces its parts with one shape. See {@link #setParts}. */
    public void setShape(Shape shape) {
        Require.notNull("shape", shape);
        setParts(List.of(Part.of(shape)));
    }

    /**
     * Replaces its parts, and allocates. Its origin stays put, and its mass, centre and inertia follow the new parts,
     * except for those that you gave. Its contacts end, and begin afresh.
     */
    public void setParts(List<Part> parts) {
        Require.notNull("parts", parts);
        editor().setParts(id, Part.specs(parts));
    }

    /**
     * Adds a part, and returns its id. Like the other edits of one part, it leaves the rest with their contacts, and wakes only what the part touches.
     * Its mass, centre and inertia follow, except for those that you gave, and every point keeps its velocity.
     */
    public int addPart(Part part) {
        Require.notNull("part", part);
        return partEditor().add(id, part.spec());
    }

    /** Removes a part, and ends its contacts. A body without parts meets nothing, and keeps its last mass and its joints. */
    public void removePart(int partId) {
        partEditor().remove(collider(partId));
    }

    /**
     * Replaces a part, under the same id. With the same shape it keeps its contacts, and a grid its cells, so this is how to move a part or give it
     * another material or filter: {@code body.setPart(id, body.part(id).friction(0.1))}. From one convex shape to another it stays in the sensors that it is in.
     */
    public void setPart(int partId, Part part) {
        partEditor().replace(collider(partId), part.spec());
    }

    /** Sets its {@link BodyDef#centerOfMass}. Every point keeps its velocity. */
    public void setCenterOfMass(double x, double y, double z) {
        editor().setCenterOfMass(id, linear("centerOfMass", x, y, z));
    }

    /** See {@link #setCenterOfMass(double, double, double)}. */
    public void setCenterOfMass(Vector3dc center) {
        Require.notNull("center", center);
        setCenterOfMass(center.x(), center.y(), center.z());
    }

    /** See {@link #setCenterOfMass(Vector3dc)}. */
    public void setCenterOfMass(Vec3 center) {
        Require.notNull("center", center);
        setCenterOfMass(center.x, center.y, center.z);
    }

    /** Sets its moments of {@link BodyDef#inertia(double, double, double) inertia}, and allocates. It keeps its angular velocity. */
    public void setInertia(double xx, double yy, double zz) {
        editor().setInertia(id, BodyDef.checkedInertia(new Mat3().setDiagonal(xx, yy, zz)));
    }

    /** Sets its whole {@link BodyDef#inertia(Matrix3dc) inertia} tensor, and allocates. */
    public void setInertia(Matrix3dc tensor) {
        Require.notNull("tensor", tensor);
        editor().setInertia(id, BodyDef.checkedInertia(BodyDef.symmetric(tensor)));
    }

    /** Makes all its parts sensors, or solid. Its contacts end, and begin afresh. */
    public void setSensor(boolean sensor) {
        editor().setSensor(id, sensor);
    }

    /** Asks the world's {@link PairFilter} about its pairs again: those that it now refuses end at once, and those that it now allows are found in the next tick. */
    public void refilter() {
        editor().askFilterAgain(id);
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

    /** See {@link BodyDef#surfaceVelocity}. */
    public void setSurfaceVelocity(Vector3fc velocity) {
        Require.notNull("velocity", velocity);
        setSurfaceVelocity(velocity.x(), velocity.y(), velocity.z());
    }

    /** See {@link #setSurfaceVelocity(Vector3fc)}. */
    public void setSurfaceVelocity(Vec3 velocity) {
        Require.notNull("velocity", velocity);
        setSurfaceVelocity(velocity.x, velocity.y, velocity.z);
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
        Require.notNull("locks", locks);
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

    private Colliders colliders() {
        return world.engine.state.colliders;
    }

    private int collider(int partId) {
        int collider = world.engine.state.compounds.colliderOf(row(), partId);
        if (collider == Table.NONE) {
            throw Require.refusal(
                    "part", "the id of one of the " + partCount() + " parts of " + this, Integer.toString(partId));
        }
        return collider;
    }

    private int idOf(int collider) {
        return collider == Table.NONE ? Table.NONE : colliders().getInt(collider, Colliders.PART_ID);
    }

    private PartEditor partEditor() {
        row();
        return world.engine.partEditor();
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

    /** Of its solid parts, in its own frame. */
    Aabb localBounds() {
        Aabb all = new Aabb().clear();
        for (int collider = colliders().firstOf(row());
                collider != Table.NONE;
                collider = colliders().next(collider)) {
            if (!colliders().isSensor(collider)) {
                colliders()
                        .geometry(collider)
                        .bounds(colliders().localPose(collider, world.partPose), world.partBounds);
                all.include(world.partBounds);
            }
        }
        return all;
    }

    /** For a restore, which then puts it in that row. */
    void relabel(int newId) {
        id = newId;
    }

    boolean belongsTo(World owner) {
        return owner == world;
    }
}
