package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AllocationTest {
    /** Without the optimising compiler, whose escape analysis would hide garbage that other JVMs, and a cold one, do make. */
    @Tag("long")
    @Test
    void aSteadyTickAllocatesNothing(@TempDir Path scratch) throws Exception {
        String output = ChildJvm.run(
                scratch,
                System.getProperty("java.class.path"),
                List.of("-XX:TieredStopAtLevel=1", SteadyTicks.class.getName()));
        Map<String, Long> bytes = output.lines()
                .filter(line -> line.contains("="))
                .map(line -> line.split("=", 2))
                .collect(Collectors.toMap(words -> words[0], words -> Long.parseLong(words[1])));

        assertThat(bytes.remove(SteadyTicks.WASTEFUL_CALLER)).isGreaterThan(SteadyTicks.WASTE);
        assertThat(bytes.remove(SteadyTicks.WASTEFUL_WORKER)).isGreaterThan(SteadyTicks.WASTE);
        assertThat(bytes)
                .isNotEmpty()
                .allSatisfy((name, count) -> assertThat(count).as(name).isZero());
    }
}
