package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.G;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A ball joint without a cone can fold right back, where its turns have no value. Whatever holds them stays passive there. */
class FoldedJointTest {
    private static final int SEEDS = 4;
    private static final int LINKS = 3;

    enum Hold {
        LOCKED_TWIST,
        TWIST_LIMITS,
        SPRUNG_TWIST_LIMITS,
        RIGID_TWIST_MOTOR,
        TWIST_SPRING,
        SPRUNG_SWING_LIMITS;

        JointDef on(JointDef ball) {
            Spring spring = Spring.force(300, 3);
            return switch (this) {
                case LOCKED_TWIST -> ball.twist(0, 0);
                case TWIST_LIMITS -> ball.twist(-0.1, 0.3);
                case SPRUNG_TWIST_LIMITS -> ball.limits(JointAxis.TURN_X, -0.2, 0.2, spring);
                case RIGID_TWIST_MOTOR -> ball.motor(JointAxis.TURN_X, Motor.spring(Spring.RIGID));
                case TWIST_SPRING -> ball.motor(JointAxis.TURN_X, Motor.spring(spring));
                case SPRUNG_SWING_LIMITS -> ball.limits(JointAxis.TURN_Y, -0.3, 0.3, spring);
            };
        }
    }

    /** Bricks in a row that is let go level, each joined off its centre line. */
    @ParameterizedTest
    @EnumSource
    void aChainThatFoldsGainsNoEnergy(Hold hold) {
        double widestSwing = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            World world = World.create(EARTH);
            List<Joint> joints = new ArrayList<>();
            Body last = world.add(BodyDef.fixed(Shapes.sphere(0.01)).at(-0.6, 0, 0));
            double release = 0;
            for (int link = 0; link < LINKS; link++) {
                double half = random.nextDouble(0.1, 0.45);
                Body brick = world.add(BodyDef.dynamic(Shapes.box(half, 0.2, 0.3))
                        .at(1.2 * link, 0, 0)
                        .mass(random.nextDouble(1, 10))
                        .angularDamping(0));
                joints.add(world.add(hold.on(JointDef.ball(last, brick)
                        .at(1.2 * link - half, random.nextDouble(-0.2, 0.2), random.nextDouble(-0.3, 0.3)))));
                release += brick.mass() * G * (1.2 * link + half);
                last = brick;
            }
            double start = world.energy();
            for (int tick = 0; tick < 600; tick++) {
                world.step();
                assertThat(world.energy() - start).as("seed %d", seed).isLessThan(0.02 * release);
                for (Joint joint : joints) {
                    widestSwing = Math.max(widestSwing, joint.value(JointAxis.SWING_X));
                }
            }
        }
        assertThat(widestSwing).isGreaterThan(3);
    }

    /** A turn about a line across the axis has no twist, so it meets no force. A little friction has the joint solved by sweeps. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-6})
    void twoBallsWithALockedTwistTumbleThroughTheFoldFreely(double friction) {
        World world = World.create(Lab.SPACE);
        BodyDef ball = BodyDef.dynamic(Shapes.sphere(0.5)).mass(10).angularDamping(0);
        Body a = world.add(ball);
        Body b = world.add(ball.angularVelocity(0.001, 1.2, 1.6));
        Joint joint = world.add(JointDef.ball(a, b).at(0, 0, 0).twist(0, 0).motor(Motor.friction(friction)));
        double start = world.energy();
        Lab.run(world, 600);

        assertThat(world.energy()).isCloseTo(start, within(0.005 * start));
        assertThat(joint.value(JointAxis.SWING_X)).isCloseTo(20 - 6 * Math.PI, within(0.05));
        assertThat(joint.value(JointAxis.TURN_X)).isCloseTo(0, within(0.01));
    }

    /** There rounding alone gives the Jacobian its direction, so the first substep may brake it. Friction has it solved by sweeps. */
    @ParameterizedTest
    @EnumSource
    void aJointThatIsMadeFoldedGainsNoEnergy(Hold hold) {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 100; trial++) {
            Quaternionf turn =
                    new Quaternionf(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), 1).normalize();
            World world = World.create(Lab.SPACE);
            BodyDef ball = BodyDef.dynamic(Shapes.sphere(0.5))
                    .mass(10)
                    .angularDamping(0)
                    .rotated(turn);
            Body a = world.add(ball);
            Vector3f spin = turn.transform(new Vector3f(0, 0, 1));
            Body b = world.add(ball.angularVelocity(spin.x, spin.y, spin.z));
            world.add(hold.on(JointDef.ball(a, b))
                    .frameA(new Vector3d(), new Quaternionf())
                    .frameB(new Vector3d(), new Quaternionf(0, 0, 1, 0))
                    .motor(trial % 2 == 0 ? Motor.OFF : Motor.friction(1e-6)));
            double start = world.energy();
            Lab.run(world, 60);

            assertThat(world.energy()).as("trial %d", trial).isBetween(0.0, 1.02 * start);
        }
    }
}
