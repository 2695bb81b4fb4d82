package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Statics do not depend on the ratio of masses, nor on size. */
class HardCasesTest {
    private final World world = World.create(WorldSettings.defaults());

    /** Without friction the load neither slows the sheet nor squeezes it out: a = F / m. */
    @ParameterizedTest
    @ValueSource(doubles = {20, 100, 500, 1000, 2000})
    void aSheetSlidesFreelyUnderAHeavyLoad(double load) {
        world.add(FLOOR.friction(0));
        Body sheet = world.add(
                BodyDef.dynamic(Shapes.box(2, 0.05, 0.5)).at(0, 0.05, 0).mass(2).friction(0));
        world.add(BodyDef.dynamic(Shapes.box(0.3, 0.3, 0.3))
                .at(0, 0.4, 0)
                .mass(load)
                .friction(0));
        Lab.run(world, 120);
        for (int tick = 0; tick < 30; tick++) {
            sheet.applyForce(4, 0, 0);
            world.step();
        }
        assertThat(Lab.velocity(sheet).distance(1, 0, 0)).isLessThan(0.005);
    }

    @ParameterizedTest
    @CsvSource({"1, 10", "1, 100", "1, 1000", "1, 100000", "3, 500"})
    void aHeavyBoxRestsOnLightOnes(int lightBoxes, double ratio) {
        addFloor();
        for (int i = 0; i < lightBoxes; i++) {
            world.add(BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).mass(1).at(0, 0.5 + i, 0));
        }
        Body heavy =
                world.add(BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).mass(ratio).at(0, lightBoxes + 1, 0));
        run(600);
        assertThat(heavy.y()).isCloseTo(lightBoxes + 0.5, within(0.01 * (lightBoxes + 1)));
        assertThat(Math.hypot(heavy.x(), heavy.z())).isLessThan(0.02 * lightBoxes);
        assertThat(heavy.isAsleep()).isTrue();
    }

    @Test
    void aProppedBoxStillWeighsWhatItWeighs() {
        addFloor();
        Body light =
                world.add(BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).mass(1).at(0, 0.5, 0));
        world.add(BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).mass(200).at(0, 1.5, 0));
        run(300);
        Hits points = new Hits();
        new Queries(world).contacts(light, QueryFilter.SOLIDS.types(BodyType.STATIC), points);
        double weight = 60
                * IntStream.range(0, points.count())
                        .mapToDouble(i -> points.get(i).impulse())
                        .sum();
        assertThat(weight).isCloseTo(201 * 9.81, withinPercentage(0.2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 1, 3})
    void aStackOfCardsIsAsHighAsItsCards(double scale) {
        addFloor();
        List<Body> cards = IntStream.range(0, 3)
                .mapToObj(i -> world.add(BodyDef.dynamic(Shapes.box(0.06 * scale, 0.005 * scale, 0.02 * scale))
                        .at(0, (0.006 + 0.011 * i) * scale, 0)))
                .toList();
        run(600);
        assertThat(cards.get(2).y()).isCloseTo(0.025 * scale, withinPercentage(4));
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({"20, 100", "20, 1000", "100, 1", "10, 10000"})
    void aSwingingChainHoldsItsWeight(int links, double ratio) {
        Body last = null;
        for (int i = 0; i < links; i++) {
            Body link = world.add(BodyDef.dynamic(Shapes.capsule(0.05, 0.15))
                    .mass(i == links - 1 ? ratio : 1)
                    .at(0, -0.5 * i - 0.25, 0));
            world.add(JointDef.ball(last, link).at(0, -0.5 * i, 0));
            last = link;
        }
        last.applyImpulse(ratio, 0, 0);
        // Nothing damps the chain's ringing, so it is the mean force that equals the weight.
        double force = 0;
        for (int tick = 0; tick < 400; tick++) {
            world.step();
            assertThat(Math.hypot(last.x(), last.y())).isLessThan(1.005 * (0.5 * links - 0.25));
            force += world.joints().get(0).force(new Vector3f()).length() / 400;
        }
        assertThat(force).isCloseTo((links - 1 + ratio) * 9.81, withinPercentage(2));
    }

    @Test
    void aBridgeHangsFromBothEnds() {
        Body last = null;
        double drop = 0.3;
        for (int i = 0; i < 10; i++) {
            Body plank = world.add(BodyDef.dynamic(Shapes.box(0.2, 0.03, 0.3))
                    .mass(i == 4 ? 300 : 1)
                    .at(0.4 * i + 0.2, -drop * (4.5 - Math.abs(i - 4.5) + 0.5), 0));
            world.add(JointDef.ball(last, plank).at(0.4 * i, -drop * (5 - Math.abs(i - 5)), 0));
            last = plank;
        }
        world.add(JointDef.ball(last, null).at(4, 0, 0));
        run(300);
        assertThat(world.joints()).allSatisfy(joint -> assertThat(joint.gap()).isLessThan(0.002));
    }

    @ParameterizedTest
    @ValueSource(doubles = {50, 300})
    void aChainThatWasSlackCatchesItsWeight(double ratio) {
        Body last = null;
        for (int i = 0; i < 6; i++) {
            // Folded, so that the weight falls freely for half a second.
            double up = i < 4 ? -1 : 1;
            double top = i < 4 ? -0.5 * i : -2 + 0.5 * (i - 4);
            Body link = world.add(BodyDef.dynamic(Shapes.capsule(0.05, 0.15))
                    .mask(0)
                    .mass(i == 5 ? ratio : 1)
                    .at(i < 4 ? 0 : 0.02 * i, top + 0.25 * up, 0));
            world.add(JointDef.ball(last, link).at(i < 5 ? 0 : 0.09, top, 0));
            last = link;
        }
        for (int tick = 0; tick < 300; tick++) {
            world.step();
            assertThat(Math.hypot(last.x(), last.y())).as("tick %s", tick).isLessThan(1.05 * 2.75);
        }
        assertThat(world.joints()).allSatisfy(joint -> assertThat(joint.gap()).isLessThan(0.002));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 10, 100, 10_000})
    void aWeldedTowerStands(double ratio) {
        Body top = null;
        for (int i = 0; i < 5; i++) {
            Body box = world.add(BodyDef.dynamic(Shapes.box(0.25, 0.25, 0.25))
                    .mass(i == 4 ? ratio : 1)
                    .at(0, 0.5 * i + 0.25, 0));
            world.add(JointDef.weld(top, box).at(0, 0.5 * i, 0));
            top = box;
        }
        top.applyImpulse(10, 0, 0);
        for (int tick = 0; tick < 300; tick++) {
            world.step();
            assertThat(Math.hypot(top.x(), top.y() - 2.25)).isLessThan(0.005);
        }
    }

    private void addFloor() {
        world.add(BodyDef.fixed(Shapes.box(30, 0.5, 30)).at(0, -0.5, 0));
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step();
        }
    }

    @ParameterizedTest
    @CsvSource({"0.6, 19", "1, 16", "1, 18", "1, 20", "1.4, 21"})
    void aTowerOfToyBlocksDoesNotSwayAsItTakesItsLoad(double scale, int layers) {
        World world = worldOf(EARTH, FLOOR);
        double width = 0.025 * scale;
        double height = 0.015 * scale;
        List<Body> blocks = new ArrayList<>();
        for (int i = 0; i < 3 * layers; i++) {
            int layer = i / 3;
            double y = height * (layer + 0.5);
            double aside = width * (i % 3 - 1);
            blocks.add(world.add(
                    layer % 2 == 0
                            ? BodyDef.dynamic(Shapes.box(0.49 * width, height / 2, 1.5 * width))
                                    .at(aside, y, 0)
                            : BodyDef.dynamic(Shapes.box(1.5 * width, height / 2, 0.49 * width))
                                    .at(0, y, aside)));
        }
        Body top = blocks.get(blocks.size() - 2);
        for (int tick = 0; tick < 40; tick++) {
            world.step();
            assertThat(Math.hypot(top.x(), top.z())).isLessThan(0.1 * width);
        }
    }
}
