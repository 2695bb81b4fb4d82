package dev.firn.physics;

import dev.firn.physics.engine.JointSpec;
import dev.firn.physics.engine.MechanismSpec;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.spline.Spline;
import dev.firn.physics.spline.SplinePoint;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Mechanisms;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A recipe for a joint, for {@link World#add(JointDef)}. A joint has a frame on each of two bodies, either of which may
 * be null, for the world. Points and directions are in the world as it is when the joint is added, so limits and targets
 * count from that pose; {@link #frameA} and {@link #frameB} give the frames on the bodies instead.
 *
 * <p>Immutable: each method returns a changed copy, or throws {@link IllegalArgumentException} naming the bad value.
 */
public final class JointDef {
    private record Limit(double low, double high, Spring spring) {}

    private static final List<JointAxis> AXES = List.of(JointAxis.values());
    private static final Motor DRAG_MOTOR = Motor.spring(Spring.hertz(5, 1));

    private final JointType type;
    private final @Nullable Body bodyA;
    private final @Nullable Body bodyB;
    private final JointSpec spec = new JointSpec();
    private final Map<JointAxis, Limit> limits = new EnumMap<>(JointAxis.class);
    private final Map<JointAxis, Motor> motors = new EnumMap<>(JointAxis.class);
    private int locks;

    /** A bit for each size that is held at zero through its members. */
    private int zeroSizes;

    private @Nullable Object userObject;

    private JointDef(JointType type, @Nullable Body bodyA, @Nullable Body bodyB) {
        this.type = type;
        this.bodyA = bodyA;
        this.bodyB = bodyB;
        locks = type.locks;
    }

    /** Joins two points, and leaves every rotation free. See {@link #cone}, {@link #twist} and {@link #motor(Motor)}. */
    public static JointDef ball(@Nullable Body a, @Nullable Body b) {
        return of(JointType.BALL, a, b);
    }

    /** A hinge about {@link #axis}. */
    public static JointDef revolute(@Nullable Body a, @Nullable Body b) {
        return of(JointType.REVOLUTE, a, b);
    }

    /** A slider along {@link #axis}. */
    public static JointDef prismatic(@Nullable Body a, @Nullable Body b) {
        return of(JointType.PRISMATIC, a, b);
    }

    /** Leaves nothing free. */
    public static JointDef weld(@Nullable Body a, @Nullable Body b) {
        return of(JointType.WELD, a, b);
    }

    /**
     * A rod between {@link #anchorA} and {@link #anchorB}, as long as they are apart. With limits or a motor it has only
     * those: {@code limits(0, length)} is a rope, and a position motor is a spring.
     */
    public static JointDef distance(@Nullable Body a, @Nullable Body b) {
        return of(JointType.DISTANCE, a, b);
    }

    /**
     * A wheel, whose axle is {@link #axis} and whose suspension is along {@link #up}. The motor drives it. It neither
     * travels nor steers until it has a {@link #suspension} or {@link #steering}.
     */
    public static JointDef wheel(@Nullable Body chassis, @Nullable Body wheel) {
        return of(JointType.WHEEL, chassis, wheel).limits(JointAxis.Y, 0, 0).limits(JointAxis.TURN_Y, 0, 0);
    }

    /** Leaves everything free that you do not {@link #lock} or limit. A rigid limit of zero is a lock. */
    public static JointDef sixAxis(@Nullable Body a, @Nullable Body b) {
        return of(JointType.SIX_AXIS, a, b);
    }

    /** Holds a body {@link #at} a point, which {@link Joint#dragTo} moves. Its motor is a spring of 5 Hz, with no cap. */
    public static JointDef drag(Body body) {
        return of(JointType.DRAG, null, body).motor(DRAG_MOTOR);
    }

    /**
     * Makes the second bodies of two hinges turn together: B by −1 / {@code ratio} of A's angle, each about its own hinge's axis. So the ratio is B's
     * teeth over A's, and a negative one is a belt or a ring gear. {@link #limits(double, double)} give it backlash, in metres. It needs the hinges to
     * hold the bodies, and outlasts them.
     */
    public static JointDef gear(Joint hingeA, Joint hingeB, double ratio) {
        Require.notNull("hingeA", hingeA);
        Require.notNull("hingeB", hingeB);
        return coupling(
                JointType.GEAR,
                hingeA,
                hingeB,
                MechanismSpec.ofRadii(Mechanisms.GEAR, 1, checkedRatio("ratio", ratio)));
    }

    /** Moves a slider's second body along its axis by {@code radius} metres for each radian that a hinge's turns. Parallel axes make a lead screw. */
    public static JointDef rackAndPinion(Joint hinge, Joint slider, double radius) {
        Require.notNull("hinge", hinge);
        Require.notNull("slider", slider);
        return coupling(
                JointType.RACK_AND_PINION,
                hinge,
                slider,
                MechanismSpec.ofRadii(Mechanisms.RACK, checkedRatio("radius", radius), 0));
    }

    /**
     * A rope from A's anchor over two points in the world to B's, as long as it is now. The anchors are the centres of mass unless you give them. B's
     * side counts {@code ratio} times, as in a block and tackle of that many falls. With limits or a motor it has only those, so a motor is a winch.
     */
    public static JointDef pulley(Body a, Body b, Vec3 overA, Vec3 overB, double ratio) {
        Require.notNull("a", a);
        Require.notNull("b", b);
        MechanismSpec rope = new MechanismSpec(
                Mechanisms.PULLEY,
                1,
                checkedRatio("ratio", Require.positive("ratio", ratio)),
                point("overA", overA),
                point("overB", overB),
                null);
        return of(JointType.PULLEY, a, b).with(copy -> {
            copy.spec.mechanism = rope;
            copy.spec.a.atOwnCenter = true;
        });
    }

    /**
     * Keeps B's anchor on a curve that A carries, from the point nearest to it, and turns B with the curve. The anchor is B's centre of mass unless you
     * give it. An open path has limits at its ends. Limits or {@link #unlock} free B's turns: about x it swings as a gondola does.
     */
    public static JointDef path(@Nullable Body a, Body b, JointPath path) {
        Require.notNull("b", b);
        Require.notNull("path", path);
        JointDef def = of(JointType.PATH, a, b).with(copy -> {
            copy.spec.mechanism = new MechanismSpec(Mechanisms.PATH, 0, 0, new Vec3(), new Vec3(), path.spline);
            copy.locks |= Joints.TURN_LOCKS;
        });
        return path.spline.closed ? def : def.limits(0, path.length());
    }

    /** Where both anchors are (B's centre of mass). */
    public JointDef at(double x, double y, double z) {
        return anchorA(x, y, z).anchorB(x, y, z);
    }

    /** Where both anchors are. */
    public JointDef at(Vector3dc anchor) {
        Require.notNull("anchor", anchor);
        return at(anchor.x(), anchor.y(), anchor.z());
    }

    /** See {@link #at(Vector3dc)}. */
    public JointDef at(Vec3 anchor) {
        Require.notNull("anchor", anchor);
        return at(anchor.x, anchor.y, anchor.z);
    }

    /** Where A's anchor is. */
    public JointDef anchorA(double x, double y, double z) {
        return with(copy -> place(inWorld(copy.spec.a), x, y, z));
    }

    /** See {@link #anchorA(double, double, double)}. */
    public JointDef anchorA(Vec3 anchor) {
        Require.notNull("anchor", anchor);
        return anchorA(anchor.x, anchor.y, anchor.z);
    }

    /** Where B's anchor is. */
    public JointDef anchorB(double x, double y, double z) {
        return with(copy -> place(inWorld(copy.spec.b), x, y, z));
    }

    /** See {@link #anchorB(double, double, double)}. */
    public JointDef anchorB(Vec3 anchor) {
        Require.notNull("anchor", anchor);
        return anchorB(anchor.x, anchor.y, anchor.z);
    }

    /** The direction of both frames' x (1, 0, 0). It need not have unit length. */
    public JointDef axis(double x, double y, double z) {
        Vec3 axis = direction("axis", x, y, z);
        // The shortest turn from x is ill-defined near −x, so that half begins with half a turn about y.
        Quat turn = axis.x >= 0
                ? new Quat().set(0, -axis.z, axis.y, 1 + axis.x)
                : new Quat().set(axis.y, 1 - axis.x, 0, -axis.z);
        return turnedTo(turn.normalize());
    }

    /** The direction of both frames' x. */
    public JointDef axis(Vector3fc axis) {
        Require.notNull("axis", axis);
        return axis(axis.x(), axis.y(), axis.z());
    }

    /** See {@link #axis(Vector3fc)}. */
    public JointDef axis(Vec3 axis) {
        Require.notNull("axis", axis);
        return axis(axis.x, axis.y, axis.z);
    }

    /** Turns both frames about {@link #axis}, which must come first, until their y is nearest to this direction. */
    public JointDef up(double x, double y, double z) {
        Quat frame = spec.a.pose.rotation;
        Vec3 up = direction("up", x, y, z).rotateBack(frame);
        if (up.set(0, up.y, up.z).normalize() < 1e-6) {
            throw Require.refusal("up", "across the axis", new Vec3(x, y, z).toString());
        }
        Quat roll = up.y >= 0 ? new Quat().set(up.z, 0, 0, 1 + up.y) : new Quat().set(1 - up.y, 0, 0, up.z);
        return turnedTo(roll.setProduct(frame, roll).normalize());
    }

    /** See {@link #up(double, double, double)}. */
    public JointDef up(Vec3 up) {
        Require.notNull("up", up);
        return up(up.x, up.y, up.z);
    }

    /** A's frame, from its body's origin and in its body's axes. */
    public JointDef frameA(Vector3dc position, Quaternionfc rotation) {
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        return with(copy -> placeOnBody(copy.spec.a, position, rotation));
    }

    /** See {@link #frameA(Vector3dc, Quaternionfc)}. */
    public JointDef frameA(Vec3 position, Quat rotation) {
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        return frameA(Joml.write(position, new Vector3d()), Joml.write(rotation, new Quaternionf()));
    }

    /** B's frame, from its body's origin and in its body's axes. */
    public JointDef frameB(Vector3dc position, Quaternionfc rotation) {
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        return with(copy -> placeOnBody(copy.spec.b, position, rotation));
    }

    /** See {@link #frameB(Vector3dc, Quaternionfc)}. */
    public JointDef frameB(Vec3 position, Quat rotation) {
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        return frameB(Joml.write(position, new Vector3d()), Joml.write(rotation, new Quaternionf()));
    }

    /** Rigid limits on the main axis. Either may be infinite, and angles may pass ±π. */
    public JointDef limits(double low, double high) {
        return limits(type.mainAxis(), low, high);
    }

    /** Limits on the main axis, beyond which the spring pushes back. */
    public JointDef limits(double low, double high, Spring spring) {
        return limits(type.mainAxis(), low, high, spring);
    }

    /** Rigid limits on an axis. */
    public JointDef limits(JointAxis axis, double low, double high) {
        return limits(axis, low, high, Spring.RIGID);
    }

    /** Limits on an axis, beyond which the spring pushes back. They replace any that it had. */
    public JointDef limits(JointAxis axis, double low, double high, Spring spring) {
        Require.notNull("axis", axis);
        checkLimits(axis, low, high);
        type.requireFree(axis, type.locks);
        Objects.requireNonNull(spring, "spring");
        if (axis.isSize() && high == 0) {
            // A size has no direction at zero, so each of its members is held instead.
            JointDef def = with(copy -> {
                copy.limits.remove(axis);
                copy.zeroSizes |= axis.bit();
            });
            for (int left = axis.members() & ~type.locks; left != 0; left &= left - 1) {
                def = def.limits(AXES.get(Integer.numberOfTrailingZeros(left)), 0, 0, spring);
            }
            return def;
        }
        boolean locked = (type == JointType.SIX_AXIS || (type == JointType.PATH && axis != JointAxis.X))
                && low == 0
                && high == 0
                && spring == Spring.RIGID;
        return with(copy -> {
            copy.locks = locked ? locks | axis.bit() : locks & ~(type == JointType.PATH ? axis.members() : axis.bit());
            if ((zeroSizes & axis.bit()) != 0) {
                copy.releaseMembers(axis);
            }
            copy.limits.put(axis, new Limit(low, high, spring));
        });
    }

    /** Holds these axes at zero. */
    public JointDef lock(JointAxis... axes) {
        Require.notNull("axes", axes);
        JointDef def = this;
        for (JointAxis axis : axes) {
            def = def.limits(axis, 0, 0);
        }
        return def;
    }

    /** Frees these axes of any lock or limit that the type does not need. */
    public JointDef unlock(JointAxis... axes) {
        Require.notNull("axes", axes);
        JointDef def = this;
        for (JointAxis axis : axes) {
            def = def.limits(axis, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        return def;
    }

    /** Keeps B's axis within this angle of A's. */
    public JointDef cone(double halfAngle) {
        return limits(JointAxis.SWING_X, 0, Require.radians("cone", Require.notNegative("cone", halfAngle)));
    }

    /** Limits the turn about the axis. That is undefined at a swing of half a turn, so the limits widen from a swing of 151° on. */
    public JointDef twist(double low, double high) {
        return limits(JointAxis.TURN_X, low, high);
    }

    /** Drives the main axis. */
    public JointDef motor(Motor motor) {
        return motor(type.mainAxis(), motor);
    }

    /** Drives an axis. While that is {@linkplain #lock locked}, as a path's turns are at first, the motor is left out. */
    public JointDef motor(JointAxis axis, Motor motor) {
        Require.notNull("axis", axis);
        Require.notNull("motor", motor);
        type.requireFree(axis, type.locks);
        motor.requireFits(axis);
        return with(copy -> copy.motors.put(axis, motor));
    }

    /** Lets a wheel travel from {@code low} (drooping) to {@code high}, on a spring that is slack where it starts. */
    public JointDef suspension(double low, double high, Spring spring) {
        return limits(JointAxis.Y, low, high).motor(JointAxis.Y, Motor.spring(spring));
    }

    /** Lets a wheel steer between these angles, driven by this motor. */
    public JointDef steering(double low, double high, Motor motor) {
        Require.notNull("motor", motor);
        return limits(
                        JointAxis.TURN_Y,
                        Require.radians("the low limit of steering", low),
                        Require.radians("the high limit of steering", high))
                .motor(JointAxis.TURN_Y, motor);
    }

    /** Whether the two bodies may touch each other (false). */
    public JointDef collide(boolean collide) {
        return with(copy -> copy.spec.collides = collide);
    }

    /** The joint breaks when {@link Joint#force} passes this, in newtons (infinite). */
    public JointDef breakForce(double force) {
        return with(copy -> copy.spec.breakForce = Motor.checkedCap("breakForce", force));
    }

    /** The joint breaks when {@link Joint#torque} passes this, in N·m (infinite). */
    public JointDef breakTorque(double torque) {
        return with(copy -> copy.spec.breakTorque = Motor.checkedCap("breakTorque", torque));
    }

    /** Anything of yours, for {@link Joint#userObject}. */
    public JointDef userObject(@Nullable Object userObject) {
        return with(copy -> copy.userObject = userObject);
    }

    static void checkLimits(JointAxis axis, double low, double high) {
        axis.requireScalar();
        Require.finite("the low limit", low == Double.NEGATIVE_INFINITY ? 0 : low);
        Require.finite("the high limit", high == Double.POSITIVE_INFINITY ? 0 : high);
        if (axis.isSize() && (axis.members() & Joints.TURN_LOCKS) != 0) {
            Require.radians("the low limit", low);
            Require.radians("the high limit", high);
        }
        if (low > high || (axis.isSize() && high < 0)) {
            String needed = axis.isSize() ? "in order, and reach zero or more" : "in order";
            throw Require.refusal("the limits of " + axis, needed, low + " to " + high);
        }
    }

    Joint addTo(World world) {
        int rowA = bodyA == null ? -1 : bodyA.rowIn(world);
        int rowB = bodyB == null ? -1 : bodyB.rowIn(world);
        JointSpec placed = new JointSpec();
        placed.set(spec);
        double start = placeOnPath(placed);
        Joint joint = world.jointOf(world.engine
                .jointEditor()
                .add(rowA, rowB, type.index(), locks, twistAxis(), placed, id -> new Joint(world, id, userObject)));
        if (type == JointType.GEAR || type == JointType.RACK_AND_PINION) {
            world.engine.jointFrames.calibrate(joint.id());
        } else if (type == JointType.PATH) {
            world.engine
                    .jointEditor()
                    .setNumber(
                            joint.id(),
                            world.engine.state.jointAxes.firstOf(joint.id()),
                            JointAxes.UNWRAPPED_VALUE,
                            start);
        }
        if (type == JointType.REVOLUTE || type == JointType.WHEEL) {
            // It counts its turns from the start.
            joint.setMotor(Motor.OFF);
        } else if (type == JointType.DISTANCE && limits.isEmpty() && motors.isEmpty()) {
            holdLength(joint);
        } else if (type != JointType.PATH && spec.mechanism != null && limits.isEmpty() && motors.isEmpty()) {
            joint.setLimits(
                    type == JointType.PULLEY ? Double.NEGATIVE_INFINITY : 0,
                    type == JointType.PULLEY ? joint.translation() : 0);
        }
        for (JointAxis axis : AXES) {
            Limit limit = limits.get(axis);
            Motor motor = motors.get(axis);
            boolean free = (axis.members() & ~locks) != 0;
            if (free && limit != null) {
                joint.setLimits(axis, limit.low, limit.high, limit.spring);
            }
            if (free && motor != null) {
                joint.setMotor(axis, motor);
            }
        }
        return joint;
    }

    /** A's frame is at a path's first point, in the world's axes. B's is turned as the path is where it starts. Returns how far along that is. */
    private double placeOnPath(JointSpec placed) {
        Spline spline = spec.mechanism == null ? null : spec.mechanism.spline();
        if (spline == null || bodyB == null) {
            return 0;
        }
        Vec3 anchor = placed.b.placed ? new Vec3().set(placed.b.pose.position) : bodyB.centerOfMass(new Vec3());
        if (placed.b.local) {
            bodyB.toWorld(anchor, anchor);
        }
        SplinePoint point = new SplinePoint();
        double start = spline.nearest(anchor, point);
        spline.locate(start, point);
        spline.start(placed.a.pose.identity().position);
        placed.a.placed = true;
        placed.a.local = false;
        if (!placed.b.local) {
            placed.b.pose.rotation.set(point.rotation);
        }
        return start;
    }

    private static JointDef coupling(JointType type, Joint first, Joint second, MechanismSpec mechanism) {
        if (first.bodyB() == null || second.bodyB() == null) {
            throw new IllegalArgumentException(
                    "a " + type.label() + " joint ties the second bodies of two joints, so neither may be the world");
        }
        requireFreeAxis(first, JointAxis.TURN_X, "turn");
        requireFreeAxis(
                second,
                type == JointType.GEAR ? JointAxis.TURN_X : JointAxis.X,
                type == JointType.GEAR ? "turn" : "slide");
        return of(type, first.bodyB(), second.bodyB()).with(copy -> {
            copy.spec.mechanism = mechanism;
            first.copyFrameB(copy.spec.a);
            second.copyFrameB(copy.spec.b);
        });
    }

    private static void requireFreeAxis(Joint joint, JointAxis axis, String verb) {
        if (joint.isLocked(axis)) {
            throw new IllegalArgumentException(joint + " does not " + verb + " on its axis");
        }
    }

    private static double checkedRatio(String name, double value) {
        Require.within("the size of " + name, Math.abs(value), 1e-6, 1e6);
        return value;
    }

    private static Vec3 point(String name, Vec3 point) {
        Require.notNull(name, point);
        Require.finite(name, point.x, point.y, point.z);
        return new Vec3().set(point);
    }

    private static void holdLength(Joint rod) {
        double length = rod.length();
        if (length >= Tolerances.MIN_ROD_LENGTH) {
            rod.setLimits(length, length);
        } else {
            AXES.subList(0, 3).forEach(axis -> rod.setLimits(axis, 0, 0));
        }
    }

    /** Only the twist is well defined all the way round, so it goes to the axis that needs that most. */
    private int twistAxis() {
        if (type != JointType.SIX_AXIS && type != JointType.PATH) {
            return 0;
        }
        int best = 0;
        for (int axis = 1; axis < 3; axis++) {
            best = claimToTwist(axis) > claimToTwist(best) ? axis : best;
        }
        return best;
    }

    private double claimToTwist(int axis) {
        JointAxis turn = AXES.get(JointAxis.TURN_X.index() + axis);
        if ((locks & turn.bit()) != 0) {
            return -1;
        }
        boolean inCone = limits.containsKey(AXES.get(JointAxis.SWING_X.index() + axis));
        boolean othersFree = range((axis + 1) % 3) + range((axis + 2) % 3) == 4 * Math.PI;
        return (inCone ? 100 : 0) + (othersFree ? 10 : 0) + range(axis) + (motors.containsKey(turn) ? 0.01 : 0);
    }

    private double range(int axis) {
        Limit limit = limits.get(AXES.get(JointAxis.TURN_X.index() + axis));
        return limit == null ? 2 * Math.PI : Math.min(2 * Math.PI, limit.high - limit.low);
    }

    private static JointDef of(JointType type, @Nullable Body a, @Nullable Body b) {
        if (Objects.equals(a, b)) {
            throw new IllegalArgumentException(
                    "a joint needs two bodies, but both were " + (a == null ? "the world" : a));
        }
        return new JointDef(type, a, b);
    }

    private static Vec3 direction(String name, double x, double y, double z) {
        Require.finite(name, x, y, z);
        Vec3 direction = new Vec3(x, y, z);
        if (direction.normalize() < 1 / Require.LARGEST) {
            throw Require.refusal(name, "a direction other than zero", new Vec3(x, y, z).toString());
        }
        return direction;
    }

    private static JointSpec.Frame inWorld(JointSpec.Frame frame) {
        if (frame.local) {
            throw new IllegalArgumentException("a frame that was given on its body cannot be changed in world space");
        }
        return frame;
    }

    private static void place(JointSpec.Frame frame, double x, double y, double z) {
        Require.finite("anchor", x, y, z);
        frame.pose.position.set(x, y, z);
        frame.placed = true;
    }

    private static void placeOnBody(JointSpec.Frame frame, Vector3dc position, Quaternionfc rotation) {
        place(frame, position.x(), position.y(), position.z());
        Require.rotation("rotation", rotation.x(), rotation.y(), rotation.z(), rotation.w(), frame.pose.rotation);
        frame.local = true;
    }

    /** A member that has had limits of its own since keeps them. */
    private void releaseMembers(JointAxis size) {
        zeroSizes &= ~size.bit();
        for (JointAxis member : AXES) {
            Limit limit = limits.get(member);
            if ((size.members() & member.bit()) != 0 && limit != null && limit.low == 0 && limit.high == 0) {
                limits.remove(member);
                locks &= ~member.bit();
            }
        }
    }

    private JointDef turnedTo(Quat rotation) {
        return with(copy -> {
            inWorld(copy.spec.a).pose.rotation.set(rotation);
            inWorld(copy.spec.b).pose.rotation.set(rotation);
        });
    }

    private JointDef with(Consumer<JointDef> change) {
        JointDef copy = new JointDef(type, bodyA, bodyB);
        copy.spec.set(spec);
        copy.limits.putAll(limits);
        copy.motors.putAll(motors);
        copy.locks = locks;
        copy.zeroSizes = zeroSizes;
        copy.userObject = userObject;
        change.accept(copy);
        return copy;
    }
}
