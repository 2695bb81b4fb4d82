package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.G;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.physics.math.Vec3;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A spring in hertz is passive, wherever it is tied to a body that tumbles. */
class HertzSpringTest {
    private static final int SEEDS = 3;

    enum Tie {
        POINT,
        DISTANCE,
        BUNGEE,
        THREE_SLIDES,
        RADIUS,
        PULLEY,
        CONE,
        ANGLE
    }

    /** Slack at the start. */
    static JointDef tie(Tie tie, Body a, Body b, Vec3 from, Vec3 to, Spring spring) {
        double length = Math.sqrt(from.distanceSquared(to));
        Motor pull = Motor.spring(spring);
        JointDef free = JointDef.sixAxis(a, b).at(to);
        JointDef rope = JointDef.distance(a, b).anchorA(from).anchorB(to);
        Vec3 over = new Vec3(from.x, 20, from.z);
        return switch (tie) {
            case POINT -> free.motor(JointAxis.POSITION, pull);
            case DISTANCE -> rope.motor(Motor.position(length, spring));
            case BUNGEE -> rope.limits(0, length, spring);
            case THREE_SLIDES ->
                free.motor(JointAxis.X, pull).motor(JointAxis.Y, pull).motor(JointAxis.Z, pull);
            case RADIUS -> free.lock(JointAxis.X).limits(JointAxis.RADIUS_X, 0, 0.1, spring);
            case CONE ->
                JointDef.ball(a, b)
                        .at(to)
                        .limits(JointAxis.SWING_X, 0, 0.3, spring)
                        .limits(JointAxis.TURN_X, -0.2, 0.2, spring);
            case ANGLE -> JointDef.ball(a, b).at(to).limits(JointAxis.ANGLE, 0, 0.3, spring);
            case PULLEY ->
                JointDef.pulley(a, b, over, over, 1)
                        .anchorA(from)
                        .anchorB(to)
                        .limits(0, Math.sqrt(over.distanceSquared(from)) + Math.sqrt(over.distanceSquared(to)), spring);
        };
    }

    /** A brick that hangs by a corner, and is let go beside its support. */
    static World hung(Tie tie, long seed, double dampingRatio, double bodyDamping) {
        SplittableRandom random = new SplittableRandom(seed);
        World world = World.create(EARTH);
        Vec3 half = new Vec3(random.nextDouble(0.1, 0.5), random.nextDouble(0.1, 0.5), random.nextDouble(0.1, 0.5));
        Body support = world.add(BodyDef.fixed(Shapes.sphere(0.01)).at(-2, 0, 0));
        Body brick = world.add(BodyDef.dynamic(Shapes.box(half.x, half.y, half.z))
                .mass(random.nextDouble(1, 100))
                .linearDamping(bodyDamping)
                .angularDamping(bodyDamping));
        Spring spring = Spring.hertz(random.nextDouble(0.7, 3), dampingRatio);
        world.add(tie(tie, support, brick, new Vec3(-2, 0, 0), half, spring));
        return world;
    }

    /** The energy leaves the spring's out, so it may dip but not pass its start. */
    @ParameterizedTest
    @EnumSource
    void aBrickOnAnUndampedSpringNeverHasMoreEnergyThanAtFirst(Tie tie) {
        for (int seed = 0; seed < SEEDS; seed++) {
            World world = hung(tie, seed, 0, 0);
            double start = world.energy();
            double least = start;
            double most = start;
            for (int tick = 0; tick < 1200; tick++) {
                world.step();
                least = Math.min(least, world.energy());
                most = Math.max(most, world.energy());
            }
            assertThat(most - start).as("seed %d", seed).isLessThan(0.02 * (start - least));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDampedBrickFallsAsleep(Tie tie) {
        for (int seed = 0; seed < SEEDS; seed++) {
            World world = hung(tie, seed, 0.1, 0.5);
            Lab.run(world, 3600);

            assertThat(world.bodies())
                    .as("seed %d", seed)
                    .filteredOn(body -> body.type() == BodyType.DYNAMIC)
                    .allMatch(Body::isAsleep);
        }
    }

    @Test
    void aBodyHeldByACornerSagsByGravityOverOmegaSquaredWhateverItComesToWeigh() {
        World world = World.create(EARTH);
        Body cube = world.add(Lab.CUBE.linearDamping(2).angularDamping(2));
        world.add(JointDef.drag(cube).at(0.5, 0.5, 0.5).motor(Motor.spring(Spring.hertz(1, 0.3))));
        for (double mass : new double[] {1000, 3}) {
            cube.setMass(mass);
            Lab.run(world, 1200);

            assertThat(0.5 - Math.sqrt(0.75) - Lab.position(cube).y)
                    .isCloseTo(G / (4 * Math.PI * Math.PI), withinPercentage(1));
        }
    }

    /** A body on a joint's one sprung freedom, well off its centre, with the other body fixed or free. */
    @ParameterizedTest
    @CsvSource({"X, 0", "X, 5", "TURN_X, 0", "TURN_X, 5", "TURN_Z, 0", "TURN_Z, 5"})
    void twoBodiesSwingAtTheFrequencyWhereverTheyAreJoined(JointAxis axis, double otherMass) {
        World world = World.create(Lab.SPACE);
        BodyDef plank = BodyDef.dynamic(Shapes.box(0.6, 0.2, 0.1)).angularDamping(0);
        Body a = world.add(
                otherMass > 0
                        ? plank.mass(otherMass).at(-1, 0.3, 0)
                        : BodyDef.fixed(Shapes.sphere(0.1)).at(-2, 0, 0));
        Body b = world.add(plank.mass(20).at(1, 0, 0.2));
        Joint joint = world.add(JointDef.sixAxis(a, b)
                .at(0, 0.5, -0.3)
                .lock(JointAxis.X, JointAxis.Y, JointAxis.Z, JointAxis.TURN_X, JointAxis.TURN_Y, JointAxis.TURN_Z)
                .unlock(axis)
                .motor(axis, Motor.position(0.02, Spring.hertz(0.5, 0))));

        // x = target (1 − cos ω t), which passes the target after a quarter of the period.
        Lab.run(world, 30);

        assertThat(joint.value(axis)).isCloseTo(0.02, withinPercentage(2));
    }

    /** With r = 1 m, the lever's I θ'' = −k r² θ. */
    @Test
    void aLeverThatIsLockedInPlaceSwingsAtTheFrequency() {
        World world = World.create(Lab.SPACE);
        Body lever = world.add(BodyDef.dynamic(Shapes.box(1, 0.1, 0.1))
                .lock(AxisLock.MOVE_X, AxisLock.MOVE_Y, AxisLock.MOVE_Z, AxisLock.TURN_X, AxisLock.TURN_Y)
                .angularDamping(0)
                .angularVelocity(0, 0, 0.5));
        world.add(JointDef.drag(lever).at(1, 0, 0).motor(Motor.spring(Spring.hertz(1, 0))));
        Lab.run(world, 15);

        assertThat(Lab.tilt(lever)).isCloseTo(0.5 / (2 * Math.PI), withinPercentage(2));
    }
}
