package dev.firn.scenes.builtin;

import dev.firn.character.state.Flag;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Joint;
import dev.firn.physics.JointDef;
import dev.firn.physics.Motor;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.Spring;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The simplest active ragdoll: 13 bodies and 86.7 kg on 12 hinges, whose force-based motors hold a pose while a rule on the centre
 * of mass leans the ankles and hips. It bends in one plane, cannot step, and is tuned for this one body. It faces +Z.
 */
final class HingedDoll {
    /** In N·m/rad. */
    static final double LEG_STIFFNESS = 1500;

    private static final double SPINE_SHARE = 0.7;
    private static final double ARM_SHARE = 0.04;

    /** Damping over stiffness, in seconds. */
    private static final double LAG = 0.1;

    /** The helper is an external torque that holds the pelvis upright: its stiffness in N·m/rad, and its cap in N·m. */
    private static final double HELPER_STIFFNESS = 300;

    private static final double HELPER_CAP = 112.5;

    /** Feedback gains on the centre of mass's offset from the middle of the feet, in rad/m and rad/(m/s). */
    private static final double ANKLE_LEAN = 0.05;

    private static final double ANKLE_BRAKE = 0.26;
    private static final double HIP_LEAN = 1.34;
    private static final double HIP_BRAKE = 0.79;

    /** The rule aims this far behind the middle of the feet, in metres. */
    private static final double BEHIND = 0.03;

    /** Its geometric mean with a floor's friction of 1 is 0.5. */
    private static final double FRICTION = 0.25;

    private final Scene scene;
    private final String name;
    private final double x;
    private final double stiffness;
    private final List<Body> bodies = new ArrayList<>();
    private final List<Joint> joints = new ArrayList<>();
    private final Joint[] hips = new Joint[2];
    private final Joint[] ankles = new Joint[2];
    private final Body pelvis;
    private final Body chest;
    private final Flag powered;
    private final Vec3 vector = new Vec3();
    private final Quat rotation = new Quat();

    HingedDoll(Scene scene, String name, double x, double stiffness) {
        this.scene = scene;
        this.name = name;
        this.x = x;
        this.stiffness = stiffness;
        pelvis = add("pelvis", Shapes.box(0.16, 0.1, 0.1), 11.3, 0, 1, 0.02);
        chest = add("chest", Shapes.box(0.18, 0.22, 0.11), 26.6, 0, 1.32, 0.02);
        hinge(pelvis, chest, 0, 1.1, 0.02, SPINE_SHARE, -0.6, 1);
        hinge(chest, add("head", Shapes.sphere(0.11), 5.8, 0, 1.68, 0.02), 0, 1.55, 0.02, SPINE_SHARE, -0.7, 0.7);
        addLimbs(0, "left", 1);
        addLimbs(1, "right", -1);
        powered = scene.ledger().flag();
        powered.set(true);
    }

    boolean isPowered() {
        return powered.get();
    }

    void cutMotors() {
        powered.set(false);
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).setMotor(Motor.OFF);
        }
    }

    void balance() {
        if (!powered.get()) {
            return;
        }
        double mass = 0;
        double moment = 0;
        double momentum = 0;
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            mass += body.mass();
            moment += body.mass() * body.z();
            momentum += body.mass() * body.velocity(vector).z;
        }
        double offset =
                moment / mass - Objects.requireNonNull(ankles[0].bodyB()).z() + BEHIND;
        double speed = momentum / mass;
        for (int side = 0; side < 2; side++) {
            ankles[side].setTarget(ANKLE_LEAN * offset + ANKLE_BRAKE * speed);
            hips[side].setTarget(-HIP_LEAN * offset - HIP_BRAKE * speed);
        }
        pelvis.applyTorque(helperTorque(), 0, 0);
    }

    /** In N·m, as the pelvis now leans. */
    double helperTorque() {
        double pitch = pelvis.rotation(rotation).toRotationVector(vector).x;
        return powered.get() ? Scalars.clamp(-HELPER_STIFFNESS * pitch, -HELPER_CAP, HELPER_CAP) : 0;
    }

    /** The knee is a little bent, and the heel is 10 cm behind the ankle. */
    private void addLimbs(int index, String side, int sign) {
        Body upperArm = add(side + "-upper-arm", Shapes.capsule(0.05, 0.1), 2.4, 0.24 * sign, 1.33, 0.02);
        Body forearm = add(side + "-forearm", Shapes.capsule(0.04, 0.14), 1.9, 0.24 * sign, 1, 0.02);
        hinge(chest, upperArm, 0.24 * sign, 1.48, 0.02, ARM_SHARE, -3, 1);
        hinge(upperArm, forearm, 0.24 * sign, 1.18, 0.02, ARM_SHARE, -2.5, 0);
        Body thigh = add(side + "-thigh", Shapes.capsule(0.075, 0.14), 11.6, 0.1 * sign, 0.715, 0.07);
        Body shin = add(side + "-shin", Shapes.capsule(0.055, 0.15), 4.2, 0.1 * sign, 0.29, 0.06);
        Body foot = add(side + "-foot", Shapes.box(0.05, 0.035, 0.14), 1.4, 0.1 * sign, 0.035, 0.04);
        hips[index] = hinge(pelvis, thigh, 0.1 * sign, 0.93, 0.02, 1, -2, 0.6);
        hinge(thigh, shin, 0.1 * sign, 0.5, 0.12, 1, -0.5, 2.3);
        ankles[index] = hinge(shin, foot, 0.1 * sign, 0.08, 0, 1, -0.7, 0.8);
    }

    private Body add(String part, Shape shape, double mass, double dx, double y, double z) {
        Body body = scene.add(
                name + "-" + part,
                BodyDef.dynamic(shape).mass(mass).at(x + dx, y, z).friction(FRICTION));
        bodies.add(body);
        return body;
    }

    private Joint hinge(Body parent, Body child, double dx, double y, double z, double share, double low, double high) {
        Motor motor = Motor.spring(Spring.force(share * stiffness, share * stiffness * LAG));
        Joint joint = scene.world()
                .add(JointDef.revolute(parent, child)
                        .at(x + dx, y, z)
                        .limits(low, high)
                        .motor(motor));
        joints.add(joint);
        return joint;
    }
}
