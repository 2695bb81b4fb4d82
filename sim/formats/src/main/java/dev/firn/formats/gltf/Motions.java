package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.AxisLock;
import dev.firn.physics.BodyDef;
import dev.firn.physics.BodyType;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3d;

/** Makes the body of a node that has {@code motion}. */
final class Motions {
    /** Stands in for an infinite mass that moves and so cannot be locked, in kilograms. */
    private static final double HUGE_MASS = 1e12;

    /** An infinite moment becomes this many times the largest finite one. More would swamp those in a float tensor. */
    private static final double HUGE_RATIO = 1e6;

    /** Inertia per kilogram of a body without colliders, in m²: that of a solid sphere 1 m across. */
    private static final double SHAPELESS_MOMENT = 0.1;

    /** A body needs a part, so one without colliders gets this, which collides with nothing. */
    private static final Part MARKER = Part.of(Shapes.sphere(0.01)).layer(0).mask(0);

    /** The specification's three, and those of Godot's own that it may write. */
    private enum OmiType {
        STATIC,
        KINEMATIC,
        DYNAMIC,
        ANIMATABLE,
        CHARACTER,
        RIGID,
        VEHICLE
    }

    private Motions() {}

    static boolean isDynamic(Node mover) {
        return mover.dialect == Dialect.OMI
                ? typeOf(mover) == OmiType.DYNAMIC || typeOf(mover) == OmiType.RIGID || typeOf(mover) == OmiType.VEHICLE
                : !mover.physics.object("motion").flag("isKinematic");
    }

    static boolean isStatic(Node node) {
        return node.dialect == Dialect.OMI && typeOf(node) == OmiType.STATIC;
    }

    private static OmiType typeOf(Node node) {
        return node.physics.require("motion").require("type").choice(OmiType.values());
    }

    static BodyDef body(Node node, List<Part> parts, Warnings warnings) {
        Element motion = warnings.knowing(
                node.physics.require("motion"),
                node.dialect == Dialect.OMI ? "type" : "isKinematic",
                "mass",
                "centerOfMass",
                "inertiaDiagonal",
                "inertiaOrientation",
                "linearVelocity",
                "angularVelocity",
                "gravityFactor");
        // Velocities are in m/s and rad/s whatever the scale. A mirror reverses the sense of a spin.
        Mat3 axes = Bases.orthonormal(node.world.basis(), node.frame.basis());
        Vec3 velocity = motion.vector("linearVelocity", 0).transform(axes);
        Vec3 spin = motion.vector("angularVelocity", 0).transform(axes).scale(Bases.mirrors(axes) ? -1 : 1);
        return motion.blame(() -> {
            BodyDef body = BodyDef.of(
                            isDynamic(node) ? BodyType.DYNAMIC : BodyType.KINEMATIC,
                            parts.isEmpty() ? List.of(MARKER) : parts)
                    .velocity(velocity.x, velocity.y, velocity.z)
                    .angularVelocity(spin.x, spin.y, spin.z)
                    .gravityScale(motion.number("gravityFactor", 1));
            if (motion.has("centerOfMass")) {
                Vec3 center = motion.vector("centerOfMass", 0).transform(node.stretch());
                body = body.centerOfMass(center.x, center.y, center.z);
            }
            return isDynamic(node) ? withMass(body, node, parts) : body;
        });
    }

    /** In glTF a mass or moment of zero means infinite. Axis locks model that exactly if the body starts at rest. */
    private static BodyDef withMass(BodyDef massless, Node node, List<Part> parts) {
        Element motion = node.physics.require("motion");
        BodyDef body = massless;
        if (node.dialect == Dialect.OMI) {
            // There the mass is 1 kg unless given, and moments of zero are to be computed.
            double[] given = motion.numbers("inertiaDiagonal", 0, 0, 0);
            body = body.mass(motion.positive("mass", 1));
            return Arrays.stream(given).allMatch(each -> each > 0) ? body.inertia(tensor(node, given)) : body;
        }
        List<AxisLock> locks = new ArrayList<>();
        double given = motion.notNegative("mass", 1);
        double mass = given == 0 ? HUGE_MASS : given;
        if (motion.has("mass") || parts.isEmpty()) {
            body = body.mass(mass);
        }
        if (given == 0 && isZero(motion, "linearVelocity") && motion.number("gravityFactor", 1) == 0) {
            locks.addAll(List.of(AxisLock.MOVE_X, AxisLock.MOVE_Y, AxisLock.MOVE_Z));
        }
        double moment = SHAPELESS_MOMENT * mass;
        double[] moments = motion.numbers("inertiaDiagonal", moment, moment, moment);
        if (Arrays.stream(moments).anyMatch(each -> each < 0)) {
            throw motion.require("inertiaDiagonal").error("must not be negative, but was " + Arrays.toString(moments));
        }
        double largest = Math.max(moments[0], Math.max(moments[1], moments[2]));
        if (largest == 0 && isZero(motion, "angularVelocity")) {
            locks.addAll(List.of(AxisLock.TURN_X, AxisLock.TURN_Y, AxisLock.TURN_Z));
        } else if (motion.has("inertiaDiagonal") || parts.isEmpty()) {
            double huge = largest == 0 ? HUGE_MASS : HUGE_RATIO * largest;
            body = body.gyroscopic(Arrays.stream(moments).allMatch(each -> each > 0))
                    .inertia(tensor(
                            node,
                            Arrays.stream(moments)
                                    .map(each -> each == 0 ? huge : each)
                                    .toArray()));
        }
        return body.lock(locks.toArray(new AxisLock[0]));
    }

    /** In the body's frame. The moments are in kg·m² whatever the scale. */
    private static Matrix3d tensor(Node node, double[] moments) {
        Mat3 principal = Bases.product(
                Bases.orthonormal(node.stretch(), Bases.IDENTITY),
                Bases.rotation(node.physics.require("motion"), "inertiaOrientation"));
        // I = R diag(moments) R^T
        Mat3 t = Bases.product(
                Bases.product(principal, Bases.scaling(moments[0], moments[1], moments[2])),
                Bases.transposed(principal));
        return new Matrix3d(t.xx, t.yx, t.zx, t.xy, t.yy, t.zy, t.xz, t.yz, t.zz);
    }

    private static boolean isZero(Element motion, String key) {
        return motion.vector(key, 0).length() == 0;
    }
}
