package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.rotation;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.spinMomentum;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MechanismsTest {
    private static final BodyDef DISC =
            BodyDef.dynamic(Shapes.cylinder(0.1, 0.02)).mass(2);

    private static Joint axle(World world, @Nullable Body frame, BodyDef wheel) {
        return world.add(JointDef.revolute(frame, world.add(wheel)).axis(0, 1, 0));
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "1, 10, 0.3, 0",
        "3.7, 40, 0.3, 0",
        "-2.5, 10, 0.3, 0",
        "0.05, 2, 0.3, 0.1",
        "100, 200, 0.3, 0",
        "7, 20, 0, 0.3"
    })
    void gearsKeepTheirRatioForAMinuteAndMultiplyTheTorque(double ratio, double speed, double across, double along) {
        World world = worldOf(EARTH);
        Joint in = axle(world, null, DISC);
        Joint out = axle(world, null, DISC.at(across, along, 0));
        world.add(JointDef.gear(in, out, ratio));
        in.setMotor(Motor.velocity(speed, 1000));
        out.setMotor(Motor.friction(3));
        run(world, 3600);
        assertThat(in.angle()).isCloseTo(60 * speed, withinPercentage(1));
        assertThat(out.angle()).isCloseTo(-in.angle() / ratio, within(0.01));
        assertThat(in.motorForce()).isCloseTo(3 / Math.abs(ratio), withinPercentage(1));
    }

    @Test
    void aToothBearsTheTorqueOverItsRadiusAndBreaksPastThat() {
        World world = worldOf(SPACE);
        Joint in = axle(world, null, DISC);
        Joint out = axle(world, null, DISC.at(0.3, 0, 0));
        Joint teeth = world.add(JointDef.gear(in, out, 2).breakForce(150));
        out.setLimits(0, 0);
        in.setMotor(Motor.velocity(1, 10));
        run(world, 30);
        assertThat((double) teeth.force(new Vector3f()).length()).isCloseTo(10 / 0.1, withinPercentage(1));
        assertThat((double) teeth.torque(new Vector3f()).length()).isCloseTo(20, withinPercentage(1));
        assertThat((double) out.force(new Vector3f()).length()).isCloseTo(100, withinPercentage(1));
        in.setMaxForce(20);
        assertThat(eventsOver(world, 10)).contains(EventType.JOINT_BREAK);
        assertThat(teeth.isValid()).isFalse();
    }

    @Test
    void aGearboxOnATumblingBodyCountsTurnsAgainstThatBody() {
        World world = worldOf(SPACE);
        Body box = world.add(CUBE.mass(20));
        Joint in = axle(world, box, DISC.at(-0.2, 0.6, 0));
        Joint out = axle(world, box, DISC.at(0.2, 0.6, 0));
        world.add(JointDef.gear(in, out, 3));
        in.setMotor(Motor.velocity(6, 50));
        box.applyAngularImpulse(3, 9, 2);
        run(world, 600);
        assertThat(out.angle()).isCloseTo(-in.angle() / 3, within(0.01));
        Vector3d momentum = new Vector3d();
        for (Body body : world.bodies()) {
            momentum.add(spinMomentum(body))
                    .add(position(body).cross(velocity(body)).mul(body.mass()));
        }
        assertThat(momentum.distance(3, 9, 2)).isLessThan(0.1);
    }

    @Test
    void backlashLetsAGearTurnThatFarAlone() {
        World world = worldOf(SPACE);
        Joint in = axle(world, null, DISC);
        Joint out = axle(world, null, DISC.at(0.2, 0, 0));
        world.add(JointDef.gear(in, out, 1).limits(-0.01, 0.01));
        in.setMotor(Motor.velocity(1, 50));
        out.setMotor(Motor.friction(1));
        run(world, 60);
        assertThat(in.angle() + out.angle()).isCloseTo(0.01 / 0.1, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0, 0, 1", "-0.3, 0, 0, 1", "0.002, 0, 1, 0"})
    void aRackFallsAsItsPinionsInertiaAllows(double radius, double x, double y, double z) {
        World world = worldOf(EARTH);
        Body pinion = world.add(ball(0.1).mass(5));
        Joint hinge = world.add(JointDef.revolute(null, pinion).axis(x, y, z));
        Joint slider = world.add(
                JointDef.prismatic(null, world.add(CUBE.mass(3).at(1, 0, 0))).axis(0, 1, 0));
        world.add(JointDef.rackAndPinion(hinge, slider, radius));
        run(world, 120);
        double acceleration = G * 3 / (3 + 0.4 * 5 * 0.01 / (radius * radius));
        assertThat(slider.translation()).isCloseTo(-2 * acceleration, withinPercentage(1));
        assertThat(hinge.angle()).isCloseTo(slider.translation() / radius, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"10, 10.1, 1", "1, 0.99, 1", "50, 101, 2", "0.2, 1.97, 10"})
    void anAtwoodMachineAcceleratesByItsDifferenceForAMinute(double massA, double massB, double ratio) {
        World world = worldOf(EARTH);
        Body a = world.add(ball(0.2).mass(massA).at(0, -500, 0));
        Body b = world.add(ball(0.2).mass(massB).at(1, -500, 0));
        Joint rope = world.add(JointDef.pulley(a, b, new Vec3(0, 0, 0), new Vec3(1, 0, 0), ratio));
        run(world, 3600);
        double fallOfB = G * (massB - ratio * massA) / (massB + ratio * ratio * massA);
        assertThat(-500 - b.y()).isCloseTo(fallOfB * 1800, withinPercentage(1));
        assertThat(a.y() + 500).isCloseTo(ratio * (-500 - b.y()), within(0.002));
        assertThat((double) rope.force(new Vector3f()).y).isCloseTo(massB * (G - fallOfB), withinPercentage(1));
    }

    @Test
    void aPulleysRopeGoesSlackAndItsMotorIsAWinch() {
        World world = worldOf(EARTH, FLOOR);
        Body anchor = world.add(CUBE.mass(1000).at(0, 0.5, 0));
        Body load = world.add(CUBE.mass(10).at(3, 0.5, 0));
        Joint rope = world.add(JointDef.pulley(anchor, load, new Vec3(0, 5, 0), new Vec3(3, 5, 0), 1));
        load.setVelocity(0, 3, 0);
        run(world, 15);
        assertThat(rope.force(new Vector3f()).length()).isZero();
        run(world, 60);
        rope.setMotor(Motor.velocity(-1, 500));
        run(world, 120);
        assertThat(load.y()).isCloseTo(2.5, within(0.02));
        assertThat(rope.translation()).isCloseTo(7, within(0.02));
    }

    /** The jerk spins A too fast for a warm start, which is dropped. The rope still gives both ends the same impulse upward. */
    @Test
    void aRopeThatJerksABodyIntoASpinPullsBothEndsAlike() {
        World world = worldOf(SPACE.withStepBudget(1).withTickRate(120).withSubsteps(2));
        Body a = world.add(ball(0.1).mass(1));
        Body b = world.add(ball(0.1).mass(1).at(1, 0, 0).velocity(0, -20, 0));
        world.add(JointDef.pulley(a, b, new Vec3(0.1, 100, 0), new Vec3(1, 100, 0), 1)
                .anchorA(0.1, 0, 0));
        world.step();
        assertThat(spin(a).z / 240).isGreaterThan(Tolerances.MAX_JOINT_TURN);
        assertThat(velocity(a).y).isCloseTo(velocity(b).y + 20, withinPercentage(0.1));
    }

    private static JointPath uprightCircle(double radius) {
        double[] xyz = new double[3 * 24];
        for (int i = 0; i < 24; i++) {
            xyz[3 * i] = radius * Math.sin(i * Math.PI / 12);
            xyz[3 * i + 1] = -radius * Math.cos(i * Math.PI / 12);
        }
        return JointPath.closed(xyz);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 3, 20})
    void aCartLoopsTheLoopAndKeepsItsEnergy(double radius) {
        World world = worldOf(EARTH);
        double speed = Math.sqrt(6 * G * radius);
        Body cart = world.add(ball(0.1 * radius)
                .mass(4)
                .at(0, -radius, 0)
                .velocity(speed, 0, 0)
                .angularVelocity(0, 0, speed / radius));
        JointPath loop = uprightCircle(radius);
        Joint joint = world.add(JointDef.path(null, cart, loop));
        assertThat(loop.length()).isCloseTo(2 * Math.PI * radius, withinPercentage(0.01));
        double energy = world.energy();
        world.step();
        assertThat((double) joint.force(new Vector3f()).length()).isCloseTo(7 * 4 * G, withinPercentage(3));
        for (int tick = 0; tick < 1200; tick++) {
            world.step();
            Vector3d up = rotation(cart).transform(new Vector3d(0, radius, 0));
            assertThat(up.add(position(cart)).length()).isLessThan(0.005 * radius);
        }
        assertThat(joint.translation()).isGreaterThan(2 * loop.length());
        assertThat(world.energy()).isCloseTo(energy, within(0.02 * 2 * speed * speed));
    }

    @Test
    void aBeadOnACircleSwingsAsAPendulumWithoutTurning() {
        World world = worldOf(EARTH);
        Body bead = world.add(CUBE.at(2 * Math.sin(0.1), -2 * Math.cos(0.1), 0));
        world.add(JointDef.path(null, bead, uprightCircle(2))
                .unlock(JointAxis.TURN_X, JointAxis.TURN_Y, JointAxis.TURN_Z));
        run(world, (int) Math.round(60 * 2.5 * 2 * Math.PI * Math.sqrt(2 / G)));
        assertThat(bead.x()).isCloseTo(-2 * Math.sin(0.1), withinPercentage(1));
        assertThat(tilt(bead)).isLessThan(1e-4);
    }

    @Test
    void aMotorDrivesACartUpABankedPathToItsEnd() {
        JointPath track =
                JointPath.open(0, 0, 0, 4, 1, 0, 7, 2, 3, 7, 3, 8).withUps(0, 1, 0, 0, 1, 0.3, -0.3, 1, 0.3, 0, 1, 0);
        World world = worldOf(EARTH);
        Body cart = world.add(CUBE.mass(50));
        Joint joint = world.add(JointDef.path(null, cart, track).motor(Motor.velocity(2, 5000)));
        run(world, 180);
        Vec3 expected = new Vec3();
        track.poseAt(joint.translation(), expected, new Quat());
        assertThat(joint.translation()).isCloseTo(6, within(0.05));
        assertThat(position(cart).distance(expected.x, expected.y, expected.z)).isLessThan(1e-3);
        assertThat(joint.anchorA(new Vector3d()).distance(position(cart))).isLessThan(1e-3);
        run(world, 400);
        assertThat(position(cart).distance(7, 3, 8)).isLessThan(1e-3);
        assertThat(cart.isAsleep()).isTrue();
    }

    @Test
    void aFreeTrackRecoilsFromItsCart() {
        World world = worldOf(SPACE);
        Body track = world.add(CUBE.mass(30).at(0, 0.5, 1));
        Body cart = world.add(ball(0.2).mass(10).at(0, -2, 0));
        world.add(JointDef.path(track, cart, uprightCircle(2)).motor(Motor.velocity(1, 100)));
        run(world, 600);
        assertThat(velocity(cart).length()).isGreaterThan(0.05);
        assertThat(velocity(track).mul(3).add(velocity(cart)).length()).isLessThan(1e-3);
    }

    @Test
    void mechanismsAreSavedAndRunOnToTheSameBits() {
        World world = worldOf(EARTH);
        Joint in = axle(world, null, DISC);
        Joint out = axle(world, null, DISC.at(0.3, 0, 0));
        world.add(JointDef.gear(in, out, 1.7));
        in.setMotor(Motor.velocity(9, 10));
        world.add(JointDef.path(null, world.add(ball(0.1).at(5, 0, 0)), uprightCircle(5)));
        run(world, 100);
        World copy = World.load(world.save());
        run(world, 100);
        run(copy, 100);
        assertThat(copy.save()).isEqualTo(world.save());
    }

    @Test
    void badMechanismsAreRefused() {
        World world = worldOf(EARTH);
        Joint hinge = axle(world, null, DISC);
        Joint other = axle(world, null, DISC.at(1, 0, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JointDef.gear(hinge, other, 0))
                .withMessageContaining("ratio");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JointDef.gear(hinge, hinge, 1))
                .withMessageContaining("two bodies");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JointDef.rackAndPinion(hinge, other, 1))
                .withMessageContaining("does not slide");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JointDef.gear(hinge, other, 1).cone(1))
                .withMessageContaining("SWING_X");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JointPath.open(0, 0, 0, 0, 0, 0))
                .withMessageContaining("one place");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JointPath.open(0, 0, 0, 1, 0, 0, 0, 0, 0))
                .withMessageContaining("doubles back");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JointPath.open(0, 0, 0, 1, Double.NaN, 0))
                .withMessageContaining("point 1");
    }
}
