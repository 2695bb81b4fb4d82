package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventTypes;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompoundTest {
    private static final Part BOX = Part.of(Shapes.box(0.5, 0.5, 0.5));

    private static List<Part> row(int count) {
        return IntStream.range(0, count).mapToObj(x -> BOX.at(x, 0, 0)).toList();
    }

    @Test
    void partsKeepTheirIdsAndNoIdIsUsedAgain() {
        Body body = worldOf(SPACE).add(BodyDef.dynamic(row(3)));
        Part last = body.part(2);
        body.removePart(1);
        assertThat(body.addPart(BOX.at(5, 0, 0))).isEqualTo(3);
        body.removePart(3);
        assertThat(body.addPart(BOX.at(6, 0, 0))).isEqualTo(4);
        assertThat(body.part(2)).isSameAs(last);
        assertThat(IntStream.iterate(body.firstPart(), id -> id >= 0, body::nextPart))
                .containsExactly(0, 2, 4);
        assertThatIllegalArgumentException().isThrownBy(() -> body.part(1)).withMessageContaining("but was 1");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void massByIncrementsIsThatOfTheSamePartsGivenAtOnce(int seed) {
        Random random = new Random(seed);
        RandomBodies make = new RandomBodies(random);
        World world = worldOf(SPACE);
        Body body = world.add(CUBE);
        for (int edit = 0; edit < 200; edit++) {
            Part part = Part.of(make.shape())
                    .at(new Vector3d(make.vector(5)))
                    .rotated(make.rotation())
                    .density(StrictMath.pow(10, make.between(0, 9)));
            switch (body.partCount() < 2 ? 0 : random.nextInt(3)) {
                case 0 -> body.addPart(part.sensor(random.nextInt(5) == 0));
                case 1 -> body.removePart(body.firstPart());
                default -> body.setPart(body.nextPart(body.firstPart()), part);
            }
            Grids.assertSameMass(body, worldOf(SPACE).add(BodyDef.dynamic(body.parts())));
        }
    }

    @Test
    void anEditEndsOnlyThatPartsContactsAndLeavesTheBodyStill() {
        World world = worldOf(EARTH, FLOOR);
        Body ship = world.add(BodyDef.dynamic(row(8)).at(0, 0.5, 0));
        run(world, 20);
        ship.removePart(6);
        ship.setPart(2, ship.part(2).friction(0.9));
        int cabin = ship.addPart(BOX.at(1, 1, 0));
        ship.setPart(cabin, ship.part(cabin).at(2, 1, 0));
        world.step();
        assertThat(eventTypes(world)).containsExactly(EventType.CONTACT_END);
        assertThat(world.events().partB(0)).isEqualTo(6);
        assertThat(velocity(ship).length()).isLessThan(0.01);
    }

    @Test
    void anEditOfAFloorWakesOnlyWhatItTouches() {
        World world = worldOf(EARTH);
        Body floor = world.add(BodyDef.fixed(row(12)));
        Body near = world.add(ball(0.3).at(2, 0.8, 0));
        Body far = world.add(ball(0.3).at(9, 0.8, 0));
        run(world, 60);
        floor.removePart(2);
        floor.addPart(BOX.at(6, 1, 0));
        run(world, 20);
        assertThat(near.y()).isLessThan(0.5);
        assertThat(far.isAsleep()).isTrue();
        floor.setPart(9, floor.part(9).mask(0));
        run(world, 20);
        assertThat(far.y()).isLessThan(0.5);
    }

    @Test
    void aPartAddedInsideASleeperPushesItOut() {
        World world = worldOf(EARTH);
        Body floor = world.add(FLOOR);
        Body crate = world.add(CUBE.at(0, 0.5, 0));
        run(world, 60);
        floor.addPart(BOX.at(0.9, 1, 0));
        run(world, 60);
        assertThat(crate.x()).isLessThan(-0.09);
    }

    @Test
    void aBodyThatHasLostItsLastPartKeepsItsMassAndMeetsNothingUntilItGetsAnother() {
        World world = worldOf(EARTH, FLOOR);
        Body body = world.add(CUBE.at(0, 0.5, 0));
        run(world, 60);
        body.removePart(0);
        World copy = World.load(world.save());
        run(world, 30);
        run(copy, 30);
        assertThat(copy.fingerprint()).isEqualTo(world.fingerprint());
        assertThat(body.mass()).isEqualTo(1000);
        assertThat(velocity(body).y).isCloseTo(-G / 2, within(1e-3));
        body.addPart(BOX.at(0, 4, 0));
        run(world, 120);
        assertThat(body.y()).isCloseTo(-3.5, within(0.01));
    }

    @Test
    void everyPointKeepsItsVelocityWhenTheCentreMoves() {
        Body body = worldOf(SPACE).add(BodyDef.dynamic(row(2)).velocity(1, 2, 3).angularVelocity(0, 0, 2));
        Vector3d before = body.velocityAt(new Vector3d(), new Vector3d());
        body.addPart(BOX.at(7, 3, 0));
        assertThat(body.velocityAt(new Vector3d(), new Vector3d()).distance(before))
                .isLessThan(1e-5);
    }

    @Test
    void aShipOverAValleyHasNoPairs() {
        double[][] heights = {{50, 0, 0, 50}, {50, 0, 0, 50}};
        World world = worldOf(SPACE, BodyDef.fixed(Shapes.heightfield(heights, 100)));
        world.add(BodyDef.dynamic(row(40)).at(130, 20, 50).velocity(0, 0, 5).angularVelocity(0, 0.3, 0));
        run(world, 30);
        assertThat(world.contactCount()).isZero();
    }

    /** Queries search the shapes themselves, so they are the judge of whether a pair was missed. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void tumblingCompoundsNeverOverlapUnnoticed(int seed) {
        Random random = new Random(seed);
        RandomBodies make = new RandomBodies(random);
        World world = worldOf(EARTH, FLOOR);
        world.add(BodyDef.kinematic(row(4)).at(0, 0.6, 0).angularVelocity(0, 1.5, 0));
        for (int i = 0; i < 8; i++) {
            world.add(BodyDef.dynamic(Stream.generate(make::anyPart)
                            .limit(1 + random.nextInt(4))
                            .toList())
                    .at(make.between(-1, 1), 3 + 3 * i, make.between(-1, 1))
                    .angularVelocity(make.vector(6)));
        }
        Queries queries = new Queries(world);
        Hit hit = new Hit();
        List<Body> bodies = world.bodies();
        for (int tick = 0; tick < 180; tick++) {
            world.step();
            Invariants.check(world);
            for (int b = 2; b < bodies.size(); b++) {
                for (Body other : bodies.subList(0, b)) {
                    assertThat(queries.closestPoints(bodies.get(b), other, 0, hit) ? hit.separation() : 0)
                            .as("%s and %s at tick %d", bodies.get(b), other, tick)
                            .isGreaterThan(-0.08);
                }
            }
        }
    }

    @Test
    void tooManyPairsAreRefusedAndTheWorldGoesOnOnceTheyAreGone() {
        World world = worldOf(SPACE);
        IntStream.range(0, 2000).forEach(i -> world.add(CUBE));
        Snapshot before = world.snapshot();
        assertThatIllegalStateException().isThrownBy(world::step).withMessageContaining("limit of 390144 pairs");
        assertThat(world.snapshot().firstDifference(before)).isEmpty();
        world.bodies().subList(2, 2000).forEach(world::remove);
        world.step();
        assertThat(world.contactCount()).isEqualTo(1);
    }
}
