package dev.firn.scenes.laws;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
}
