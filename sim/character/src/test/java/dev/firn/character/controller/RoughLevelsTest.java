package dev.firn.character.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rubble, rough heightfields, block worlds and moving ships. The property {@code firn.levels} sets how many. */
class RoughLevelsTest {
    @Test
    void noActorEndsTrappedInsideSomethingOrThroughIt() {
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < Integer.getInteger("firn.levels", 40); seed++) {
            String fault = new RoughLevel(seed).play();
            if (fault != null) {
                faults.add("in level " + seed + " it " + fault);
            }
        }
        assertThat(faults).isEmpty();
    }
}
