package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.rotation;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.slope;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SleepTest {
    private static List<Body> tower(World world, double x, double base) {
        List<Body> tower = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            tower.add(world.add(CUBE.at(x, base + i + 0.5, 0)));
        }
        return tower;
    }

    @Test
    void twoTowersOnOneFloorAreTwoIslandsThatSleepAndWakeApart() {
        World world = worldOf(EARTH, FLOOR);
        List<Body> left = tower(world, 0, 0);
        List<Body> right = tower(world, 3, 0);
        run(world, 120);
        assertThat(world.islandCount()).isEqualTo(2);
        assertThat(world.awakeCount()).isZero();
        left.get(3).applyImpulse(10, 0, 0);
        assertThat(left).noneMatch(Body::isAsleep);
        assertThat(right).allMatch(Body::isAsleep);
    }

    @Test
    void islandSplitsWhenItsBridgeIsGoneAndItsStillHalfSleeps() {
        World world = worldOf(EARTH, FLOOR);
        List<Body> left = tower(world, 0, 0);
        List<Body> right = tower(world, 3, 0);
        Body bridge = world.add(BodyDef.dynamic(Shapes.box(2, 0.1, 0.5)).at(1.5, 4.1, 0));
        left.get(0).setAllowSleep(false);
        run(world, 120);
        assertThat(world.islandCount()).isEqualTo(1);
        assertThat(right).noneMatch(Body::isAsleep);
        world.remove(bridge);
        assertThat(world.islandCount()).isEqualTo(2);
        run(world, 120);
        assertThat(left).noneMatch(Body::isAsleep);
        assertThat(right).allMatch(Body::isAsleep);
    }

    @Test
    void heapOfMixedShapesComesToRest() {
        Random random = new Random(3);
        World world = worldOf(EARTH, FLOOR);
        List<Shape> shapes = List.of(
                Shapes.box(0.4, 0.3, 0.5), Shapes.capsule(0.2, 0.3), Shapes.cylinder(0.4, 0.2), Shapes.sphere(0.3));
        for (int i = 0; i < 120; i++) {
            world.add(BodyDef.dynamic(shapes.get(i % 4))
                    .at(random.nextGaussian(), 1 + 0.6 * i, random.nextGaussian())
                    .rotated(random.nextGaussian(), 1, random.nextGaussian(), 1)
                    .rollingResistance(0.1)
                    .angularDamping(0.5));
        }
        run(world, 1500);
        assertThat(world.awakeCount()).isZero();
    }

    @Test
    void sleepersFallHoweverTheirShelfGoes() {
        List<BiConsumer<World, Body>> ways = List.of(
                World::remove,
                (world, shelf) -> shelf.setPosition(10, 1.9, 0),
                (world, shelf) -> shelf.setEnabled(false),
                (world, shelf) -> shelf.setType(BodyType.DYNAMIC),
                (world, shelf) -> shelf.setFilter(1, 0),
                (world, shelf) ->
                        shelf.setParts(List.of(Part.of(Shapes.sphere(1)).at(9, 0, 0))),
                (world, shelf) -> world.bodies().subList(1, 5).forEach(cube -> world.ignorePair(cube, shelf)));
        for (var way : ways) {
            World world = worldOf(EARTH);
            Body shelf = world.add(BodyDef.fixed(Shapes.box(1, 0.1, 1)).at(0, 1.9, 0));
            Body top = tower(world, 0, 2).get(3);
            run(world, 120);
            assertThat(top.isAsleep()).isTrue();
            way.accept(world, shelf);
            run(world, 30);
            assertThat(velocity(top).y).isCloseTo(-G / 2, within(0.2));
        }
    }

    @Test
    void sleeperWakesWhenSomethingIsPutIntoItOrHitsIt() {
        for (BodyDef intruder : List.of(
                BodyDef.fixed(Shapes.sphere(0.5)).at(0.8, 0.5, 0),
                ball(0.3).at(1.5, 0.5, 0).velocity(-30, 0, 0),
                BodyDef.kinematic(Shapes.sphere(0.3)).at(1, 0.5, 0).velocity(-1, 0, 0))) {
            World world = worldOf(EARTH, FLOOR);
            Body cube = world.add(CUBE.at(0, 0.5, 0));
            run(world, 60);
            assertThat(cube.isAsleep()).isTrue();
            world.add(intruder);
            run(world, 40);
            assertThat(cube.x()).isLessThan(-0.15);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.0005, 0.005, 0.5})
    void slowPlatformCarriesItsLoad(double speed) {
        World world = worldOf(EARTH);
        Body lift = world.add(BodyDef.kinematic(Shapes.box(2, 0.1, 2)).at(0, -0.1, 0));
        Body cube = world.add(CUBE.at(0, 0.5, 0));
        run(world, 120);
        assertThat(world.awakeCount()).isZero();
        lift.setVelocity(speed, 0, 0);
        run(world, 1200);
        assertThat(cube.x()).isCloseTo(20 * speed, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.0001, 0.004, 0.02})
    void freeBodiesKeepMoving(double speed) {
        World world = worldOf(SPACE);
        Body drifter = world.add(CUBE.velocity(speed, 0, 0));
        Body spinner = world.add(CUBE.at(0, 9, 0).angularVelocity(speed, 0, 0));
        run(world, 1800);
        assertThat(drifter.x()).isCloseTo(30 * speed, withinPercentage(0.1));
        assertThat(2 * Math.asin(rotation(spinner).x)).isCloseTo(30 * speed, withinPercentage(0.1));
    }

    @ParameterizedTest
    @CsvSource({"1, 0.5", "0.2, 0.1", "5, 1"})
    void ballDoesNotSleepAtTheTopOfItsRoll(double degrees, double speed) {
        World world = worldOf(slope(Math.toRadians(degrees)), FLOOR);
        Body ball = world.add(ball(0.25).at(0, 0.25, 0).velocity(-speed, 0, 0).angularVelocity(0, 0, speed / 0.25));
        run(world, (int) Math.round(120 * speed / (5.0 / 7 * G * Math.sin(Math.toRadians(degrees)))));
        assertThat(velocity(ball).x).isCloseTo(speed, withinPercentage(3));
    }

    @Test
    void sleepIsCountedInTicks() {
        World world = worldOf(SPACE.withSleepTicks(7));
        Body cube = world.add(CUBE);
        run(world, 6);
        assertThat(cube.isAsleep()).isFalse();
        assertThat(eventsOver(world, 1)).containsExactly(EventType.SLEEP);
        cube.wake();
        assertThat(eventsOver(world, 1)).containsExactly(EventType.WAKE);
    }
}
