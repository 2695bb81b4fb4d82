package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.kineticEnergy;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.rotation;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.spinMomentum;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MotionTest {
    @Test
    void forceActsForOneTickAndImpulseAtOnce() {
        World world = worldOf(SPACE);
        Body cube = world.add(CUBE.mass(6));
        cube.applyForce(360, 0, 0);
        cube.applyTorque(0, 120, 0);
        run(world, 5);
        assertThat(velocity(cube).x).isCloseTo(1, within(1e-5));
        assertThat(spin(cube).y).isCloseTo(2, within(1e-5));
        cube.applyImpulseAt(0, 0, 6, cube.x(), cube.y() + 0.5, cube.z());
        assertThat(velocity(cube).z).isCloseTo(1, within(1e-5));
        assertThat(spin(cube).x).isCloseTo(3, within(1e-5));
    }

    @Test
    void dampingDecaysExponentiallyAndGravityScales() {
        World world = worldOf(EARTH.withLinearDamping(0.5).withAngularDamping(1));
        Body damped = world.add(
                CUBE.gravityScale(0).linearDamping(1.5).velocity(3, 0, 0).angularVelocity(0, 2, 0));
        Body rising = world.add(CUBE.at(9, 0, 0).gravityScale(-0.5));
        run(world, 60);
        assertThat(velocity(damped).x).isCloseTo(3 * Math.exp(-2), withinPercentage(0.1));
        assertThat(spin(damped).y).isCloseTo(2 * Math.exp(-1), withinPercentage(0.1));
        assertThat(velocity(rising).y).isCloseTo(G * (1 - Math.exp(-0.5)), withinPercentage(0.5));
    }

    @Test
    void compoundHasTheMassOfItsPartsAndTurnsAboutItsCentre() {
        Part cube = Part.of(Shapes.box(0.5, 0.5, 0.5));
        World world = worldOf(SPACE);
        Body hammer = world.add(BodyDef.dynamic(
                        cube, cube.at(1, 0, 0).density(3), cube.at(0, 5, 0).sensor(true))
                .density(1)
                .angularVelocity(0, Math.PI, 0));
        assertThat(hammer.mass()).isEqualTo(4);
        assertThat(hammer.massProperties().inertia(new Matrix3d()).m11).isCloseTo(4 / 6.0 + 0.75, within(1e-6));
        run(world, 60);
        assertThat(position(hammer).distance(1.5, 0, 0)).isLessThan(1e-5);
    }

    @Test
    void givenCentreOfMassRightsABallAndGivenInertiaCounts() {
        World world = worldOf(EARTH, FLOOR);
        Body toy = world.add(ball(0.5)
                .at(0, 0.5, 0)
                .centerOfMass(0.3, 0, 0)
                .inertia(2, 2, 2)
                .mass(10)
                .angularDamping(4));
        toy.applyAngularImpulse(0, 0, 1);
        assertThat(spin(toy).z).isCloseTo(0.5, within(1e-6));
        run(world, 900);
        assertThat(toy.centerOfMass(new Vector3d()).y).isCloseTo(0.2, within(0.001));
    }

    @Test
    void lockedAxesTakeNoMotionAndTheRestKeepTheirs() {
        World world = worldOf(EARTH, BodyDef.fixed(Shapes.box(9, 0.5, 9)).rotated(0.2, 0, 0, 1));
        Body cube = world.add(CUBE.at(0, 2, 0)
                .lock(AxisLock.MOVE_Z, AxisLock.TURN_X, AxisLock.TURN_Z)
                .friction(0)
                .velocity(1, 0, 1)
                .angularVelocity(1, 1, 1));
        run(world, 10);
        assertThat(spin(cube).distance(0, 1, 0)).isLessThan(1e-6);
        run(world, 110);
        assertThat(cube.z()).isZero();
        assertThat(tilt(cube)).isLessThan(1e-6);
        assertThat(cube.x()).isCloseTo(2, within(1e-4));
        assertThat(cube.y()).isBetween(1.0, 1.5);
    }

    /** The lock's torque is about y, and does no work. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 10, 100})
    void aBodyWithOneLockedTurnKeepsItsEnergyAndTheRestOfItsAngularMomentum(double speed) {
        World world = worldOf(SPACE);
        Body plank = world.add(BodyDef.dynamic(Shapes.box(0.1, 0.3, 0.8))
                .rotated(new Quaternionf().rotateXYZ(0.4f, 0.9f, 0.2f))
                .lock(AxisLock.TURN_Y)
                .angularVelocity(speed, 0, speed / 3));
        double energy = kineticEnergy(plank);
        Vector3d momentum = spinMomentum(plank).mul(1, 0, 1);
        for (int tick = 0; tick < 300; tick++) {
            world.step();
            assertThat(spin(plank).y).isZero();
            assertThat(kineticEnergy(plank)).isCloseTo(energy, withinPercentage(0.1));
            assertThat(spinMomentum(plank).mul(1, 0, 1).distance(momentum)).isLessThan(0.05 * momentum.length());
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 20, 100})
    void spinAboutTheMiddleAxisFlipsAndKeepsItsEnergyAndMomentum(double spin) {
        World world = worldOf(SPACE);
        BodyDef book = BodyDef.dynamic(Shapes.box(0.1, 0.2, 0.4)).angularVelocity(0.01 * spin, spin, 0);
        Body free = world.add(book);
        Body steady = world.add(book.at(9, 0, 0).gyroscopic(false));
        double energy = kineticEnergy(free);
        Vector3d momentum = spinMomentum(free);
        double lowest = 1;
        for (int tick = 0; tick < 1200 / spin; tick++) {
            world.step();
            lowest = Math.min(lowest, rotation(free).transform(new Vector3d(0, 1, 0)).y);
        }
        assertThat(lowest).isLessThan(-0.8);
        assertThat(kineticEnergy(free)).isCloseTo(energy, withinPercentage(0.1));
        assertThat(spinMomentum(free).distance(momentum)).isLessThan(0.02 * momentum.length());
        assertThat(spin(steady).distance(0.01 * spin, spin, 0)).isLessThan(1e-4);
    }

    @Test
    void kinematicBodyLandsOnItsTargetPushesWhatIsInItsWayAndStops() {
        World world = worldOf(SPACE);
        Body paddle = world.add(BodyDef.kinematic(Shapes.box(0.1, 1, 1)));
        Body ball = world.add(ball(0.2).at(0.35, 0, 0));
        Quaternionf turned = new Quaternionf().rotateX(0.5f);
        paddle.moveTo(new Vector3d(0.1, 0, 0), turned);
        world.step();
        assertThat(paddle.x()).isEqualTo(0.1);
        assertThat(spin(paddle).x).isCloseTo(30, within(1e-3));
        assertThat(velocity(ball).x).isCloseTo(6, withinPercentage(1));
        run(world, 5);
        assertThat(paddle.x()).isEqualTo(0.1);
        assertThat(paddle.rotation(new Quaternionf()).equals(turned, 1e-6f)).isTrue();
        assertThat(velocity(paddle).length()).isZero();
    }

    @Test
    void bodyPlacedByHandStaysPutWhileItsVelocityDragsItsLoad() {
        World world = worldOf(EARTH);
        Body belt = world.add(BodyDef.kinematic(Shapes.box(9, 0.5, 9))
                .at(0, -0.5, 0)
                .placedByHand(true)
                .velocity(2, 0, 0));
        Body cube = world.add(CUBE.at(0, 0.5, 0));
        run(world, 60);
        assertThat(belt.x()).isZero();
        assertThat(velocity(cube).x).isCloseTo(2, within(0.01));
    }

    @Test
    void disabledBodyKeepsItsStateAndMeetsNothing() {
        World world = worldOf(EARTH, FLOOR);
        Body ghost = world.add(CUBE.at(0, 0.5, 0).velocity(3, 0, 0));
        Body ball = world.add(ball(0.25).at(0, 2, 0));
        ghost.setEnabled(false);
        run(world, 60);
        assertThat(ball.y()).isCloseTo(0.25, within(0.001));
        assertThat(ghost.x()).isZero();
        world.remove(ball);
        ghost.setEnabled(true);
        run(world, 60);
        assertThat(ghost.x()).isCloseTo(9 / (2 * 0.6 * G), withinPercentage(3));
    }

    @Test
    void changeOfTypeOrShapeKeepsThePoseAndWhatWasGiven() {
        World world = worldOf(EARTH, FLOOR);
        Body body = world.add(CUBE.at(0, 3, 0).mass(7).velocity(1, 0, 0));
        body.setType(BodyType.KINEMATIC);
        run(world, 60);
        assertThat(position(body).distance(1, 3, 0)).isLessThan(1e-5);
        assertThat(body.mass()).isZero();
        body.setType(BodyType.STATIC);
        body.setShape(Shapes.sphere(0.2));
        body.setType(BodyType.DYNAMIC);
        run(world, 120);
        assertThat(position(body).distance(1, 0.2, 0)).isLessThan(0.001);
        assertThat(body.mass()).isEqualTo(7);
    }

    @Test
    void speedAndSpinAreCappedByTheFurthestPoint() {
        World world = worldOf(SPACE.withMaxSpeed(10));
        Body ball = world.add(ball(0.1));
        ball.applyForce(1e9, 0, 0);
        ball.applyTorque(0, 1e9, 0);
        world.step();
        assertThat(velocity(ball).x).isCloseTo(10, within(1e-4));
        assertThat(spin(ball).y).isCloseTo(100, within(1e-3));
    }

    @Test
    void manyThreadsMayAskForPointsOfBodiesAtOnce() {
        World world = World.create(Lab.SPACE);
        List<Body> bodies = IntStream.range(0, 4)
                .mapToObj(i ->
                        world.add(Lab.CUBE.at(10 * i, 0, 0).rotated(0, 0, 1, 1).angularVelocity(0, 0, i)))
                .toList();

        assertThat(IntStream.range(0, 400_000).parallel().allMatch(call -> {
                    int i = call / 100_000;
                    Vector3d point = bodies.get(i).toWorld(new Vector3d(1, 0, 0), new Vector3d());
                    return point.distance(10 * i, 1, 0) < 1e-6
                            && bodies.get(i).velocityAt(point, new Vector3d()).distance(-i, 0, 0) < 1e-6
                            && bodies.get(i).toLocal(point, point).distance(1, 0, 0) < 1e-6;
                }))
                .isTrue();
    }
}
