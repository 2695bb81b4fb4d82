package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.QUARTER_TURN;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaterAndBlastTest {
    private static final BodyDef LAKE =
            BodyDef.fixed(Shapes.box(50, 10, 50)).at(0, -10, 0).water(1000, 2);

    @ParameterizedTest
    @CsvSource({"0.2, 500", "0.2, 100", "0.01, 20", "2, 900"})
    void raftDisplacesItsOwnWeightAndLevelsItself(double half, double density) {
        World world = worldOf(EARTH, LAKE);
        Body raft = world.add(BodyDef.dynamic(Shapes.box(4 * half, half, 4 * half))
                .density(density)
                .at(0, 1, 0)
                .rotated(0.1, 0, 0.1, 1));
        run(world, 1500);
        assertThat(raft.y()).isCloseTo(half * (1 - 2 * density / 1000), within(0.01 * half));
        assertThat(tilt(raft)).isLessThan(0.01);
    }

    @Test
    void everyShapeOfHalfTheWatersDensityFloatsHalfUnder() {
        Part pontoon = Part.of(Shapes.capsule(0.2, 1)).rotated(QUARTER_TURN, 0, 0, QUARTER_TURN);
        for (BodyDef def : List.of(
                ball(0.3),
                BodyDef.dynamic(Shapes.cylinder(0.5, 0.1)),
                BodyDef.dynamic(pontoon),
                BodyDef.dynamic(pontoon.at(-1, 0, 0), pontoon.at(1, 0, 0)))) {
            World world = worldOf(EARTH, LAKE);
            Body body = world.add(def.density(500).at(0, -2, 0));
            run(world, 1200);
            assertThat(body.y()).isCloseTo(0, within(0.002));
        }
    }

    @Test
    void stoneSinksAtItsTerminalSpeedAndDriftsWithTheCurrent() {
        World world = worldOf(
                EARTH, BodyDef.fixed(Shapes.box(99, 99, 99)).water(1000, 2).surfaceVelocity(1, 0, 0));
        Body stone = world.add(ball(0.1).density(2000));
        run(world, 600);
        assertThat(velocity(stone).distance(1, -G / 2, 0)).isLessThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void aFloodLiftsWhatHadFallenAsleep(boolean rising) {
        World world = worldOf(EARTH, Lab.FLOOR);
        Body crate = world.add(Lab.CUBE.density(250).at(0, 0.5, 0));
        run(world, 60);
        assertThat(crate.isAsleep()).isTrue();
        world.add(
                rising
                        ? BodyDef.kinematic(Shapes.box(50, 10, 50))
                                .at(0, -11, 0)
                                .velocity(0, 0.2, 0)
                                .water(1000, 2)
                        : LAKE.at(0, -7, 0));
        run(world, 1200);
        assertThat(crate.y()).isCloseTo(3.25, within(0.1));
    }

    @Test
    void sleepingFloatFallsWhenTheWaterGoes() {
        World world = worldOf(EARTH);
        Body lake = world.add(LAKE);
        Body ball = world.add(ball(0.3).density(500));
        run(world, 1800);
        assertThat(ball.isAsleep()).isTrue();
        world.remove(lake);
        run(world, 60);
        assertThat(velocity(ball).y).isCloseTo(-G, within(0.01));
    }

    @Test
    void blastPushesByTheAreaThatFacesItAndFadesWithDistance() {
        World world = worldOf(SPACE);
        Body faceOn = world.add(BodyDef.dynamic(Shapes.box(0.5, 2, 1)).mass(1).at(2.5, 0, 0));
        Body ball = world.add(ball(1).mass(1).at(0, 6, 0));
        Body far = world.add(CUBE.at(-10.6, 0, 0));
        Body masked = world.add(CUBE.layer(2).at(0, 0, 3));
        run(world, 60);
        world.explode(0, 0, 0, 10, 3, 1);
        assertThat(velocity(faceOn).distance(8 * 3 * 0.8, 0, 0)).isLessThan(1e-3);
        assertThat(velocity(ball).distance(0, Math.PI * 3 * 0.5, 0)).isLessThan(1e-3);
        assertThat(List.of(far, masked)).allMatch(Body::isAsleep);
    }

    @Test
    void waterThatHasNoInsideIsRefused() {
        Shape sheet = Shapes.heightfield(new double[2][2], 1);
        World world = worldOf(EARTH);
        assertThatThrownBy(() -> world.add(BodyDef.fixed(sheet).water(1000, 1)))
                .hasMessageContaining("water cannot be a mesh");
        Body pool = world.add(BodyDef.fixed(Shapes.box(1, 1, 1)).water(1000, 1));
        assertThatThrownBy(() -> pool.setShape(sheet)).hasMessageContaining("water cannot be a mesh");
        assertThat(pool.parts().get(0).shape().type()).isEqualTo(ShapeType.BOX);
    }

    @Test
    void waterDragsACompoundAsItDoesItsPartsWeldedTogether() {
        Part light = Part.of(Shapes.sphere(0.2)).at(-0.4, 0, 0).density(200);
        Part heavy = Part.of(Shapes.box(0.1, 0.1, 0.1)).at(0.4, 0, 0).density(4000);
        BodyDef water = BodyDef.fixed(Shapes.box(20, 20, 20)).water(1000, 0.8);
        World whole = worldOf(SPACE, water);
        Body compound = whole.add(BodyDef.dynamic(light, heavy).velocity(0, 0, 1));
        World split = worldOf(SPACE, water);
        Body first = split.add(BodyDef.dynamic(light).velocity(0, 0, 1));
        split.add(JointDef.weld(first, split.add(BodyDef.dynamic(heavy).velocity(0, 0, 1))));
        run(whole, 90);
        run(split, 90);
        // The light end lags, so both swing round.
        assertThat(spin(compound).y).isLessThan(-0.1).isCloseTo(spin(first).y, withinPercentage(10));
        assertThat(position(compound).distance(position(first))).isLessThan(0.02);
    }

    /** Drag balances lift at g (1 − ρ / ρ of water) / c. */
    @ParameterizedTest
    @CsvSource({"10", "2"})
    void aLightBodyThatCannotTurnRisesAtItsTerminalSpeed(double density) {
        World world = worldOf(EARTH, BodyDef.fixed(Shapes.box(99, 99, 99)).water(1000, 2));
        Body buoy = world.add(ball(0.3).density(density).lock(AxisLock.TURN_X, AxisLock.TURN_Y, AxisLock.TURN_Z));
        run(world, 120);
        assertThat(velocity(buoy).y).isCloseTo(G * (1 - density / 1000) / 2, withinPercentage(1));
    }

    @Test
    void aSleepingRaftThatIsTouchedFromTheSideDoesNotDrop() {
        World world = worldOf(EARTH, LAKE);
        Body raft = world.add(BodyDef.dynamic(Shapes.box(2, 0.5, 2)).density(500));
        run(world, 420);
        assertThat(raft.isAsleep()).isTrue();
        world.add(ball(0.05).density(100).gravityScale(0).at(-3, 0.25, 0).velocity(2, 0, 0));
        boolean woke = false;
        for (int tick = 0; tick < 60; tick++) {
            world.step();
            woke |= !raft.isAsleep();
            assertThat(velocity(raft).y).isCloseTo(0, within(0.002));
        }
        assertThat(woke).isTrue();
    }

    /** It goes right under in the tick in which it lands, and a tick of its lift is many times that depth. */
    @ParameterizedTest
    @CsvSource({"0.004, 17, 0.009", "0.02, 80, 0.1", "0.02, 30, 0.3", "0.15, 12, 2"})
    void aLightBallLeapsNoHigherThanItFellFrom(double radius, double density, double height) {
        World world = worldOf(
                EARTH, BodyDef.fixed(Shapes.box(50, 10, 50)).at(0, -10, 0).water(1000, 0.6));
        Body ball = world.add(ball(radius).density(density).at(0, height, 0));
        for (int tick = 0; tick < 240; tick++) {
            world.step();
            assertThat(ball.y()).isLessThan(height);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.01, false", "0.5, false", "0.5, true"})
    void aRaftThatIsMadeOrPutAtItsWaterlineStaysThere(double half, boolean put) {
        World world = worldOf(EARTH, LAKE);
        Body raft = world.add(BodyDef.dynamic(Shapes.box(4 * half, half, 4 * half))
                .density(500)
                .at(0, put ? 30 : 0, 0));
        if (put) {
            world.step();
            raft.setPosition(0, 0, 0);
            raft.setVelocity(0, 0, 0);
        }
        for (int tick = 0; tick < 60; tick++) {
            world.step();
            assertThat(raft.y()).isCloseTo(0, within(1e-5));
        }
    }
}
