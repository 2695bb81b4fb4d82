package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.QUARTER_TURN;
import static dev.firn.physics.Lab.SPACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class WorldEnergyTest {
    private static final double MASS = 6;
    private static final BodyDef BRICK =
            BodyDef.dynamic(Shapes.box(0.5, 1, 1.5)).mass(MASS);
    private static final Spring SPRING = Spring.force(200, 3);

    private final World space = World.create(SPACE);
    private final Body brick = space.add(BRICK);

    private static void assertEnergy(World world, double joules) {
        assertThat(world.energy()).isCloseTo(joules, withinPercentage(1e-3));
    }

    @Test
    void aTurnedBodyHasTheEnergyOfItsSpeedItsSpinAndItsHeight() {
        // A quarter turn about z puts the brick's own x along the world's y.
        BodyDef thrown = BRICK.at(7, 10, -3)
                .rotated(0, 0, QUARTER_TURN, QUARTER_TURN)
                .velocity(3, 0, 4)
                .angularVelocity(0, 2, 0);
        double inertia = MASS * (2 * 2 + 3 * 3) / 12;

        assertEnergy(Lab.worldOf(EARTH, thrown), MASS * 25 / 2 + inertia * 4 / 2 + MASS * G * 10);
    }

    @Test
    void heightIsThatOfTheCentreOfMassAlongGravityAndFollowsTheGravityScale() {
        BodyDef body = BRICK.at(2, 5, 0).centerOfMass(1, 0, 0).gravityScale(-0.5);

        assertEnergy(Lab.worldOf(EARTH.withGravity(-3, -4, 0), body), -0.5 * MASS * (3 * 3 + 4 * 5));
    }

    @Test
    void aLockedAxisAddsNothing() {
        BodyDef body =
                BRICK.at(2, 5, 0).velocity(1, 9, 0).angularVelocity(9, 0, 0).lock(AxisLock.MOVE_Y, AxisLock.TURN_X);

        assertEnergy(Lab.worldOf(EARTH.withGravity(-3, -4, 0), body), MASS / 2 + MASS * 3 * 2);
    }

    @Test
    void onlyEnabledDynamicBodiesCountAsleepOrNot() {
        World world = Lab.worldOf(
                EARTH,
                Lab.FLOOR,
                BodyDef.kinematic(Shapes.sphere(1)).at(0, 50, 0).velocity(1, 0, 0),
                BRICK.at(0, 20, 0).enabled(false));
        Body resting = world.add(BRICK.at(0, 1, 0));
        world.remove(world.add(BRICK.at(0, 30, 0)));
        Lab.run(world, 120);

        assertThat(resting.isAsleep()).isTrue();
        assertThat(world.energy()).isCloseTo(MASS * G, withinPercentage(0.5));
    }

    @Test
    void aSpringStoresHalfItsStiffnessTimesItsStretchSquared() {
        Joint slider = space.add(JointDef.prismatic(null, brick).motor(Motor.position(0.3, SPRING)));
        assertEnergy(space, 200 * 0.09 / 2);

        // The force reaches 20 N at 0.1 m, and stays there.
        slider.setMaxForce(20);
        assertEnergy(space, 20 * 0.1 / 2 + 20 * 0.2);

        brick.setEnabled(false);
        assertThat(space.energy()).isZero();
    }

    @Test
    void aSoftLimitStoresEnergyOnlyBeyondItsRange() {
        space.add(JointDef.prismatic(null, brick).limits(-1, Double.POSITIVE_INFINITY, SPRING));
        brick.setPosition(4, 0, 0);
        assertThat(space.energy()).isZero();

        brick.setPosition(-1.5, 0, 0);
        assertEnergy(space, 200 * 0.25 / 2);
    }

    @Test
    void springsOfThreeAxesStoreByDistanceAndByAngle() {
        Joint drag = space.add(JointDef.drag(brick).motor(Motor.spring(SPRING)));
        drag.dragTo(0.3, 0, 0.4);
        assertEnergy(space, 200 * 0.25 / 2);
        space.remove(drag);

        Body other = space.add(BRICK.at(5, 0, 0).rotated(0.5, 0.5, 0.5, 0.5));
        Joint ball = space.add(JointDef.ball(other, brick).motor(Motor.spring(SPRING)));
        assertThat(space.energy()).isLessThan(1e-9);
        // The two are a third of a turn apart.
        ball.setTargetRotation(0, 0, 0, 1);
        assertEnergy(space, 200 * (2 * Math.PI / 3) * (2 * Math.PI / 3) / 2);
    }

    @Test
    void springsInHertzAndRigidMotorsAreLeftOut() {
        Joint slider = space.add(JointDef.prismatic(null, brick).motor(Motor.position(1, Spring.hertz(2, 1))));
        assertThat(space.energy()).isZero();

        slider.setMotor(Motor.position(1, Spring.RIGID));
        assertThat(space.energy()).isZero();
    }

    @Test
    void aWoundHingeCountsWholeTurnsAndTurnsItsEnergyIntoSpin() {
        space.add(JointDef.revolute(null, brick).motor(Motor.position(10, Spring.force(0.65, 0))));
        double wound = 0.65 * 100 / 2;
        assertEnergy(space, wound);

        // The inertia is 6.5 kg·m², so it passes its target after 5 s.
        for (int tick = 0; tick < 400; tick++) {
            space.step();
            assertThat(space.energy()).isCloseTo(wound, withinPercentage(1));
        }
    }

    @Test
    void aFallKeepsItsEnergyToWithinHalfASubstepOfGravitysWork() {
        World world = World.create(EARTH);
        Body falling = world.add(BRICK.at(0, 100, 0));
        Lab.run(world, 120);
        double lag = MASS * G * Lab.velocity(falling).length() * 0.5 / (60 * EARTH.substeps());

        assertThat(MASS * G * 100 - world.energy()).isBetween(-0.01 * lag, 1.01 * lag);
    }
}
