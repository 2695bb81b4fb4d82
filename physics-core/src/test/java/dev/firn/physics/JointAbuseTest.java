package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.kineticEnergy;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Joints that are torn open, whipped, or asked for the impossible. */
class JointAbuseTest {
    private static final BodyDef BRICK = BodyDef.dynamic(Shapes.box(0.3, 0.1, 0.2));
    private static final int SEEDS = 40;

    @Tag("long")
    @ParameterizedTest
    @EnumSource(
            names = {"DRAG", "GEAR", "RACK_AND_PINION", "PULLEY", "PATH"},
            mode = EnumSource.Mode.EXCLUDE)
    void aJointThatATeleportTearsOpenClosesCalmly(JointType type) {
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomBodies make = new RandomBodies(new Random(seed));
            World world = worldOf(SPACE.withAngularDamping(1));
            Body a = world.add(BRICK);
            Body b = world.add(BRICK.at(1, 0, 0));
            Joint joint = world.add(RandomJoints.of(type, a, b).at(0.5, 0, 0).axis(make.vector(1)));
            b.teleport(new Vector3d(make.vector(5)), make.rotation());
            for (int tick = 0; tick < 240; tick++) {
                world.step();
                // Twice the speed at which an open joint is drawn shut.
                assertThat(velocity(b).length()).as("seed %s", seed).isLessThan(20);
            }
            assertThat(joint.gap()).as("seed %s", seed).isLessThan(0.01);
        }
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(
            names = {"DRAG", "GEAR", "RACK_AND_PINION", "PULLEY", "PATH"},
            mode = EnumSource.Mode.EXCLUDE)
    void aWhippedChainGainsNoEnergy(JointType type) {
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomBodies make = new RandomBodies(new Random(seed));
            World world = worldOf(SPACE);
            Body last = world.add(BRICK);
            for (int i = 1; i < 5; i++) {
                Body link = world.add(BRICK.at(i, 0, 0).mask(0));
                world.add(RandomJoints.of(type, last, link).at(i - 0.5, 0, 0).axis(make.vector(1)));
                last = link;
            }
            last.setVelocity(make.vector(100));
            double given = kineticEnergy(last);
            for (int tick = 0; tick < 120; tick++) {
                world.step();
                assertThat(world.bodies().stream()
                                .mapToDouble(Lab::kineticEnergy)
                                .sum())
                        .as("seed %s, tick %s", seed, tick)
                        .isLessThan(1.05 * given);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BALL", "REVOLUTE", "WELD"})
    void aJointThatFightsAnAxisLockKeepsItsBodyNear(JointType type) {
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomBodies make = new RandomBodies(new Random(seed));
            World world = worldOf(EARTH);
            Body body = world.add(BRICK);
            world.add(RandomJoints.of(type, null, body)
                    .at(new Vector3d(make.vector(0.5)))
                    .axis(make.vector(1)));
            body.setLocks(List.of(AxisLock.values()).get(seed % AxisLock.values().length));
            body.teleport(new Vector3d(make.vector(1)), make.rotation());
            run(world, 240);
            // As far as the teleport, the anchor and the arm can reach together.
            assertThat(position(body).length()).as("seed %s", seed).isLessThan(2 * Math.sqrt(3));
        }
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(names = {"REVOLUTE", "PRISMATIC", "WELD", "WHEEL"})
    void jointsThatContradictEachOtherPullWithABoundedForce(JointType type) {
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomBodies make = new RandomBodies(new Random(seed));
            World world = worldOf(EARTH);
            Body body = world.add(BRICK.mass(1));
            for (int i = 0; i < 2; i++) {
                world.add(RandomJoints.of(type, null, body)
                        .at(new Vector3d(make.vector(0.5)))
                        .axis(make.vector(1)));
                body.teleport(new Vector3d(make.vector(1)), make.rotation());
            }
            for (int tick = 0; tick < 120; tick++) {
                world.step();
                for (Joint joint : world.joints()) {
                    // Twenty times what stops the body from the speed cap in a substep.
                    assertThat(joint.force(new Vector3f()).length())
                            .as("seed %s", seed)
                            .isLessThan(20 * 500 * 240);
                }
            }
        }
    }
}
