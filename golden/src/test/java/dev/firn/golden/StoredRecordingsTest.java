package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.firn.cli.Firn;
import dev.firn.physics.World;
import dev.firn.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the first release recorded replays to its own fingerprints, whichever simulation this is. */
class StoredRecordingsTest {
    private static final Path FOLDER = Path.of("stored", "1");

    @ParameterizedTest
    @CsvSource({"yard.rec, 90", "match.rec, 627"})
    void aRecordingReplaysToItsOwnFingerprints(String name, int ticks, @TempDir Path scratch) throws Exception {
        Recording recording = read(name);
        assertThat(recording.takes().get(0).ticks()).isEqualTo(ticks);
        assumeFalse(
                recording.simulationVersion() < World.SIMULATION_VERSION && !Files.exists(Path.of("..", ".git")),
                "a source archive cannot build the release");

        String output = ChildJvm.run(
                scratch,
                System.getProperty("java.class.path"),
                List.of(
                        "-Dfirn.home=..",
                        Firn.class.getName(),
                        "replay",
                        FOLDER.resolve(name).toString(),
                        "--json"));

        assertThat(output).contains("{\"ok\":true,", "\"ticks\":" + ticks + ",");
    }

    @Test
    void theWorldThatWasSavedWithOneHasItsLastFingerprint() throws IOException {
        World world = World.load(Files.readAllBytes(FOLDER.resolve("yard.world")));

        assertThat(world.tick()).isEqualTo(90);
        assertThat(world.bodyCount()).isEqualTo(5);
        assertThat(world.fingerprint())
                .isEqualTo(read("yard.rec").takes().get(0).fingerprints()[90]);
        world.step();
        assertThat(world.deepestOverlap()).isLessThan(0.02f);
    }

    private static Recording read(String name) throws IOException {
        return Recording.read(Files.readAllBytes(FOLDER.resolve(name)));
    }
}
