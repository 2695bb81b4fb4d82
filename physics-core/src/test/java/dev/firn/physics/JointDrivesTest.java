package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.rotation;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Function;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** The laws of limits, springs, motors and friction. */
class JointDrivesTest {
    private static final BodyDef ARM =
            BodyDef.dynamic(Shapes.box(0.5, 0.05, 0.05)).at(0.5, 0, 0);
    /** Its inertia is 1 kg·m². */
    private static final BodyDef FLYWHEEL = ball(0.5).mass(10);

    private static final List<Function<Body, JointDef>> SHOULDERS = List.of(
            arm -> JointDef.revolute(null, arm).at(0, 0, 0).axis(0, 0, 1),
            arm -> JointDef.ball(null, arm).at(0, 0, 0).axis(0, 0, 1));

    @Test
    void hingeLimitsHoldBeyondAHalfTurnAndBeyondAWholeOne() {
        World world = worldOf(SPACE);
        Joint hinge = world.add(JointDef.revolute(null, world.add(FLYWHEEL.angularVelocity(40, 0, 0)))
                .limits(-4, 15));
        for (int tick = 0; tick < 60; tick++) {
            world.step();
            assertThat(hinge.angle()).isCloseTo(Math.min(15, 40 * (tick + 1) / 60.0), within(1e-3));
        }
        hinge.setMotor(Motor.velocity(-20, 1e4));
        run(world, 90);
        assertThat(hinge.angle()).isCloseTo(-4, within(1e-3));
    }

    @Test
    void softLimitYieldsByItsStiffnessAndOnlyBeyondItsEnd() {
        for (Spring spring : List.of(Spring.hertz(2, 1), Spring.force(7 * 16 * Math.PI * Math.PI, 170))) {
            World world = worldOf(EARTH);
            Body body = world.add(CUBE.mass(7));
            world.add(JointDef.prismatic(null, body).axis(0, 1, 0).limits(-1, 1, spring));
            run(world, 24);
            assertThat(velocity(body).y).isCloseTo(-0.4 * G, within(1e-3));
            run(world, 200);
            assertThat(-1 - body.y()).isCloseTo(G / (16 * Math.PI * Math.PI), withinPercentage(1));
        }
    }

    @Test
    void softConeYieldsByItsStiffness() {
        World world = worldOf(SPACE);
        Body body = world.add(FLYWHEEL);
        Joint joint = world.add(JointDef.ball(null, body).limits(JointAxis.SWING_X, 0, 0.5, Spring.force(100, 20)));
        for (int tick = 0; tick < 180; tick++) {
            body.applyTorque(0, 0, 10);
            world.step();
        }
        assertThat(joint.value(JointAxis.SWING_X)).isCloseTo(0.5 + 10.0 / 100, within(1e-3));
    }

    @Test
    void springInHertzIsTheDampedOscillatorWhateverTheMassAndLever() {
        double omega = 2 * Math.PI;
        double ringing = omega * Math.sqrt(1 - 0.2 * 0.2);
        for (Function<Body, JointDef> shoulder : SHOULDERS) {
            for (double mass : new double[] {0.01, 1e4}) {
                World world = worldOf(SPACE);
                Body arm = world.add(ARM.mass(mass).velocity(0, 0.5, 0).angularVelocity(0, 0, 1));
                Joint joint = world.add(shoulder.apply(arm).motor(Motor.spring(Spring.hertz(1, 0.2))));
                for (int tick = 1; tick <= 120; tick++) {
                    world.step();
                    double time = tick / 60.0;
                    double expected = Math.exp(-0.2 * omega * time) * Math.sin(ringing * time) / ringing;
                    assertThat(joint.angle()).isCloseTo(expected, within(0.03 / ringing));
                }
            }
        }
    }

    @Test
    void forceBasedMotorSagsUntilItsTorqueHoldsTheArm() {
        double sag = 0;
        for (int i = 0; i < 50; i++) {
            sag = 30 * G * 0.5 * Math.cos(sag) / 1500;
        }
        for (Function<Body, JointDef> shoulder : SHOULDERS) {
            World world = worldOf(EARTH);
            Joint joint =
                    world.add(shoulder.apply(world.add(ARM.mass(30))).motor(Motor.spring(Spring.force(1500, 150))));
            run(world, 180);
            assertThat(joint.angle()).isCloseTo(-sag, withinPercentage(1));
            assertThat(joint.motorForce()).isCloseTo(1500 * sag, withinPercentage(1));
        }
    }

    @Test
    void absurdlyStiffMotorsAreStable() {
        for (Spring spring : List.of(Spring.force(1e12, 0), Spring.hertz(1e5, 0), Spring.RIGID)) {
            for (Function<Body, JointDef> shoulder : SHOULDERS) {
                World world = worldOf(EARTH);
                Body arm = world.add(ARM.mass(0.1));
                Joint joint = world.add(shoulder.apply(arm).motor(Motor.spring(spring)));
                arm.setRotation(0, 0, Math.sin(0.4), Math.cos(0.4));
                arm.setPosition(0.5 * Math.cos(0.8), 0.5 * Math.sin(0.8), 0);
                run(world, 30);
                assertThat(joint.angle()).isCloseTo(0, within(1e-3));
                assertThat(spin(arm).length()).isLessThan(1e-2);
            }
        }
    }

    @Test
    void cappedMotorAcceleratesAtTorqueOverInertiaThenHoldsItsSpeed() {
        World world = worldOf(SPACE);
        Body wheel = world.add(FLYWHEEL);
        Joint hinge = world.add(JointDef.revolute(null, wheel).motor(Motor.velocity(5, 2)));
        run(world, 60);
        assertThat(spin(wheel).x).isCloseTo(2, within(1e-3));
        assertThat(hinge.motorForce()).isCloseTo(2, within(1e-3));
        run(world, 120);
        assertThat(spin(wheel).x).isCloseTo(5, within(1e-3));
    }

    @Test
    void positionMotorKeepsToItsCapAndReachesATargetTurnsAway() {
        World world = worldOf(SPACE);
        Body wheel = world.add(FLYWHEEL);
        Joint hinge = world.add(JointDef.revolute(null, wheel)
                .motor(Motor.position(10, Spring.force(100, 50)).withMaxForce(20)));
        run(world, 15);
        assertThat(spin(wheel).x).isCloseTo(20 * 0.25, within(1e-3));
        run(world, 400);
        assertThat(hinge.angle()).isCloseTo(10, within(5e-3));
    }

    @Test
    void orientationMotorTurnsBToItsTargetInAsFrameWithACapOnTheTorquesLength() {
        World world = worldOf(SPACE);
        Body base = world.add(BodyDef.fixed(Shapes.sphere(0.1)).rotated(0.3, 0.5, -0.2, 0.8));
        Body body = world.add(FLYWHEEL);
        Joint joint = world.add(JointDef.ball(base, body)
                .axis(1, 2, 3)
                .motor(Motor.spring(Spring.hertz(2, 1)).withMaxForce(12)));
        run(world, 5);
        assertThat(spin(body).length()).isLessThan(1e-4);
        Quaternionf target = new Quaternionf().rotationXYZ(1, -0.5f, 0.7f);
        joint.setTargetRotation(target);
        run(world, 6);
        assertThat(spin(body).length()).isCloseTo(12 * 0.1, within(1e-3));
        run(world, 400);
        assertThat(Math.abs(rotation(base).mul(new Quaterniond(target)).dot(rotation(body))))
                .isCloseTo(1, within(1e-6));

        joint.setMotor(Motor.velocity(0, 100));
        joint.setTargetSpin(0, 2, 0);
        run(world, 10);
        assertThat(spin(body).distance(rotation(base).transform(new Vector3d(0, 2, 0))))
                .isLessThan(1e-3);
    }

    @Test
    void frictionStopsASpinAfterMomentumOverTorque() {
        for (JointType type : List.of(JointType.REVOLUTE, JointType.BALL)) {
            for (Motor motor : List.of(Motor.friction(5), Motor.OFF.withFriction(5))) {
                World world = worldOf(SPACE);
                Body wheel = world.add(FLYWHEEL.angularVelocity(6, 0, 8));
                world.add(RandomJoints.of(type, null, wheel).axis(6, 0, 8).motor(motor));
                run(world, 60);
                assertThat(spin(wheel).distance(3, 0, 4)).isLessThan(1e-2);
                run(world, 62);
                assertThat(spin(wheel).length()).isLessThan(1e-4);
            }
        }
    }

    @Test
    void springAgainstFrictionLosesTwiceFrictionOverStiffnessInASwingAndThenSticks() {
        for (JointType type : List.of(JointType.REVOLUTE, JointType.BALL, JointType.PRISMATIC)) {
            World world = worldOf(SPACE.withSubsteps(16));
            Body body = world.add(FLYWHEEL);
            Joint joint = world.add(RandomJoints.of(type, null, body)
                    .motor(Motor.spring(Spring.force(20, 0)).withFriction(5)));
            boolean slides = type == JointType.PRISMATIC;
            body.teleport(new Vector3d(slides ? 0.6 : 0, 0, 0), new Quaternionf().rotationX(slides ? 0 : 0.6f));
            run(world, 200);
            assertThat(joint.angle() + joint.translation()).isCloseTo(-(0.6 - 2 * 5.0 / 20), within(5e-3));
        }
    }

    @Test
    void reactionHoldsUpACantilever() {
        List<Function<Body, JointDef>> holds = List.of(
                arm -> JointDef.weld(null, arm),
                arm -> JointDef.revolute(null, arm).axis(0, 1, 0),
                arm -> JointDef.revolute(null, arm).axis(0, 0, 1).limits(0, 1),
                arm -> JointDef.prismatic(null, arm).axis(0, 0, 1),
                arm -> JointDef.ball(null, arm).motor(Motor.friction(100)));
        for (Function<Body, JointDef> hold : holds) {
            World world = worldOf(EARTH);
            Joint joint = world.add(hold.apply(world.add(ARM.mass(4))).at(0, 0, 0));
            run(world, 120);
            assertThat(world.awakeCount()).isZero();
            assertThat(joint.force(new Vector3f()).distance(0, (float) (4 * G), 0))
                    .isLessThan(0.05f);
            assertThat(joint.torque(new Vector3f()).distance(0, 0, (float) (2 * G)))
                    .isLessThan(0.05f);
        }
    }

    @Test
    void reactionOfAWhirledWeightIsCentripetal() {
        World world = worldOf(SPACE);
        Body bob = world.add(ball(0.2).mass(3).at(2, 0, 0).velocity(0, 4, 0).angularVelocity(0, 0, 2));
        Joint joint = world.add(JointDef.ball(null, bob).at(0, 0, 0));
        run(world, 30);
        assertThat((double) joint.force(new Vector3f()).length()).isCloseTo(3 * 4 * 4 / 2.0, withinPercentage(1));
    }
}
