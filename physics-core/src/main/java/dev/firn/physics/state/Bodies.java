package dev.firn.physics.state;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.HandlePool;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;

/** Every body, by id. Vectors are in world axes unless they say otherwise. */
public final class Bodies extends HandlePool {
    private static final Layout LAYOUT = new Layout("body");

    public static final int FLAGS = LAYOUT.ints("flags", 1);
    /** The place in {@link #awake}, or {@code NONE}. */
    public static final int AWAKE_PLACE = LAYOUT.ints("awake", 1);

    public static final int FIRST_COLLIDER = LAYOUT.ints("first collider", 1);
    /** The head of the list of its colliders that have contacts. */
    public static final int FIRST_PAIRED_COLLIDER = LAYOUT.ints("first paired collider", 1);
    /** Its row in {@link Compounds}, or {@code NONE} if it has only ever had its one collider. */
    public static final int COMPOUND = LAYOUT.ints("compound", 1);

    public static final int ISLAND = LAYOUT.ints("island", 1);
    public static final int PREVIOUS_IN_ISLAND = LAYOUT.ints("previous in island", 1);
    public static final int NEXT_IN_ISLAND = LAYOUT.ints("next in island", 1);
    /** A bit for each colour that already holds a constraint on this body. */
    public static final int COLOURS = LAYOUT.ints("colours", 1);
    /** How many constraints act on it. */
    public static final int CONSTRAINT_COUNT = LAYOUT.ints("links", 1);

    /** How many of those are joints. One to a disabled body is not. */
    public static final int LINKED_JOINTS = LAYOUT.ints("linked joints", 1);

    public static final int JOINTS = LAYOUT.ints("joints", 1);
    public static final int FIRST_JOINT_EDGE = LAYOUT.ints("first joint edge", 1);

    /** Its row in {@link Vehicles}, or {@code NONE}. */
    public static final int VEHICLE = LAYOUT.ints("vehicle", 1);

    /** The head of the list of the wheels that stand on it while it is dynamic, and its length. */
    public static final int FIRST_WHEEL_ON = LAYOUT.ints("first wheel on it", 1);

    public static final int WHEELS_ON = LAYOUT.ints("wheels on it", 1);

    public static final int REST_TICKS = LAYOUT.ints("ticks at rest", 1);
    /** Its place among the kinematic bodies that have a target, or {@code NONE}. */
    public static final int TARGET_PLACE = LAYOUT.ints("steered", 1);

    /** The level of {@link Step} that it takes next. */
    public static final int STEP_LEVEL = LAYOUT.ints("step level", 1);
    /** The level at which sweeps would bear its island's lasting load. */
    public static final int LOAD_LEVEL = LAYOUT.ints("load level", 1);
    /** The coarsest level that the lasting errors of its own constraints allow. */
    public static final int FLOOR_LEVEL = LAYOUT.ints("floor level", 1);
    /** Its velocity is older than its position by half a substep of this level. */
    public static final int LAG_LEVEL = LAYOUT.ints("lag level", 1);
    /** 1 if its last step was solved directly. */
    public static final int SOLVED_DIRECTLY = LAYOUT.ints("solved directly", 1);
    /** 1 if no constraint pushed it in its last substep. */
    public static final int IN_FLIGHT = LAYOUT.ints("in flight", 1);

    /** A hash of the edits that its parts and cells have had. */
    public static final int REVISION = LAYOUT.ints("revision", 1);

    public static final int IGNORED_PAIRS = LAYOUT.ints("ignored pairs", 1);
    /** What a part gets if it names no layer of its own; likewise for the mask and the material. */
    public static final int LAYER = LAYOUT.ints("layer", 1);

    public static final int MASK = LAYOUT.ints("mask", 1);
    public static final int MIXING = LAYOUT.ints("combine rules", 1);

    /** The centre of mass. */
    public static final int CENTER = LAYOUT.doubles("centre of mass", 3);

    public static final int ORIGIN = LAYOUT.doubles("position", 3);
    public static final int PREVIOUS_ORIGIN = LAYOUT.doubles("previous position", 3);
    public static final int TARGET_ORIGIN = LAYOUT.doubles("target position", 3);

    public static final int ROTATION = LAYOUT.floats("rotation", 4);
    /** The angular velocity follows it, so the two can be read as one run of six. */
    public static final int VELOCITY = LAYOUT.floats("velocity", 3);

    public static final int ANGULAR_VELOCITY = LAYOUT.floats("angular velocity", 3);
    /** The point that the body turns about, in its own frame. */
    public static final int LOCAL_CENTER = LAYOUT.floats("local centre", 3);
    /** The inner radius of its thinnest part. */
    public static final int INNER_RADIUS = LAYOUT.floats("inner radius", 1);
    /** The furthest that any part reaches from the centre. */
    public static final int OUTER_RADIUS = LAYOUT.floats("outer radius", 1);

    /** How much further its surface can move before one of its colliders might leave its fat AABB. */
    public static final int AABB_SLACK = LAYOUT.floats("slack in bounds", 1);

    public static final int FORCE = LAYOUT.floats("force", 3);
    public static final int TORQUE = LAYOUT.floats("torque", 3);
    /** The mass that it has while it is dynamic; likewise for the inertia, which is in its own frame. */
    public static final int MASS = LAYOUT.floats("mass", 1);

    public static final int INERTIA = LAYOUT.floats("inertia", 6);
    public static final int INVERSE_INERTIA = LAYOUT.floats("inverse inertia", 6);
    public static final int LINEAR_DAMPING = LAYOUT.floats("linear damping", 1);
    public static final int ANGULAR_DAMPING = LAYOUT.floats("angular damping", 1);
    public static final int GRAVITY_SCALE = LAYOUT.floats("gravity scale", 1);
    public static final int PREVIOUS_ROTATION = LAYOUT.floats("previous rotation", 4);
    /** In m/s; negative if it follows from the body's size. */
    public static final int SLEEP_SPEED = LAYOUT.floats("sleep speed", 1);

    /** The recent mean of how far its island's constraints are open at the load's level, where 1 is the most that is tolerated. */
    public static final int MEAN_STRAIN = LAYOUT.floats("mean strain", 1);

    /** The same for its own constraints' coarseness, at the floor level. */
    public static final int MEAN_COARSENESS = LAYOUT.floats("mean coarseness", 1);

    /** Of a dynamic body, over the last few ticks if it was slow in them; of a kinematic one, over the last tick. The angular one follows it. */
    public static final int MEAN_VELOCITY = LAYOUT.floats("mean velocity", 3);

    public static final int MEAN_ANGULAR_VELOCITY = LAYOUT.floats("mean angular velocity", 3);
    public static final int TARGET_ROTATION = LAYOUT.floats("target rotation", 4);
    public static final int MASS_CENTER = LAYOUT.floats("local centre of mass", 3);
    public static final int DENSITY = LAYOUT.floats("density", 1);
    public static final int FRICTION = LAYOUT.floats("friction", 1);
    public static final int RESTITUTION = LAYOUT.floats("restitution", 1);
    public static final int ROLLING = LAYOUT.floats("rolling resistance", 1);
    /** In its own frame, like the next. */
    public static final int SURFACE_VELOCITY = LAYOUT.floats("surface velocity", 3);
    /** The unit normal of the only side that is solid. */
    public static final int SOLID_SIDE = LAYOUT.floats("solid side", 3);
    /** Zero unless its sensors are water. */
    public static final int WATER_DENSITY = LAYOUT.floats("water density", 1);

    public static final int WATER_DRAG = LAYOUT.floats("water drag", 1);

    /** What it resists with, beyond its mass, if it {@link #YIELDS}. In newtons. */
    public static final int STRENGTH = LAYOUT.floats("strength", 1);

    public static final int HANDLE = LAYOUT.ref("handle");

    /** The lowest six flags lock moving along x, y and z, then turning about them. */
    public static final int LOCKS = 0b111_111;

    public static final int TURN_LOCKS = 0b111_000;
    public static final int STATIC = 1 << 6;
    public static final int KINEMATIC = 1 << 7;
    public static final int DYNAMIC = 1 << 8;
    public static final int ANY_TYPE = STATIC | KINEMATIC | DYNAMIC;
    public static final int ENABLED = 1 << 9;
    public static final int SENSOR = 1 << 10;
    public static final int BULLET = 1 << 11;
    public static final int GYROSCOPIC = 1 << 12;
    public static final int MAY_SLEEP = 1 << 13;
    public static final int PLACED_BY_HAND = 1 << 14;
    /** A kinematic body has spent a tick on its target. It stops in the next, unless it gets another. */
    public static final int TARGET_USED = 1 << 15;
    /** Its inertia is the same about every axis. */
    public static final int ISOTROPIC = 1 << 16;
    /** The user chose this, so a change of shape leaves it alone. */
    public static final int GIVEN_MASS = 1 << 17;

    public static final int GIVEN_CENTER = 1 << 18;
    public static final int GIVEN_INERTIA = 1 << 19;
    /** It has a {@link #SURFACE_VELOCITY}. */
    public static final int CONVEYS = 1 << 20;
    /** It has a {@link #SOLID_SIDE}. */
    public static final int ONE_WAY = 1 << 21;

    /** Its parts' contacts go to the world's modifier, unless they say otherwise. */
    public static final int MODIFIES_CONTACTS = 1 << 22;

    /** It sleeps, and its contacts are about to be made without waking it. */
    public static final int QUIET = 1 << 23;

    /** While it is kinematic, its contacts are capped by its mass and its {@link #STRENGTH}. */
    public static final int YIELDS = 1 << 24;

    /** How far edits have moved its centre since its manifolds were last told. */
    public static final int CENTER_SHIFT = LAYOUT.floats("shift of centre", 3);

    /** Of a kinematic body: its mean velocities over the last tick, less those over the one before. */
    public static final int LAST_CHANGE = LAYOUT.floats("last change of velocity", 6);

    private static final Layout FIELD = new Layout("gravity");
    private static final int GRAVITY = FIELD.doubles("acceleration", 3);
    private static final int GRAVITY_STRENGTH = FIELD.doubles("strength", 1);

    /** The bodies that a tick works on. The solver packs its own arrays in this order. */
    public final IntList awake;

    private final Table field;

    Bodies(Registry registry) {
        super(LAYOUT);
        field = registry.addRow(FIELD);
        awake = registry.addList("awake body");
    }

    public Vec3 gravity(Vec3 out) {
        return field.getPoint(0, GRAVITY, out);
    }

    public double gravityStrength() {
        return field.getDouble(0, GRAVITY_STRENGTH);
    }

    public void setGravity(Vec3 gravity) {
        field.setPoint(0, GRAVITY, gravity);
        field.setDouble(0, GRAVITY_STRENGTH, gravity.length());
    }

    public boolean is(int body, int anyOfFlags) {
        return hasAny(body, FLAGS, anyOfFlags);
    }

    public void setFlag(int body, int flags, boolean on) {
        setBits(body, FLAGS, flags, on);
    }

    public boolean exists(int body) {
        return body >= 0 && body < rows() && is(body, ANY_TYPE);
    }

    /** Whether its angular velocity changes as it turns freely. With two locks it has one axis, and so one moment of inertia. */
    public boolean precesses(int body) {
        int flags = getInt(body, FLAGS);
        return (flags & (DYNAMIC | GYROSCOPIC | ISOTROPIC)) == (DYNAMIC | GYROSCOPIC)
                && Integer.bitCount(flags & TURN_LOCKS) < 2;
    }

    /** Takes {@code NONE} too, which is the world. */
    public boolean isDynamic(int body) {
        return body != NONE && is(body, DYNAMIC);
    }

    public boolean yields(int body) {
        return (getInt(body, FLAGS) & (YIELDS | KINEMATIC)) == (YIELDS | KINEMATIC);
    }

    /** The most impulse that a body which {@link #yields} gives a dynamic one in a tick: what would bring the two to one speed, and its strength's. */
    public double mostImpulse(int yielding, int other, double speedChange, double tickSeconds) {
        double own = getFloat(yielding, MASS);
        double mass = getFloat(other, MASS);
        return speedChange * own * mass / (own + mass) + tickSeconds * getFloat(yielding, STRENGTH);
    }

    public boolean isCompound(int body) {
        return getInt(body, COMPOUND) != NONE;
    }

    public boolean isAwake(int body) {
        return getInt(body, AWAKE_PLACE) != NONE;
    }

    public boolean isMoving(int body) {
        for (int i = 0; i < 6; i++) {
            if (getFloat(body, VELOCITY + i) != 0) {
                return true;
            }
        }
        return false;
    }

    public boolean hasTarget(int body) {
        return getInt(body, TARGET_PLACE) != NONE;
    }

    public void resetSleepTimer(int body) {
        setInt(body, REST_TICKS, 0);
    }

    public Transform pose(int body, Transform out) {
        getPoint(body, ORIGIN, out.position);
        getRotation(body, ROTATION, out.rotation);
        return out;
    }

    public Transform previousPose(int body, Transform out) {
        getPoint(body, PREVIOUS_ORIGIN, out.position);
        getRotation(body, PREVIOUS_ROTATION, out.rotation);
        return out;
    }

    /** The world position of the centre when the body has this pose. */
    public Vec3 centerAt(int body, Transform pose, Vec3 out) {
        return getVector(body, LOCAL_CENTER, out).transform(pose);
    }

    /** Puts the origin at the pose. */
    public void place(int body, Transform pose, Vec3 scratch) {
        setPoint(body, ORIGIN, pose.position);
        setRotation(body, ROTATION, pose.rotation);
        setPoint(body, CENTER, centerAt(body, pose, scratch));
    }

    /** Puts the centre of mass at the point. */
    public void placeCenter(int body, Vec3 center, Quat rotation, Vec3 scratch) {
        setPoint(body, CENTER, center);
        setRotation(body, ROTATION, rotation);
        getVector(body, LOCAL_CENTER, scratch).rotate(rotation);
        setPoint(body, ORIGIN, scratch.setDifference(center, scratch));
    }

    /** Makes the present pose the one that the next motion starts from. */
    public void rememberPose(int body) {
        touch(body);
        int d = body * doubleStride;
        int f = body * floatStride;
        for (int i = 0; i < 3; i++) {
            doubles[d + PREVIOUS_ORIGIN + i] = doubles[d + ORIGIN + i];
        }
        for (int i = 0; i < 4; i++) {
            floats[f + PREVIOUS_ROTATION + i] = floats[f + ROTATION + i];
        }
    }

    /** The inverse mass along each world axis: zero along a locked one, and for a body that is not dynamic. */
    public Vec3 inverseMass(int body, Vec3 out) {
        double inverse = is(body, DYNAMIC) ? 1.0 / getFloat(body, MASS) : 0;
        return withoutLocked(getInt(body, FLAGS), out.set(inverse, inverse, inverse));
    }

    /** The inverse inertia tensor in world axes, with zero rows and columns for locked axes. */
    public Mat3 inverseInertia(int body, Mat3 rotation, Mat3 out) {
        int flags = getInt(body, FLAGS);
        if ((flags & DYNAMIC) == 0) {
            return out.setDiagonal(0, 0, 0);
        }
        if ((flags & TURN_LOCKS) == 0) {
            getSymmetric(body, INVERSE_INERTIA, out);
            return (flags & ISOTROPIC) != 0 ? out : out.rotateSymmetric(rotation);
        }
        // Invert what is left of the tensor once the locked rows and columns are struck out.
        double x = ~flags >> 3 & 1;
        double y = ~flags >> 4 & 1;
        double z = ~flags >> 5 & 1;
        getSymmetric(body, INERTIA, out).rotateSymmetric(rotation);
        out.setSymmetric(
                        out.xx * x + (1 - x),
                        out.yy * y + (1 - y),
                        out.zz * z + (1 - z),
                        out.xy * x * y,
                        out.xz * x * z,
                        out.yz * y * z)
                .invertSymmetric();
        return out.setSymmetric(out.xx * x, out.yy * y, out.zz * z, out.xy, out.xz, out.yz);
    }

    /** Its mass if it is dynamic, and otherwise zero. Takes {@code NONE} too. */
    public double movableMass(int body) {
        return isDynamic(body) ? getFloat(body, MASS) : 0;
    }

    /** What gravity and the applied force alone would do to it, in m/s². */
    public Vec3 freeAcceleration(int body, Vec3 out) {
        if (!is(body, DYNAMIC)) {
            return out.zero();
        }
        double scale = getFloat(body, GRAVITY_SCALE);
        getVector(body, FORCE, out).scale(1.0 / getFloat(body, MASS));
        out.addScaled(field.doubles, GRAVITY, scale);
        return withoutLocked(getInt(body, FLAGS), out);
    }

    /** Zeroes the components that the lowest three bits of {@code locks} name. */
    public static Vec3 withoutLocked(int locks, Vec3 v) {
        return (locks & 7) == 0
                ? v
                : v.set((locks & 1) == 0 ? v.x : 0, (locks & 2) == 0 ? v.y : 0, (locks & 4) == 0 ? v.z : 0);
    }
}
