package dev.firn.testing.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.firn.physics.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoldenFileTest {
    private static GoldenFile read(String text) throws IOException {
        Path file = Files.writeString(Files.createTempFile("golden", ".txt"), text);
        try {
            return GoldenFile.read(file);
        } finally {
            Files.delete(file);
        }
    }

    @Property(tries = 50)
    void whatIsWrittenIsReadBackWithItsSimulationVersion(@ForAll @Size(min = 1, max = 30) long[] fingerprints)
            throws IOException {
        GoldenFile golden = read(GoldenFile.text(fingerprints));

        assertThat(golden.fingerprints()).isEqualTo(fingerprints);
        assertThat(golden.simulationVersion()).isEqualTo(World.SIMULATION_VERSION);
        assertThat(golden.versionMismatch()).isEmpty();
        assertThat(golden.isInPresentFormat()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "firn-golden 1\n0 0000000000000007\n1 ffffffffffffffff\n",
                "firn golden run 1\n0000000000000007\nffffffffffffffff\n",
                "\uFEFF\r\nfirn golden run 1 \r\n\r\n0000000000000007\r\n  ffffffffffffffff"
            })
    void bothFormatsOfTheFirstReleaseAreSimulationOne(String text) throws IOException {
        GoldenFile golden = read(text);

        assertThat(golden.fingerprints()).containsExactly(7, -1);
        assertThat(golden.simulationVersion()).isOne();
        assertThat(golden.isInPresentFormat()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                     | :1: the first line must be
            firn-golden 2/0 0000000000000007                       | :1: the first line must be
            firn-golden 3 simulation 1/0 0000000000000007          | format version 3, which needs a newer Firn
            firn-golden 2 simulation 1                             | no fingerprints
            firn-golden 2 simulation 1//1 0000000000000007         | :3: expected tick 0
            firn-golden 2 simulation 1/0 000000000000007           | :2: expected tick 0 and 16 hex digits
            firn golden run 1/0000000000000007/1 0000000000000007  | :3: expected 16 hex digits
            """)
    void whatIsNoGoldenIsRefusedByLine(String lines, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(lines.replace('/', '\n')))
                .withMessageContaining(cause);
    }
}
