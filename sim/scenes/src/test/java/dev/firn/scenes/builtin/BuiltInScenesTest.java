package dev.firn.scenes.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.scenes.Scene;
import dev.firn.scenes.catalog.Scenes;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInScenesTest {
    @ParameterizedTest
    @CsvSource({
        "large-pyramid, 5050, 99.5, 200, false",
        "many-pyramids, 10780, 9.5, 100, false",
        "box-pyramid, 1240, 36, 500, false",
        "convex-pile, 5120, 318, 500, true"
    })
    void aBenchmarkSceneHasThePeersDimensions(String name, int bodies, double topY, int ticks, boolean sleeps) {
        Scene scene = Scenes.open(name).build();

        List<Body> all = scene.world().bodies();
        assertThat(all.stream().filter(body -> body.type() == BodyType.DYNAMIC).count())
                .isEqualTo(bodies);
        assertThat(all.stream().mapToDouble(Body::y).max().orElseThrow()).isCloseTo(topY, within(1e-6));
        assertThat(scene.body("top").y()).isCloseTo(topY, within(1e-6));
        assertThat(scene.defaultTicks()).isEqualTo(ticks);
        assertThat(scene.world().settings().allowSleep()).isEqualTo(sleeps);
    }

    @ParameterizedTest
    @CsvSource({"convex-vs-mesh, 1764, 1", "high-speed, 5000, 6"})
    void joltsScenesHaveItsNumbersOfBodies(String name, int loose, int fixed) {
        assertThat(Scenes.open(name).build().world().bodies())
                .hasSize(loose + fixed)
                .filteredOn(body -> body.type() == BodyType.DYNAMIC)
                .hasSize(loose);
    }

    @Test
    void noBulletLeavesTheBoxAndTheyGainNoEnergy() {
        Scene scene = HighSpeed.withBullets(200).build();
        double energy = scene.world().energy();

        stepTo(scene, 100);

        assertThat(scene.world().bodies())
                .filteredOn(body -> body.type() == BodyType.DYNAMIC)
                .allMatch(body -> {
                    Vector3d center = body.centerOfMass(new Vector3d()).absolute();
                    return center.get(center.maxComponent()) < 50;
                });
        assertThat(scene.world().energy()).isLessThan(energy);
    }

    /** A wall of base n has n(n-1) contacts between rows, half as many within them, and n with the ground. */
    @ParameterizedTest
    @CsvSource({"large-pyramid, 100, 1", "many-pyramids, 10, 196"})
    void aWallsCubesTouchTheirNeighboursAndNoOtherWall(String name, int base, int walls) {
        Scene scene = Scenes.open(name).build();

        scene.step();

        assertThat(scene.world().contactCount()).isEqualTo(walls * (3 * base * (base - 1) / 2 + base));
        assertThat(scene.world().islandCount()).isEqualTo(walls);
    }

    @Test
    void theCannonFiresEvery150TicksWithANewAimAndBreaksTheWall() {
        Scene scene = Scenes.open("crates").build();
        Body cannonball = scene.body("cannonball");
        assertThat((double) cannonball.mass()).isCloseTo(7800 * 4 * Math.PI / 3 * 0.35 * 0.35 * 0.35, within(0.01));

        stepTo(scene, 31);
        Vector3f firstShot = cannonball.velocity(new Vector3f());
        stepTo(scene, 181);
        Vector3f secondShot = cannonball.velocity(new Vector3f());

        assertThat(List.of(firstShot.x, secondShot.x)).containsOnly(30f);
        assertThat(secondShot.y).isNotEqualTo(firstShot.y);
        assertThat(scene.body("crate-21").y()).isLessThan(5);
    }

    @Test
    void aWheelRollsDownTheRampWithTwoThirdsOfASlidersAcceleration() {
        Scene scene = Scenes.open("crates").build();
        stepTo(scene, 45);
        double before = scene.body("wheel-2").velocity(new Vector3f()).length();
        stepTo(scene, 75);
        double after = scene.body("wheel-2").velocity(new Vector3f()).length();

        assertThat((after - before) / 0.5).isCloseTo(9.81 * Math.sin(Math.toRadians(20)) * 2 / 3, withinPercentage(3));
    }

    @Test
    void theRocksPointsLieOnTheirSphere() {
        double[] xyz = SplitMix.pointsOnSphere(32, 2);

        for (int i = 0; i < xyz.length; i += 3) {
            assertThat(Math.hypot(xyz[i], Math.hypot(xyz[i + 1], xyz[i + 2]))).isCloseTo(2, within(1e-12));
        }
        assertThat(Scenes.open("convex-pile")
                        .build()
                        .body("top")
                        .parts()
                        .get(0)
                        .shape()
                        .vertexCount())
                .isEqualTo(32);
    }

    private static void stepTo(Scene scene, int tick) {
        while (scene.world().tick() < tick) {
            scene.step();
        }
    }

    /** A wreck is chaotic, and now and then leaves a piece rocking, so it is tried from starts a millimetre apart. */
    @Test
    void theShipGrowsInFlightAndBothShipsBreakAndComeToRestOnStreamedGround() {
        long[] ticksToRest = IntStream.range(0, 5)
                .mapToLong(start -> wreckShips(start * 1e-3))
                .sorted()
                .toArray();

        assertThat(ticksToRest[2]).isLessThanOrEqualTo(1200);
    }

    /** Returns the tick at which all is asleep, which the law of sleep puts within a minute. */
    private static long wreckShips(double shift) {
        Scene scene = Scenes.open("shipyard").build();
        Body ship = scene.body("ship");
        ship.setPosition(ship.x() + shift, ship.y(), ship.z());
        int cells = ship.grid().cellCount();
        int targetCells = scene.body("target").grid().cellCount();
        stepTo(scene, 100);
        assertThat(ship.grid().cellCount()).isGreaterThan(cells);

        while (scene.world().tick() < 3600 && !piecesOf(scene).stream().allMatch(Body::isAsleep)) {
            scene.step();
        }

        assertThat(piecesOf(scene))
                .hasSizeGreaterThanOrEqualTo(4)
                .allMatch(Body::isAsleep)
                .allMatch(body -> body.centerOfMass(new Vector3d()).y > 1);
        assertThat(scene.body("target").grid().cellCount()).isLessThan(targetCells * 2 / 3);
        return scene.world().tick();
    }

    private static List<Body> piecesOf(Scene scene) {
        return scene.world().bodies().stream()
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .toList();
    }
}
