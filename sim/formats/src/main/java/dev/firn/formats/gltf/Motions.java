package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.AxisLock;
import dev.firn.physics.BodyDef;
import dev.firn.physics.BodyType;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3d;

/** Makes the body of a node that has {@code motion}. */
final class Motions {
    /** In kilograms, for an infinite mass that moves, and so cannot be locked. */
    private static final double HUGE_MASS = 1e12;

    /** How many times the largest finite moment an infinite one is. With more, a float tensor would lose the others. */
    private static final double HUGE_RATIO = 1e6;

    /** The moment of inertia of each kilogram of a body that has no shape: that of a ball a metre across. */
    private static final double SHAPELESS_MOMENT = 0.1;

    /** A body needs a part, so one without colliders gets this, which meets nothing. */
    private static final Part MARKER = Part.of(Shapes.sphere(0.01)).layer(0).mask(0);

    private Motions() {}

    static boolean isDynamic(Node mover) {
        return !mover.physics.object("motion").flag("isKinematic");
    }

    static BodyDef body(Node node, List<Part> parts, Warnings warnings) {
        Element motion = warnings.knowing(
                node.physics.require("motion"),
                "isKinematic",
                "mass",
                "centerOfMass",
                "inertiaDiagonal",
                "inertiaOrientation",
                "linearVelocity",
                "angularVelocity",
                "gravityFactor");
        // Velocities are in m/s and rad/s whatever the scale. A mirror reverses the sense of a spin.
        Affine axes = node.world.unscaled(node.frame);
        Vec velocity = axes.direction(Vec.of(motion.numbers("linearVelocity", 0, 0, 0)));
        Vec spin = axes.direction(Vec.of(motion.numbers("angularVelocity", 0, 0, 0)))
                .times(axes.mirrors() ? -1 : 1);
        return motion.blame(() -> {
            BodyDef body = BodyDef.of(
                            isDynamic(node) ? BodyType.DYNAMIC : BodyType.KINEMATIC,
                            parts.isEmpty() ? List.of(MARKER) : parts)
                    .velocity(velocity.x(), velocity.y(), velocity.z())
                    .angularVelocity(spin.x(), spin.y(), spin.z())
                    .gravityScale(motion.number("gravityFactor", 1));
            if (motion.has("centerOfMass")) {
                Vec center = node.stretch().direction(Vec.of(motion.numbers("centerOfMass", 0, 0, 0)));
                body = body.centerOfMass(center.x(), center.y(), center.z());
            }
            return isDynamic(node) ? weighed(body, node, parts) : body;
        });
    }

    /** Zero stands for infinity. That is exact, by locks, where the body is not meant to move that way at all. */
    private static BodyDef weighed(BodyDef unweighed, Node node, List<Part> parts) {
        Element motion = node.physics.require("motion");
        BodyDef body = unweighed;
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
            throw motion.require("inertiaDiagonal").error("must not be negative, but was " + Vec.of(moments));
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
        return body.lock(locks.toArray(AxisLock[]::new));
    }

    /** In the body's frame. The moments are in kg·m² whatever the scale. */
    private static Matrix3d tensor(Node node, double[] moments) {
        Affine principal = node.stretch()
                .unscaled(Affine.IDENTITY)
                .times(Affine.rotation(node.physics.require("motion"), "inertiaOrientation"));
        Affine t = principal
                .times(Affine.scaling(moments[0], moments[1], moments[2]))
                .times(principal.transposed());
        return new Matrix3d(
                t.x().x(), t.x().y(), t.x().z(), t.y().x(), t.y().y(), t.y().z(), t.z().x(), t.z().y(), t.z().z());
    }

    private static boolean isZero(Element motion, String key) {
        return Vec.of(motion.numbers(key, 0, 0, 0)).length() == 0;
    }
}
