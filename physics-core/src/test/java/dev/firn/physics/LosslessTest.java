package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spinMomentum;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds in which nothing takes energy keep it, however they whip and rattle. */
class LosslessTest {
    private static BodyDef elastic(BodyDef body) {
        return body.friction(0).restitution(1);
    }

    private static Vector3d angularMomentum(World world) {
        Vector3d sum = new Vector3d();
        world.bodies()
                .forEach(body -> sum.add(spinMomentum(body))
                        .fma(body.mass(), position(body).cross(velocity(body))));
        return sum;
    }

    private static void assertKeepsEnergy(World world, int ticks, double allowance) {
        double start = world.energy();
        for (int tick = 0; tick < ticks; tick++) {
            world.step();
            assertThat(world.energy()).as("at tick %d", tick).isCloseTo(start, within(allowance));
        }
    }

    /** Its walls are this far from the origin. */
    private static World elasticRoom(WorldSettings settings, double reach) {
        World world = worldOf(settings.withRestitutionThreshold(0));
        for (int side = -1; side <= 1; side += 2) {
            BodyDef wall = elastic(BodyDef.fixed(Shapes.box(1, 1, 1)));
            world.add(wall.at((1 + reach) * side, 0, 0));
            world.add(wall.at(0, (1 + reach) * side, 0));
            world.add(wall.at(0, 0, (1 + reach) * side));
        }
        return world;
    }

    /** Rods take steps of different lengths, so each is often taken back to the moment when another meets it. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 9, 22})
    void spinningRodsRattleInABox(long seed) {
        RandomBodies random = new RandomBodies(new Random(seed));
        World world = elasticRoom(SPACE, 0.7);
        for (int i = 0; i < 8; i++) {
            world.add(elastic(BodyDef.dynamic(Shapes.capsule(0.02, 0.25)))
                    .at(0.6 * (i & 1) - 0.3, 0.3 * (i & 2) - 0.3, 0.15 * (i & 4) - 0.3)
                    .velocity(random.vector(2))
                    .angularVelocity(3, 150, 0));
        }
        assertKeepsEnergy(world, 600, 0.02 * world.energy());
    }

    /** A die is often taken back to the middle of its arc. The allowance is the law's 5% of their fall, most of which is the half substep of doubt. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void diceRattleInACupUnderGravity(long seed) {
        RandomBodies random = new RandomBodies(new Random(seed));
        World world = elasticRoom(EARTH, 0.03);
        double mass = 0.002;
        for (int i = 0; i < 4; i++) {
            world.add(elastic(BodyDef.dynamic(Shapes.box(0.008, 0.005, 0.006)))
                    .mass(mass)
                    .at(0.026 * (i & 1) - 0.013, 0.015, 0.013 * (i & 2) - 0.013)
                    .angularVelocity(random.vector(20)));
        }
        assertKeepsEnergy(world, 1200, 0.05 * 4 * mass * Lab.G * 0.045);
    }

    /** The bounds are the law's: 5% in 20 s. */
    @ParameterizedTest
    @ValueSource(doubles = {10, 100})
    void aFreeChainOfThinLinksWhirls(double spin) {
        World world = whirlingChain(spin);
        Vector3d before = angularMomentum(world);
        assertKeepsEnergy(world, 1200, 0.05 * world.energy());
        assertThat(angularMomentum(world).distance(before)).isLessThan(0.05 * before.length());
    }

    /** Its links reach 1,000 rad/s. That is past what the finest step follows, so it does lose energy, but not at once. */
    @Test
    void aChainThatWhirlsVeryFastIsNotBraked() {
        World world = whirlingChain(250);
        assertKeepsEnergy(world, 60, 0.01 * world.energy());
    }

    private static World whirlingChain(double spin) {
        World world = worldOf(SPACE);
        Body last = null;
        for (int i = 0; i < 5; i++) {
            Body link = world.add(BodyDef.dynamic(Shapes.box(0.01, 0.08, 0.015))
                    .mask(0)
                    .at(0, 0.2 * i, 0)
                    .angularVelocity(0.3 * spin, 4 * spin * (i % 2), i % 2 == 0 ? spin : -spin));
            if (last != null) {
                JointDef joint = i % 2 == 0 ? JointDef.ball(last, link) : JointDef.revolute(last, link);
                world.add(joint.at(0, 0.2 * i - 0.1, 0).axis(1, 1, 0));
            }
            last = link;
        }
        // The joints first take what they do not allow.
        world.step();
        return world;
    }

    /** A jointed body turns back at the start of a substep. The faster it is, the finer its steps must be, and never the reverse. */
    @ParameterizedTest
    @ValueSource(doubles = {5, 30, 90, 200})
    void aWeldedPairReboundsAtTheWallAndNotBeforeIt(double speed) {
        for (double start = 2; start < 3; start += 0.13) {
            World world =
                    worldOf(SPACE, elastic(BodyDef.fixed(Shapes.box(1, 5, 5)).at(-1.01, 0, 0)));
            Body front = world.add(elastic(ball(0.01)).at(start, 0, 0).velocity(-speed, 0, 0));
            Body back = world.add(elastic(ball(0.01)).at(start + 0.03, 0, 0).velocity(-speed, 0, 0));
            world.add(JointDef.weld(front, back).at(start + 0.015, 0, 0));
            run(world, 60);
            double finestSubstep = 1.0 / (60 * SPACE.maxSteps() * SPACE.substeps());
            assertThat(front.x()).isCloseTo(speed - start, within(0.001 + 3 * speed * finestSubstep));
        }
    }
}
