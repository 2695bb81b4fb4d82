package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.QUARTER_TURN;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.kineticEnergy;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.rotation;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.spinMomentum;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each type of joint holds, and what it leaves free. */
class JointTypesTest {
    private static final BodyDef ROD =
            BodyDef.dynamic(Shapes.box(0.5, 0.05, 0.05)).mass(2);

    /** In seconds, from the times at which the body's x falls through zero. */
    private static double period(World world, Body body) {
        List<Double> crossings = new ArrayList<>();
        for (int tick = 0; tick < 600; tick++) {
            double before = body.x();
            world.step();
            if (before > 0 && body.x() <= 0) {
                crossings.add((tick + before / (before - body.x())) / 60);
            }
        }
        return (crossings.get(crossings.size() - 1) - crossings.get(0)) / (crossings.size() - 1);
    }

    @Test
    void ballPendulumHasItsPeriodWhateverItWeighs() {
        for (double mass : new double[] {1e-3, 1, 1e6}) {
            World world = worldOf(EARTH);
            Body bob = world.add(ball(0.5).mass(mass).at(0.04, -2, 0));
            world.add(JointDef.ball(null, bob).at(0, 0, 0));
            double expected = 2 * Math.PI * Math.sqrt((4 + 0.4 * 0.25) / (2 * G));
            assertThat(period(world, bob)).isCloseTo(expected, withinPercentage(0.2));
        }
    }

    @Test
    void hingedRodIsACompoundPendulumThatStaysInItsPlane() {
        World world = worldOf(EARTH);
        Body rod = world.add(BodyDef.dynamic(Shapes.box(0.05, 0.5, 0.05)).at(0, -0.5, 0));
        world.add(JointDef.revolute(null, rod).at(0, 0, 0).axis(0, 0, 1));
        rod.setVelocity(0.1, 0, 0.1);
        double expected = 2 * Math.PI * Math.sqrt(((1 + 0.01) / 12 + 0.25) / (0.5 * G));
        assertThat(period(world, rod)).isCloseTo(expected, withinPercentage(0.2));
        assertThat(rod.z()).isCloseTo(0, within(1e-5));
    }

    @Test
    void sliderAcceleratesAsOnAFrictionlessSlope() {
        World world = worldOf(EARTH);
        Body body = world.add(CUBE.angularVelocity(1, 2, 3));
        Joint slider = world.add(JointDef.prismatic(null, body).axis(4, -3, 0));
        run(world, 60);
        assertThat(velocity(body).distance(new Vector3d(0.8, -0.6, 0).mul(0.6 * G)))
                .isLessThan(1e-3);
        assertThat(slider.translation()).isCloseTo(0.5 * 0.6 * G, withinPercentage(1));
        assertThat(rotation(body).angle()).isLessThan(1e-3);
    }

    @Test
    void weldedPairTurnsAsOneBody() {
        World world = worldOf(SPACE);
        Body left = world.add(CUBE.mass(6).at(-0.5, 0, 0));
        Body right = world.add(CUBE.mass(6).at(0.5, 0, 0));
        Joint weld = world.add(JointDef.weld(left, right));
        left.applyAngularImpulse(0, 5, 0);
        run(world, 120);
        double inertia = 12 * (4 + 1) / 12.0;
        assertThat(spin(right).y).isCloseTo(5 / inertia, withinPercentage(0.5));
        assertThat(weld.value(JointAxis.ANGLE)).isLessThan(1e-3);
        assertThat(weld.gap()).isLessThan(1e-3);
    }

    @Test
    void rodPushesAndPullsButRopeOnlyPulls() {
        World world = worldOf(EARTH);
        Body propped = world.add(ball(0.1).at(0, 2, 0));
        Body tied = world.add(ball(0.1).at(5, 2, 0));
        world.add(JointDef.distance(null, propped).anchorA(0, 0, 0));
        Joint rope = world.add(JointDef.distance(null, tied).anchorA(5, 0, 0).limits(0, 3));
        run(world, 30);
        assertThat(velocity(tied).y).isCloseTo(-G / 2, within(1e-3));
        assertThat(rope.force(new Vector3f()).length()).isZero();
        run(world, 90);
        assertThat(propped.y()).isCloseTo(2, within(1e-3));
        assertThat(tied.y()).isCloseTo(-3, within(1e-3));
    }

    @Test
    void distanceSpringStretchesByHookesLaw() {
        World world = worldOf(EARTH);
        Body bob = world.add(ball(0.1).mass(3).at(0, -1, 0));
        Joint spring = world.add(
                JointDef.distance(null, bob).anchorA(0, 0, 0).motor(Motor.position(1.5, Spring.force(200, 40))));
        run(world, 300);
        assertThat(spring.length()).isCloseTo(1.5 + 3 * G / 200, within(1e-3));
    }

    @Test
    void coneHoldsARodAtItsHalfAngleInEveryDirection() {
        for (double around = 0; around < 6; around += 1.1) {
            World world = worldOf(EARTH.withGravity(0, G * Math.cos(around), G * Math.sin(around)));
            Body rod = world.add(ROD.at(0.5, 0, 0).angularDamping(2));
            Joint joint =
                    world.add(JointDef.ball(null, rod).at(0, 0, 0).cone(0.6).twist(-0.1, 0.1));
            run(world, 120);
            assertThat(rod.x()).isCloseTo(0.5 * Math.cos(0.6), within(1e-3));
            assertThat(joint.value(JointAxis.SWING_X)).isCloseTo(0.6, within(2e-3));
        }
    }

    @Test
    void twistStopsAtItsLimitsEvenPastAHalfTurnAndWhileSwung() {
        World world = worldOf(SPACE);
        Body body = world.add(ball(0.5).mass(10));
        Joint joint = world.add(JointDef.ball(null, body).axis(0, 1, 0).twist(-0.3, 4));
        body.setRotation(Math.sin(0.3), 0, 0, Math.cos(0.3));
        body.setAngularDamping(3);
        for (double limit : new double[] {4, -0.3}) {
            for (int tick = 0; tick < 150; tick++) {
                Vector3d along = rotation(body).transform(new Vector3d(0, 1, 0)).add(0, 1, 0);
                body.applyTorque(new Vector3f().set(along.mul(Math.copySign(5, limit))));
                world.step();
            }
            Quaterniond q = rotation(body);
            assertThat(Math.IEEEremainder(2 * Math.atan2(q.y, q.w) - limit, 2 * Math.PI))
                    .isCloseTo(0, within(5e-3));
            assertThat(joint.angle()).isCloseTo(limit, within(5e-3));
        }
    }

    @Test
    void sixAxisJointLimitsAndDrivesEachAxisAlone() {
        List<JointAxis> six = List.of(JointAxis.values()).subList(0, 6);
        for (JointAxis free : six) {
            World world = worldOf(EARTH);
            Body body = world.add(ROD);
            JointDef def = JointDef.sixAxis(null, body).lock(six.toArray(JointAxis[]::new));
            Joint joint = world.add(def.limits(free, -1, 4).motor(free, Motor.velocity(3, 100)));
            run(world, 30);
            Vector3d motion = free.index() < 3 ? velocity(body) : spin(body);
            assertThat(motion.get(free.index() % 3)).as("%s", free).isCloseTo(3, within(1e-3));
            run(world, 90);
            for (JointAxis axis : six) {
                assertThat(joint.value(axis)).as("%s", axis).isCloseTo(axis == free ? 4 : 0, within(2e-3));
            }
        }
    }

    @Test
    void sixAxisJointDrivesEveryAxisAtOnce() {
        World world = worldOf(SPACE);
        JointDef def = JointDef.sixAxis(world.add(CUBE), world.add(ROD));
        double[] targets = {1, -2, 0.5, 2.5, 0.4, -0.7};
        for (int i = 0; i < 6; i++) {
            def = def.motor(List.of(JointAxis.values()).get(i), Motor.position(targets[i], Spring.hertz(2, 1)));
        }
        Joint joint = world.add(def);
        run(world, 240);
        for (int i = 0; i < 6; i++) {
            assertThat(joint.value(List.of(JointAxis.values()).get(i))).isCloseTo(targets[i], within(5e-3));
        }
    }

    @Test
    void dragCarriesABodyByItsCornerUnlessItIsTooHeavy() {
        World world = worldOf(EARTH);
        Body light = world.add(CUBE.mass(1).angularDamping(3));
        Body heavy = world.add(CUBE.mass(10).at(9, 0, 0));
        Joint drag = world.add(JointDef.drag(light).at(0.5, 0.5, 0.5));
        world.add(JointDef.drag(heavy)).setMaxForce(50);
        drag.dragTo(2, 3, 1);
        run(world, 60);
        assertThat(velocity(heavy).y).isCloseTo(50.0 / 10 - G, within(0.05));
        // Long enough for the swing to die away.
        run(world, 1200);
        double sag = G / Math.pow(2 * Math.PI * 5, 2);
        assertThat(drag.anchorB(new Vector3d()).distance(2, 3 - sag, 1)).isLessThan(1e-3);
        assertThat(position(light).distance(2, 3 - sag - Math.sqrt(0.75), 1)).isLessThan(0.02);
    }

    @Test
    void carSinksOnItsSpringsDrivesAtItsWheelsSpeedAndTurnsByItsSteering() {
        World world = worldOf(EARTH, FLOOR.friction(1));
        Body chassis =
                world.add(BodyDef.dynamic(Shapes.box(0.7, 0.2, 1.6)).mass(800).at(0, 0.7, 0));
        BodyDef tyre = BodyDef.dynamic(Shapes.cylinder(0.35, 0.1)).mass(20).friction(1);
        List<Joint> wheels = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            Body wheel = world.add(
                    tyre.rotated(0, 0, QUARTER_TURN, QUARTER_TURN).at(i % 2 * 1.6 - 0.8, 0.35, i < 2 ? 1.3 : -1.3));
            JointDef def = JointDef.wheel(chassis, wheel).suspension(-0.2, 0.2, Spring.force(30_000, 3000));
            wheels.add(world.add(i < 2 ? def.steering(-0.5, 0.5, Motor.spring(Spring.force(1e5, 1e3))) : def));
        }
        run(world, 120);
        assertThat(wheels.get(0).value(JointAxis.Y)).isCloseTo(200 * G / 30_000, withinPercentage(2));

        wheels.subList(2, 4).forEach(wheel -> wheel.setMotor(Motor.velocity(10, 300)));
        run(world, 240);
        assertThat(velocity(chassis).z).isCloseTo(10 * 0.35, withinPercentage(2));

        wheels.subList(2, 4).forEach(wheel -> wheel.setMotor(Motor.OFF));
        // By Ackermann's geometry, about a point 12 m from the middle of the rear axle.
        wheels.get(0).setTarget(JointAxis.TURN_Y, Math.atan(2.6 / 12.8));
        wheels.get(1).setTarget(JointAxis.TURN_Y, Math.atan(2.6 / 11.2));
        run(world, 90);
        assertThat(velocity(chassis).length() / spin(chassis).y).isCloseTo(Math.hypot(12, 1.3), withinPercentage(3));
        wheels.forEach(wheel -> assertThat(wheel.gap()).isLessThan(2e-3));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 16})
    void everyTypeKeepsMomentumAndAddsNoEnergy(int substeps) {
        for (JointType type : JointType.values()) {
            // The first two hold on to the world, and a gear needs hinges.
            if (type != JointType.DRAG && type != JointType.PULLEY && type != JointType.GEAR) {
                // Angular momentum is kept to first order in the substep.
                World world = worldOf(SPACE.withSubsteps(substeps));
                Body a = world.add(
                        BodyDef.dynamic(Shapes.box(0.3, 0.2, 0.4)).mass(5).angularVelocity(1, 2, -1));
                Body b = world.add(ROD.at(1, 0.2, 0).velocity(0, 1, 2));
                JointDef def = RandomJoints.isMechanism(type)
                        ? RandomJoints.mechanism(type, world, a, b)
                        : RandomJoints.of(type, a, b).at(0.5, 0, 0);
                world.add(type == JointType.DISTANCE ? def.anchorA(0.2, 0, 0) : def);
                Vector3d momentum = angularMomentum(a).add(angularMomentum(b));
                double energy = kineticEnergy(a) + kineticEnergy(b);
                run(world, 120);
                assertThat(velocity(a).mul(5).fma(2, velocity(b)).distance(0, 2, 4))
                        .isLessThan(1e-3);
                assertThat(angularMomentum(a).add(angularMomentum(b)).distance(momentum))
                        .as("%s", type)
                        .isLessThan(0.2 / substeps * momentum.length());
                assertThat(kineticEnergy(a) + kineticEnergy(b)).as("%s", type).isLessThan(1.001 * energy);
            }
        }
    }

    @Test
    void whippedChainOfThinLinksNeverGainsEnergy() {
        World world = worldOf(EARTH);
        List<Body> links = new ArrayList<>();
        Body last = null;
        for (int i = 0; i < 12; i++) {
            Body link = world.add(
                    BodyDef.dynamic(Shapes.box(0.25, 0.01, 0.02)).mass(1).at(0.5 * i + 0.25, 0, 0));
            JointDef def = JointDef.ball(last, link).at(0.5 * i, 0, 0);
            world.add(i % 2 == 0 ? def : def.cone(1.5).twist(-1, 1));
            links.add(link);
            last = link;
        }
        links.get(11).setVelocity(0, 0, 4);
        for (int tick = 0; tick < 600; tick++) {
            world.step();
            assertThat(links.stream()
                            .mapToDouble(link -> kineticEnergy(link) + G * link.y())
                            .sum())
                    .isLessThan(0.5 * 4 * 4);
            world.joints().forEach(joint -> assertThat(joint.gap()).isLessThan(0.05));
        }
    }

    private static Vector3d angularMomentum(Body body) {
        return position(body).cross(velocity(body)).mul(body.mass()).add(spinMomentum(body));
    }
}
