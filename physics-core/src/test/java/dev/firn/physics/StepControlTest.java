package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Islands choose their own steps and solver, and users can see and bound the choice. */
class StepControlTest {
    /** It rolls six radians in a tick. */
    private static final BodyDef ROLLER = BodyDef.dynamic(Shapes.cylinder(0.008, 0.016))
            .rotated(Lab.QUARTER_TURN, 0, 0, Lab.QUARTER_TURN)
            .at(0, 0.008, 5)
            .velocity(3, 0, 0)
            .angularVelocity(0, 0, -3 / 0.008);

    @Test
    void onlyTheIslandThatNeedsMorePaysForIt() {
        World world = worldOf(EARTH.withAllowSleep(false), FLOOR);
        Body crate = world.add(CUBE.at(-5, 0.5, 0));
        Body roller = world.add(ROLLER);
        Body light = world.add(CUBE.mass(1).at(-9, 0.5, 0));
        Body heavy = world.add(CUBE.mass(1000).at(-9, 1.5, 0));

        run(world, 60);

        assertThat(crate.steps()).isOne();
        assertThat(crate.isSolvedDirectly()).isFalse();
        assertThat(roller.steps()).isGreaterThan(4);
        assertThat(List.of(light, heavy)).allMatch(Body::isSolvedDirectly);
        assertThat(heavy.y()).isCloseTo(1.5, within(0.005));

        world.remove(heavy);
        run(world, 60);
        assertThat(light.isSolvedDirectly()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void noIslandTakesMoreStepsThanTheMost(int most) {
        World world = worldOf(EARTH.withMaxSteps(most), FLOOR);
        Body roller = world.add(ROLLER);
        int greatest = 0;
        for (int tick = 0; tick < 30; tick++) {
            world.step();
            greatest = Math.max(greatest, roller.steps());
        }
        assertThat(greatest).isEqualTo(Integer.highestOneBit(most));
    }

    @Test
    void aBudgetOfOneLeavesEveryIslandToOneStepOfSweeps() {
        World world = worldOf(
                EARTH.withStepBudget(1),
                FLOOR,
                ROLLER,
                CUBE.mass(1).at(0, 0.5, 0),
                CUBE.mass(100).at(0, 1.5, 0));
        for (int tick = 0; tick < 30; tick++) {
            world.step();
            assertThat(world.bodies()).allMatch(body -> body.steps() == 1 && !body.isSolvedDirectly());
        }
    }

    @Test
    void boundsOutOfRangeAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> EARTH.withMaxSteps(257))
                .withMessageContaining("maxSteps");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> EARTH.withStepBudget(0))
                .withMessageContaining("stepBudget");
    }

    @Test
    void aFineIslandChangesNoBitOfADistantOne() {
        BodyDef tumbler = CUBE.at(-20, 2, 0).angularVelocity(3, 1, 2);
        World alone = worldOf(EARTH, FLOOR, tumbler);
        World beside = worldOf(EARTH, FLOOR, tumbler, ROLLER);
        run(alone, 120);
        run(beside, 120);
        assertThat(position(beside.bodies().get(1)))
                .isEqualTo(position(alone.bodies().get(1)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.23, 0.26, 0.29})
    void aBlowIsPassedOnWithinTheTick(double start) {
        World world = worldOf(SPACE);
        BodyDef ball = ball(0.03).restitution(1).friction(0);
        Body cue = world.add(ball.at(-start, 0, 0).velocity(10, 0, 0));
        world.add(ball);
        Body last = world.add(ball.at(0.1, 0, 0));
        run(world, 5);
        assertThat(velocity(cue).length()).isLessThan(0.01);
        assertThat(velocity(last).x).isCloseTo(10, withinPercentage(0.1));
        // Between them the balls have covered the whole time, and each impact has skipped a diameter.
        assertThat(last.x()).isCloseTo(-start + 10 * 5 / 60.0 + 2 * 0.06, within(0.02));
    }

    @Test
    void aPendulumKeepsItsEnergyThoughItsStepsChange() {
        World world = worldOf(EARTH);
        Body bob = world.add(ball(0.005).at(0.1, 0, 0));
        world.add(JointDef.ball(null, bob).at(0, 0, 0));
        double highest = -1;
        int steps = 0;
        for (int tick = 0; tick < 1200; tick++) {
            world.step();
            steps |= bob.steps();
            highest =
                    tick < 1100 ? -1 : Math.max(highest, bob.y() + velocity(bob).lengthSquared() / (2 * G));
        }
        assertThat(Integer.bitCount(steps)).isGreaterThan(1);
        assertThat(highest).isCloseTo(0, within(0.005));
    }

    @Test
    void aDoorAtRestTakesOneStepThoughItsLocksRepeatItsHinge() {
        World world = worldOf(EARTH);
        Body door = world.add(BodyDef.dynamic(Shapes.box(0.2, 0.4, 0.02)).at(0.2, 0, 0.007));
        door.setLocks(AxisLock.MOVE_Y, AxisLock.TURN_X, AxisLock.TURN_Z);
        world.add(JointDef.revolute(null, door).at(0, 0.35, 0).axis(0, 1, 0));
        for (int tick = 0; tick < 10; tick++) {
            world.step();
            assertThat(door.steps()).isEqualTo(1);
        }
    }

    @Test
    void aPyramidUnderAHeavyTopTakesFinerSweepsAndStands() {
        World world = worldOf(EARTH, FLOOR);
        Body top = null;
        for (int row = 0; row < 9; row++) {
            for (int i = 0; i < 9 - row; i++) {
                top = world.add(BodyDef.dynamic(Shapes.box(0.2, 0.2, 0.2))
                        .mass(row == 8 ? 200 : 1)
                        .at(0.42 * (i + row / 2.0), 0.2 + 0.4 * row, 0));
            }
        }
        run(world, 20);
        assertThat(top.isSolvedDirectly()).isFalse();
        assertThat(top.steps()).isGreaterThan(1);
        run(world, 280);
        assertThat(world.awakeCount()).isZero();
        assertThat(top.y()).isCloseTo(3.4, within(0.034));
    }
}
