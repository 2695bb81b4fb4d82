package dev.firn.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.bench.LoopBenchmark.LoopTime;
import java.util.List;
import org.junit.jupiter.api.Test;

class VectorisationTest {
    private static final List<LoopTime> SCALAR = List.of(new LoopTime("dot", 1), new LoopTime("cross", 2));

    @Test
    void aLoopThatGainsNothingFailsTheCheckAndIsNamed() {
        Vectorisation loops = new Vectorisation(List.of(new LoopTime("dot", 0.25), new LoopTime("cross", 1.9)), SCALAR);

        assertThat(loops.holds()).isFalse();
        assertThat(loops.figures()).extracting(Extra::name).containsExactly("scalar-cross", "vector-gain");
    }

    @Test
    void itHoldsOnlyIfThereAreLoopsAndAllGain() {
        assertThat(new Vectorisation(List.of(new LoopTime("dot", 0.25), new LoopTime("cross", 0.5)), SCALAR).holds())
                .isTrue();
        assertThat(new Vectorisation(List.of(), List.of()).holds()).isFalse();
    }
}
