package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.cli.golden.Golden;
import dev.firn.physics.World;
import dev.firn.physics.executor.SerialExecutor;
import dev.firn.recording.Recording;
import dev.firn.recording.Replay;
import dev.firn.recording.Take;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users stored with format version 1 opens for good. The files are never written again. */
class StoredFilesTest {
    private static final Path FOLDER = Path.of("stored", "1");

    @Test
    void aSavedWorldOpensWholeAndGoesOn() throws IOException {
        World world = World.load(Files.readAllBytes(FOLDER.resolve("yard.world")));
        assertThat(world.tick()).isEqualTo(90);
        assertThat(world.bodyCount()).isEqualTo(5);
        long[] recorded = take("yard.rec").fingerprints();
        assertThat(world.fingerprint()).isEqualTo(recorded[90]);
        world.step();
        assertThat(world.deepestOverlap()).isLessThan(0.02f);
    }

    @ParameterizedTest
    @CsvSource({"yard.rec, 90", "match.rec, 627"})
    void aRecordingPlaysAndUnderItsOwnSimulationToTheSameBits(String name, int ticks) throws IOException {
        Take take = take(name);
        assertThat(take.ticks()).isEqualTo(ticks);
        Optional<Replay.Mismatch> difference = new Golden(name, ticks, take.subject()::start)
                .firstDifference(take.fingerprints(), new SerialExecutor());
        if (recording(name).simulationVersion() == World.SIMULATION_VERSION) {
            assertThat(difference).isEmpty();
        }
    }

    private static Take take(String name) throws IOException {
        return recording(name).takes().get(0);
    }

    private static Recording recording(String name) throws IOException {
        return Recording.read(Files.readAllBytes(FOLDER.resolve(name)));
    }
}
