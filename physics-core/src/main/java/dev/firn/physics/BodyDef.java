package dev.firn.physics;

import dev.firn.physics.engine.BodyMass;
import dev.firn.physics.engine.BodySpec;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.support.Require;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix3dc;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A recipe for a body, for {@link World#add}. Defaults are given in brackets.
 *
 * <p>Immutable, so one can serve as the template for many: each method returns a changed copy, or throws {@link
 * IllegalArgumentException} naming the bad value.
 */
public final class BodyDef {
    private static final double MAX_FRICTION = 1e6;

    final BodySpec spec;
    final @Nullable Object userObject;

    private BodyDef(BodySpec spec, @Nullable Object userObject) {
        this.spec = spec;
        this.userObject = userObject;
    }

    /** A body of this type, made of one or more parts. */
    public static BodyDef of(BodyType type, List<Part> parts) {
        Require.notNull("type", type);
        Require.notNull("parts", parts);
        BodySpec spec = new BodySpec();
        spec.setFlag(type.flag(), true);
        spec.parts = Part.specs(parts);
        return new BodyDef(spec, null);
    }

    /** A static body of one shape. */
    public static BodyDef fixed(Shape shape) {
        Require.notNull("shape", shape);
        return fixed(Part.of(shape));
    }

    /** A static body of one or more parts. */
    public static BodyDef fixed(Part... parts) {
        Require.notNull("parts", parts);
        return fixed(List.of(parts));
    }

    /** A static body of one or more parts. */
    public static BodyDef fixed(List<Part> parts) {
        Require.notNull("parts", parts);
        return of(BodyType.STATIC, parts);
    }

    /** A dynamic body of one shape. */
    public static BodyDef dynamic(Shape shape) {
        Require.notNull("shape", shape);
        return dynamic(Part.of(shape));
    }

    /** A dynamic body of one or more parts. */
    public static BodyDef dynamic(Part... parts) {
        Require.notNull("parts", parts);
        return dynamic(List.of(parts));
    }

    /** A dynamic body of one or more parts. */
    public static BodyDef dynamic(List<Part> parts) {
        Require.notNull("parts", parts);
        return of(BodyType.DYNAMIC, parts);
    }

    /** A kinematic body of one shape. */
    public static BodyDef kinematic(Shape shape) {
        Require.notNull("shape", shape);
        return kinematic(Part.of(shape));
    }

    /** A kinematic body of one or more parts. */
    public static BodyDef kinematic(Part... parts) {
        Require.notNull("parts", parts);
        return kinematic(List.of(parts));
    }

    /** A kinematic body of one or more parts. */
    public static BodyDef kinematic(List<Part> parts) {
        Require.notNull("parts", parts);
        return of(BodyType.KINEMATIC, parts);
    }

    /** Where its origin is, in metres. The origin need not be its centre of mass. */
    public BodyDef at(double x, double y, double z) {
        Require.finite("position", x, y, z);
        return with(copy -> copy.pose.position.set(x, y, z));
    }

    /** Where its origin is, in metres. */
    public BodyDef at(Vector3dc position) {
        Require.notNull("position", position);
        return at(position.x(), position.y(), position.z());
    }

    /** See {@link #at(Vector3dc)}. */
    public BodyDef at(Vec3 position) {
        Require.notNull("position", position);
        return at(position.x, position.y, position.z);
    }

    /** Its rotation, as a quaternion, which is normalised. */
    public BodyDef rotated(double x, double y, double z, double w) {
        return with(copy -> Require.rotation("rotation", x, y, z, w, copy.pose.rotation));
    }

    /** Its rotation. */
    public BodyDef rotated(Quaternionfc rotation) {
        Require.notNull("rotation", rotation);
        return rotated(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** See {@link #rotated(Quaternionfc)}. */
    public BodyDef rotated(Quat rotation) {
        Require.notNull("rotation", rotation);
        return rotated(rotation.x, rotation.y, rotation.z, rotation.w);
    }

    /** The velocity of its centre of mass, in m/s. */
    public BodyDef velocity(double x, double y, double z) {
        Require.finite("velocity", x, y, z);
        return with(copy -> copy.velocity.set(x, y, z));
    }

    /** The velocity of its centre of mass, in m/s. */
    public BodyDef velocity(Vector3fc velocity) {
        Require.notNull("velocity", velocity);
        return velocity(velocity.x(), velocity.y(), velocity.z());
    }

    /** See {@link #velocity(Vector3fc)}. */
    public BodyDef velocity(Vec3 velocity) {
        Require.notNull("velocity", velocity);
        return velocity(velocity.x, velocity.y, velocity.z);
    }

    /** In rad/s, about world axes. */
    public BodyDef angularVelocity(double x, double y, double z) {
        Require.finite("angularVelocity", x, y, z);
        return with(copy -> copy.spin.set(x, y, z));
    }

    /** In rad/s, about world axes. */
    public BodyDef angularVelocity(Vector3fc angularVelocity) {
        Require.notNull("angularVelocity", angularVelocity);
        return angularVelocity(angularVelocity.x(), angularVelocity.y(), angularVelocity.z());
    }

    /** See {@link #angularVelocity(Vector3fc)}. */
    public BodyDef angularVelocity(Vec3 angularVelocity) {
        Require.notNull("angularVelocity", angularVelocity);
        return angularVelocity(angularVelocity.x, angularVelocity.y, angularVelocity.z);
    }

    /** In kg/m³ (1,000). It replaces a mass given earlier. */
    public BodyDef density(double density) {
        Require.positive("density", density);
        return with(Bodies.GIVEN_MASS, false).with(copy -> copy.density = density);
    }

    /** In kilograms, from 1e-9 to 1e15, shared among the parts as their densities would share it. */
    public BodyDef mass(double mass) {
        BodyMass.checked(mass);
        return with(Bodies.GIVEN_MASS, true).with(copy -> copy.mass = mass);
    }

    /**
     * Its centre of mass in its own frame (that of its parts). The inertia about the centre stays as it was. A kinematic
     * body turns about this point, and without one about its origin.
     */
    public BodyDef centerOfMass(double x, double y, double z) {
        Require.finite("centerOfMass", x, y, z);
        return with(Bodies.GIVEN_CENTER, true).with(copy -> copy.massCenter.set(x, y, z));
    }

    /** See {@link #centerOfMass(double, double, double)}. */
    public BodyDef centerOfMass(Vec3 center) {
        Require.notNull("center", center);
        return centerOfMass(center.x, center.y, center.z);
    }

    /** Its moments of inertia about its own axes through the centre of mass, in kg·m² (those of its parts). */
    public BodyDef inertia(double xx, double yy, double zz) {
        return inertia(new Mat3().setDiagonal(xx, yy, zz));
    }

    /** Its whole inertia tensor about the centre of mass, in its own frame: symmetric and positive definite. */
    public BodyDef inertia(Matrix3dc tensor) {
        Require.notNull("tensor", tensor);
        return inertia(symmetric(tensor));
    }

    private BodyDef inertia(Mat3 tensor) {
        checkedInertia(tensor);
        return with(Bodies.GIVEN_INERTIA, true).with(copy -> copy.inertia.set(tensor));
    }

    static Mat3 symmetric(Matrix3dc tensor) {
        double skew = Math.abs(tensor.m01() - tensor.m10())
                + Math.abs(tensor.m02() - tensor.m20())
                + Math.abs(tensor.m12() - tensor.m21());
        if (!(skew <= 1e-5 * Math.abs(tensor.m00() + tensor.m11() + tensor.m22()))) {
            throw Require.refusal("inertia", "finite and symmetric", "off by " + skew);
        }
        return new Mat3()
                .setSymmetric(tensor.m00(), tensor.m11(), tensor.m22(), tensor.m01(), tensor.m02(), tensor.m12());
    }

    static Mat3 checkedInertia(Mat3 tensor) {
        Require.within("inertia about x", Require.positive("inertia about x", tensor.xx), 1e-18, Require.LARGEST);
        Require.within("inertia about y", Require.positive("inertia about y", tensor.yy), 1e-18, Require.LARGEST);
        Require.within("inertia about z", Require.positive("inertia about z", tensor.zz), 1e-18, Require.LARGEST);
        if (!(tensor.xx * tensor.yy > tensor.xy * tensor.xy && tensor.determinant() > 0)) {
            throw Require.refusal("inertia", "positive definite", "one of determinant " + tensor.determinant());
        }
        return tensor;
    }

    /** The coefficient of friction (0.6). Two combine as their geometric mean. */
    public BodyDef friction(double friction) {
        return with(copy -> copy.friction = checkedFriction(friction));
    }

    /** The coefficient of restitution: the share of its speed that it keeps in a bounce, from 0 to 1 (0). Of two, the larger counts. */
    public BodyDef restitution(double restitution) {
        return with(copy -> copy.restitution = checkedRestitution(restitution));
    }

    /**
     * The torque against rolling, as a share of the load times the rolling shape's radius (0). A tyre on a road has about
     * 0.01. Of two, the larger counts.
     */
    public BodyDef rollingResistance(double resistance) {
        return with(copy -> copy.rolling = checkedRolling(resistance));
    }

    /** How its friction combines with another's ({@link Combine#DEFAULT}). */
    public BodyDef frictionCombine(Combine combine) {
        Require.notNull("combine", combine);
        return with(copy -> copy.frictionRule = combine.rule);
    }

    /** How its restitution combines with another's ({@link Combine#DEFAULT}). */
    public BodyDef restitutionCombine(Combine combine) {
        Require.notNull("combine", combine);
        return with(copy -> copy.restitutionRule = combine.rule);
    }

    /** How fast its surface carries things along, as a conveyor's does, in m/s in its own frame. In water, the current. */
    public BodyDef surfaceVelocity(double x, double y, double z) {
        Require.finite("surfaceVelocity", x, y, z);
        return with(Bodies.CONVEYS, x != 0 || y != 0 || z != 0).with(copy -> copy.surfaceVelocity.set(x, y, z));
    }

    /** See {@link #surfaceVelocity(double, double, double)}. */
    public BodyDef surfaceVelocity(Vec3 velocity) {
        Require.notNull("velocity", velocity);
        return surfaceVelocity(velocity.x, velocity.y, velocity.z);
    }

    /**
     * Makes it solid only to what comes from this side, given in its own frame: (0, 1, 0) is a platform that can be
     * jumped through from below.
     */
    public BodyDef oneWay(double x, double y, double z) {
        Require.finite("oneWay", x, y, z);
        Vec3 side = new Vec3(x, y, z);
        if (side.normalize() == 0) {
            throw Require.refusal("oneWay", "a direction", side.toString());
        }
        return with(Bodies.ONE_WAY, true).with(copy -> copy.solidSide.set(side));
    }

    /** See {@link #oneWay(double, double, double)}. */
    public BodyDef oneWay(Vec3 side) {
        Require.notNull("side", side);
        return oneWay(side.x, side.y, side.z);
    }

    /**
     * Makes it a volume of water: a sensor that lifts and slows the dynamic bodies in it. The surface is level, at each
     * part's highest point. Its shapes must be convex.
     *
     * @param density in kg/m³; 1,000 for fresh water
     * @param drag the rate at which it slows a sunken body of that same density, per second; about 1 for water
     */
    public BodyDef water(double density, double drag) {
        return sensor(true).with(copy -> {
            copy.waterDensity = Require.positive("the water's density", density);
            copy.waterDrag = Require.notNegative("the water's drag", drag);
        });
    }

    /** The rate at which its velocity decays, per second (0), on top of the world's. */
    public BodyDef linearDamping(double damping) {
        return with(copy -> copy.linearDamping = Require.notNegative("linearDamping", damping));
    }

    /** The rate at which its spin decays, per second (0), on top of the world's. */
    public BodyDef angularDamping(double damping) {
        return with(copy -> copy.angularDamping = Require.notNegative("angularDamping", damping));
    }

    /** How much of the world's gravity it feels (1). */
    public BodyDef gravityScale(double scale) {
        return with(copy -> copy.gravityScale = Require.finite("gravityScale", scale));
    }

    /** The layers that it is in, as 32 bits (1). Two parts meet only if each one's mask has a layer of the other. */
    public BodyDef layer(int layer) {
        return with(copy -> copy.layer = layer);
    }

    /** The layers that it meets, as 32 bits (all). */
    public BodyDef mask(int mask) {
        return with(copy -> copy.mask = mask);
    }

    /** Whether it reports overlaps instead of colliding (false). Sensors do not sense each other. */
    public BodyDef sensor(boolean sensor) {
        return with(Bodies.SENSOR, sensor);
    }

    /**
     * Whether continuous collision detection (CCD) covers moving bodies too (false). Every fast body has CCD against static ones.
     * Bullets are swept one after another, so keep them few.
     */
    public BodyDef bullet(boolean bullet) {
        return with(Bodies.BULLET, bullet);
    }

    /** Whether the world's {@link ContactModifier} sees its contacts (false). They are then made afresh in every step. */
    public BodyDef modifiesContacts(boolean modifies) {
        return with(Bodies.MODIFIES_CONTACTS, modifies);
    }

    /** The motions that it may not make while it is dynamic (none). They replace those given earlier. */
    public BodyDef lock(AxisLock... locks) {
        Require.notNull("locks", locks);
        return with(Bodies.LOCKS, false).with(AxisLock.flags(locks), true);
    }

    /** Whether gyroscopic torque acts on it, so that it precesses and tumbles (true). Without, it keeps its axis of spin. */
    public BodyDef gyroscopic(boolean gyroscopic) {
        return with(Bodies.GYROSCOPIC, gyroscopic);
    }

    /** Whether it may sleep (true). One that may not keeps its whole island awake. */
    public BodyDef allowSleep(boolean allowSleep) {
        return with(Bodies.MAY_SLEEP, allowSleep);
    }

    /**
     * The speed under which it may be at rest, in m/s (0.05, and less in proportion for a body under a metre across). To
     * sleep, its mean speed must also be under a twentieth of this.
     */
    public BodyDef sleepSpeed(double speed) {
        return with(copy -> copy.sleepSpeed = Require.notNegative("sleepSpeed", speed));
    }

    /**
     * Whether a kinematic body stays where you put it (false). Its velocity then only tells contacts how fast it is
     * moving.
     */
    public BodyDef placedByHand(boolean placedByHand) {
        return with(Bodies.PLACED_BY_HAND, placedByHand);
    }

    /**
     * Makes a kinematic body no longer immovable to what meets it. Each contact gives at most what the body's {@link #mass} could in a collision, plus
     * this force, in newtons; what needs more goes into it. Read those impulses with {@link Queries#contacts}, and move it by them.
     */
    public BodyDef yields(double strength) {
        return with(Bodies.YIELDS, true).with(copy -> copy.strength = Require.notNegative("strength", strength));
    }

    /** Whether it takes part from the start (true). See {@link Body#setEnabled}. */
    public BodyDef enabled(boolean enabled) {
        return with(Bodies.ENABLED, enabled);
    }

    /** Anything of yours; the engine only hands it back. */
    public BodyDef userObject(@Nullable Object userObject) {
        return new BodyDef(spec, userObject);
    }

    static double checkedFriction(double friction) {
        return Require.within("friction", friction, 0, MAX_FRICTION);
    }

    static double checkedRolling(double resistance) {
        return Require.within("rollingResistance", resistance, 0, MAX_FRICTION);
    }

    static double checkedRestitution(double restitution) {
        return Require.within("restitution", restitution, 0.0, 1.0);
    }

    private BodyDef with(int flag, boolean on) {
        return with(copy -> copy.setFlag(flag, on));
    }

    private BodyDef with(Consumer<BodySpec> change) {
        BodySpec copy = spec.copy();
        change.accept(copy);
        return new BodyDef(copy, userObject);
    }
}
