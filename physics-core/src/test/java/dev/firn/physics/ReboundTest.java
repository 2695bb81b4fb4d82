package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rebounds among several bodies, through joints, and of bodies that tumble. */
class ReboundTest {
    private static final BodyDef WALL =
            BodyDef.fixed(Shapes.box(0.5, 8, 8)).at(0.5, 0, 0).friction(0);

    private static BodyDef elastic(BodyDef body) {
        return body.restitution(1).friction(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void aTumblingBodyKeepsItsEnergyThroughTwentySecondsOfBounces(int seed) {
        RandomBodies random = new RandomBodies(new Random(seed));
        World world = worldOf(EARTH.withRestitutionThreshold(0), FLOOR);
        Body body = world.add(elastic(BodyDef.dynamic(random.shape()))
                .at(0, 2, 0)
                .rotated(random.rotation())
                .angularVelocity(random.vector(5)));
        double start = world.energy();
        for (int tick = 0; tick < 1200; tick++) {
            world.step();
            assertThat(world.energy()).isCloseTo(start, within(0.02 * body.mass() * G * 2));
        }
    }

    /** Newton's law alone can gain energy where friction turns the slip round (Kane's example). */
    @ParameterizedTest
    @ValueSource(doubles = {0.3, 1, 3})
    void frictionNeverAddsEnergyToAnElasticImpact(double friction) {
        for (int seed = 0; seed < 40; seed++) {
            RandomBodies random = new RandomBodies(new Random(seed));
            World world = worldOf(SPACE, FLOOR.friction(friction));
            world.add(BodyDef.dynamic(Shapes.capsule(0.03, 0.4))
                    .restitution(1)
                    .friction(friction)
                    .at(0, 0.5, 0)
                    .rotated(random.rotation())
                    .velocity(random.between(-3, 3), -2, 0));
            double start = world.energy();
            run(world, 30);
            assertThat(world.energy()).as("seed %s", seed).isLessThan(1.001 * start);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 2", "2, 0, 2", "3, 0, 10", "2, 0.0001, 1"})
    void asManyBallsLeaveARowAsStrikeIt(int strikers, double gap, double speed) {
        World world = worldOf(SPACE);
        List<Body> row = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            row.add(world.add(elastic(ball(0.03))
                    .at(i * (0.06 + gap) - (i < strikers ? 0.1 : 0), 0, 0)
                    .velocity(i < strikers ? speed : 0, 0, 0)));
        }
        run(world, 20);
        for (int i = 0; i < 6; i++) {
            assertThat(velocity(row.get(i)).x).isCloseTo(i < 6 - strikers ? 0 : speed, within(0.01 * speed));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 100, 1000})
    void aLightBallBetweenAWallAndAHeavyOneTurnsItBack(double ratio) {
        World world = worldOf(SPACE.withRestitutionThreshold(0), WALL);
        world.add(elastic(ball(0.1)).mass(1).at(-0.6, 0, 0));
        Body heavy = world.add(elastic(ball(0.1)).mass(ratio).at(-1, 0, 0).velocity(1, 0, 0));
        double start = world.energy();
        run(world, 240);
        assertThat(world.energy()).isCloseTo(start, withinPercentage(1));
        assertThat(velocity(heavy).x).isLessThan(-0.9);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 1", "5, 1", "50, 0.6"})
    void aBallLeavesADoorAsItsMomentOfInertiaSays(double ballMass, double restitution) {
        World world = worldOf(SPACE);
        Body door = world.add(
                BodyDef.dynamic(Shapes.box(0.02, 1, 0.5)).mass(20).at(0, 0, 0.5).friction(0));
        world.add(JointDef.revolute(null, door).at(0, 0, 0).axis(0, 1, 0));
        Body ball = world.add(ball(0.1)
                .mass(ballMass)
                .restitution(restitution)
                .at(-0.33, 0, 0.8)
                .velocity(4, 0, 0));
        run(world, 4);
        double doorMass = 20 * (1.0 / 3 + 0.04 * 0.04 / 12) / (0.8 * 0.8);
        double impulse = (1 + restitution) * 4 / (1 / ballMass + 1 / doorMass);
        assertThat(velocity(ball).x).isCloseTo(4 - impulse / ballMass, within(0.02));
        assertThat(spin(door).y).isCloseTo(impulse / doorMass / 0.8, withinPercentage(1));
    }

    @Test
    void aDoorThatIsShutReturnsABallAsAWallDoesAndItsHingeBearsTheBlow() {
        World world = worldOf(SPACE);
        Body door = world.add(BodyDef.dynamic(Shapes.box(0.02, 1, 0.5)).mass(2).at(0, 0, 0.5));
        Joint hinge = world.add(
                JointDef.revolute(null, door).at(0, 0, 0).axis(0, 1, 0).limits(-1, 0));
        Body ball =
                world.add(ball(0.1).mass(3).restitution(0.8).at(-0.15, 0, 0.8).velocity(4, 0, 0));
        world.step();
        assertThat(velocity(ball).x).isCloseTo(-0.8 * 4, withinPercentage(1));
        assertThat((double) hinge.force(new Vector3f()).x).isCloseTo(-3 * 1.8 * 4 * 60, withinPercentage(1));
    }

    @Test
    void aPendulumThatStrikesAWallSwingsBackAsHigh() {
        World world = worldOf(EARTH, WALL);
        Body bob = world.add(elastic(ball(0.1)).at(-1.1, 0, 0));
        world.add(JointDef.ball(null, bob).at(-0.1, 0, 0));
        run(world, 1080);
        double highest = -1;
        for (int tick = 0; tick < 120; tick++) {
            world.step();
            highest = Math.max(highest, bob.y());
        }
        assertThat(highest).isCloseTo(0, within(0.02));
    }

    @ParameterizedTest
    @CsvSource({"2048, 0.2", "2048, 1", "1, 0.2", "1, 1"})
    void aBallLeavesFromTheSurfaceWhateverItsSteps(int budget, double restitution) {
        for (int phase = 0; phase < 16; phase++) {
            World world = worldOf(SPACE.withStepBudget(budget), WALL);
            double ticksToWall = 1 + phase / 16.0;
            Body ball = world.add(ball(0.1)
                    .restitution(restitution)
                    .at(-0.1 - 12 * ticksToWall / 60, 0, 0)
                    .velocity(12, 0, 0));
            run(world, 4);
            // It may rebound a quarter of a substep early.
            double early = (1 + restitution) * 12 / 240 / 4 / (budget == 1 ? 1 : 16);
            assertThat(ball.x()).isCloseTo(-0.1 - restitution * 12 * (4 - ticksToWall) / 60, within(1.001 * early));
        }
    }

    @Test
    void aMovingBatAddsTwiceItsSpeedAndRaisesOneHit() {
        World world = worldOf(
                SPACE, BodyDef.kinematic(Shapes.box(0.05, 1, 1)).at(0.5, 0, 0).velocity(-7, 0, 0));
        Body ball = world.add(elastic(ball(0.04)).mass(0.15).velocity(20, 0, 0));
        List<Float> impulses = new ArrayList<>();
        for (int tick = 0; tick < 5; tick++) {
            world.step();
            for (int i = 0; i < world.events().count(); i++) {
                if (world.events().type(i) == EventType.CONTACT_HIT) {
                    impulses.add(world.events().impulse(i));
                    assertThat(world.events().speed(i)).isCloseTo(27, withinPercentage(0.1));
                }
            }
        }
        assertThat(velocity(ball).x).isCloseTo(-34, withinPercentage(0.1));
        assertThat(impulses).hasSize(1);
        assertThat(impulses.get(0)).isCloseTo(0.15f * 54, withinPercentage(0.1));
    }
}
