package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A compound on hundreds of contacts, of which the solver leaves most out. */
class ManyContactsTest {
    private static final List<Part> PLATE = Grids.asParts(Grids.solid(24, 1, 15, Grids.WOOD));
    private static final WorldSettings AWAKE = EARTH.withAllowSleep(false);

    @Test
    void everyPartTouchesAndTogetherTheyBearItsWeight() {
        World world = worldOf(AWAKE, FLOOR);
        Body plate = world.add(BodyDef.dynamic(PLATE).at(-12, 0.3, -7));
        assertThat(eventsOver(world, 120))
                .filteredOn(EventType.CONTACT_BEGIN::equals)
                .hasSize(PLATE.size());
        Hits hits = new Hits();
        new Queries(world).contacts(plate, QueryFilter.SOLIDS, hits);
        assertThat(IntStream.range(0, hits.count())
                        .mapToDouble(i -> hits.get(i).impulse())
                        .sum())
                .isCloseTo(plate.mass() * G / 60, withinPercentage(1));
        assertThat(plate.y()).isCloseTo(0, within(0.002));
        assertThat(velocity(plate).length()).isLessThan(1e-4);

        plate.setVelocity(0, 3, 0);
        assertThat(eventsOver(world, 5))
                .filteredOn(EventType.CONTACT_END::equals)
                .hasSize(PLATE.size());
    }

    @ParameterizedTest
    @CsvSource({"0.3, 0", "2, 0", "20, 0", "1, 0.02", "6, 0.05"})
    void itLandsWithoutBouncing(double height, float tilt) {
        World world = worldOf(EARTH, FLOOR);
        Body plate = world.add(BodyDef.dynamic(PLATE)
                .at(-12, height + 20 * tilt, -7)
                .rotated(new Quaternionf().rotateXYZ(tilt, 10 * tilt, tilt / 2)));
        for (int tick = 0; tick < 200; tick++) {
            world.step();
            assertThat(velocity(plate).y).isLessThan(0.06 * Math.sqrt(2 * G * height));
        }
        assertThat(plate.isAsleep()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.5, 0.6, 0.8})
    void itSlidesOnlyWhereABoxWould(double angle) {
        World world = worldOf(AWAKE, FLOOR);
        Body plate = world.add(BodyDef.dynamic(PLATE).at(-12, 0, -7));
        run(world, 30);
        world.setGravity(G * Math.sin(angle), -G * Math.cos(angle), 0);
        run(world, 60);
        assertThat(velocity(plate).distance(Math.max(0, G * (Math.sin(angle) - 0.6 * Math.cos(angle))), 0, 0))
                .isLessThan(0.02);
        assertThat(spin(plate).length()).isLessThan(0.005);
    }

    @Test
    void aPartThatStandsProudInTheMiddleIsNotPushedIn() {
        World world = worldOf(AWAKE, FLOOR);
        Body plate = world.add(BodyDef.dynamic(PLATE).at(-12, 0, -7));
        run(world, 30);
        int middle = 7 * 24 + 12;
        Vector3d at = plate.part(middle).position(new Vector3d());
        plate.setPart(middle, plate.part(middle).at(at.x, at.y - 0.006, at.z));
        run(world, 120);
        assertThat(plate.toWorld(at.sub(0, 0.506, 0), at).y).isGreaterThan(-0.002);
    }

    @Test
    void itTipsOverAnEdgeOnceItsCentreIsPastIt() {
        World world = worldOf(AWAKE, BodyDef.fixed(Shapes.box(20, 1, 20)).at(-20, -1, 0));
        Body plate = world.add(BodyDef.dynamic(PLATE).at(-14, 0, -7));
        run(world, 60);
        assertThat(tilt(plate)).isLessThan(1e-3);
        plate.addPart(Part.of(Shapes.box(1, 1, 1)).at(23, 2, 7.5).density(20_000));
        run(world, 120);
        assertThat(tilt(plate)).isGreaterThan(0.2);
    }

    @Test
    void anElasticOneReboundsByItsRestitution() {
        World world = worldOf(SPACE, FLOOR);
        Body plate = world.add(
                BodyDef.dynamic(PLATE).at(-12, 0.5, -7).velocity(0, -6, 0).restitution(0.5));
        run(world, 20);
        assertThat(velocity(plate).distance(0, 3, 0)).isLessThan(0.15);
    }
}
