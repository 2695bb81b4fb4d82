package dev.firn.scenes.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.scenes.laws.plan.WorldPlan;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A few seeded worlds of each family, held to the laws that the engine keeps in nearly all. */
@Tag("long")
class KeptLawsTest {
    private static final List<Law> LAWS = List.of(Law.ENERGY, Law.SOLIDITY, Law.LOCALITY);

    @ParameterizedTest
    @EnumSource
    void seededWorldsBreakNone(Family family) {
        for (Specimen world : LawSurvey.worlds(List.of(family), 1, 0, 2)) {
            assertThat(LawSurvey.read(world, LAWS)).isNotEmpty().noneMatch(Reading::isBroken);
        }
    }

    /** Its weight is 580 times a knot's, and pulls it too taut for the finest step. */
    @Test
    void aLightHammockCatchesAHeavyWeightWithoutBursting() {
        assertThat(LawSurvey.read(new Specimen(Family.NETS, 401, 4), List.of(Law.SOLIDITY)))
                .isNotEmpty()
                .noneMatch(Reading::isBroken);
    }

    @ParameterizedTest(name = "{4}")
    @CsvSource({
        "LINKAGES, 401, 5, MOVING_FLOOR, a four-bar takes the same steps in a moving room",
        "CHAINS, 401, 6, REPEATED_JOINT, joints that share a load are as taut as one that bears it",
        "LOOPS, 401, 5, ANGULAR_MOMENTUM, a loop that strains against itself keeps turning",
        "BLOCKS, 401, 4, ANGULAR_MOMENTUM, a cone strikes a grid aslant",
        "LINKAGES, 500, 187, ANGULAR_MOMENTUM, a thin door precesses from the moment that it is struck",
        "BLOCKS, 600, 10, BOUNCING, a thin grid that dents a wall is not taken to have buried it",
        "BLOCKS, 601, 156, GAIN, a joint that fine sweeps cannot hold does not throw its bodies",
        "NETS, 501, 267, GAIN, a curtain that strains against itself is not stiffened by a finer step",
        "NETS, 501, 327, GAIN, nor is one whose steps grow sixteen times finer",
        "HEAPS, 601, 53, OVERLAP, a body that is knocked toward another island meets it",
        "TREES, 701, 135, ANGULAR_MOMENTUM, a tumbling tree whose branches are wedged together does not spin itself up",
        "TREES, 701, 175, ANGULAR_MOMENTUM, nor does a larger one",
        "CARS, 703, 19, BOUNCING, the slack in a hub does not drive its wheel",
        "THROWS, 402, 8, BOUNCING, a limb that its joints whip onto a wall rebounds",
        "HEAPS, 401, 9, BOUNCING, a long rod is followed through a snap while it is still open from the last"
    })
    void aHardWorldKeepsItsLaw(Family family, long seed, int number, Measure measure, String what) {
        Specimen world = new Specimen(family, seed, number);
        assertThat(new Examination(world, world.plan()).take(measure))
                .extracting(Evidence::reading)
                .anyMatch(reading -> reading.measure() == measure)
                .as(what)
                .noneMatch(Reading::isBroken);
    }

    /** A light block between two heavy ones lands, and its joints open slowly through many fine steps. */
    @ParameterizedTest
    @ValueSource(doubles = {0.8, 0.9, 0.95, 0.99, 1.01, 1.05, 1.1, 1.2})
    void woundUpJointsThrowNothingAtAnySpeedOfLanding(double gravityScale) {
        Specimen world = new Specimen(Family.BLOCKS, 601, 156);
        WorldPlan plan = world.plan();
        plan.gravity = plan.gravity.times(gravityScale);
        assertThat(new Examination(world, plan).take(Measure.GAIN))
                .extracting(Evidence::reading)
                .isNotEmpty()
                .noneMatch(Reading::isBroken);
    }
}
