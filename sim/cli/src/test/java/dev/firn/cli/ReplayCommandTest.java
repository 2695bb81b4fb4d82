package dev.firn.cli;

import static dev.firn.cli.Invocation.firn;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.firn.recording.Recording;
import dev.firn.recording.Take;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    @TempDir
    private Path folder;

    private Path recording;
    private Path scene;
    private Path floor;

    @BeforeEach
    void writeAScene() throws IOException {
        recording = folder.resolve("run.rec");
        floor = Files.writeString(folder.resolve("floor.obj"), "v -9 0 9\nv 9 0 9\nv 0 0 -9\nf 1 2 3\n");
        scene = Files.writeString(folder.resolve("drop.json"), """
                {"bodies": [{"type": "static", "shape": {"mesh": {"file": "floor.obj"}}},
                            {"name": "ball", "shape": {"sphere": 0.5}, "position": [0, 1, 0]}],
                 "actions": [{"tick": 30, "body": "ball", "velocity": [1, 2, 0]}]}""");
    }

    @Test
    void aRecordingReplaysOnAnotherExecutorWithoutTheScenesFiles() throws IOException {
        JsonNode recorded = firn("run", scene, "--ticks", 50, "--record", recording, "--json")
                .json();
        assertThat(recorded.get("fingerprint"))
                .isEqualTo(firn("run", scene, "--ticks", 50, "--json").json().get("fingerprint"));
        Files.delete(scene);
        Files.delete(floor);

        Invocation replay = firn("replay", recording, "--threads", 2, "--json");

        assertThat(replay.exitCode()).isZero();
        assertThat(replay.json().get("ok").asBoolean()).isTrue();
        assertThat(replay.json().get("ticks").asInt()).isEqualTo(50);
        assertThat(replay.json().get("firstDifference").isNull()).isTrue();
    }

    @Test
    void everyGameOfASeriesIsRecorded() throws IOException {
        firn("match", "--per-team", 2, "--seed", -7, "--seconds", 2, "--games", 3, "--record", recording);

        assertThat(firn("replay", recording).out()).containsPattern("3 matches: all \\d+ ticks are as recorded");
    }

    @Test
    void theFirstTickThatDiffersIsNamed() throws IOException {
        firn("run", "crates", "--ticks", 40, "--record", recording);
        Take take = BinaryFile.recording(recording).takes().get(0);
        long[] fingerprints = take.fingerprints();
        fingerprints[17]++;
        fingerprints[30]++;
        Files.write(recording, new Recording(List.of(new Take(take.subject(), Arrays.stream(fingerprints)))).bytes());

        Invocation replay = firn("replay", recording, "--json");

        assertThat(replay.exitCode()).isEqualTo(ExitCode.CHECK_FAILED);
        assertThat(replay.json().get("ok").asBoolean()).isFalse();
        assertThat(replay.json().get("firstDifference").asInt()).isEqualTo(17);
    }

    @Test
    void everyCutAndEveryAlteredByteIsRefused() throws IOException {
        firn("run", "crates", "--ticks", 3, "--record", recording);
        byte[] whole = Files.readAllBytes(recording);
        for (int at = 0; at < whole.length; at++) {
            Files.write(recording, Arrays.copyOf(whole, at));
            firn("replay", recording).assertRefused(at == 0 ? "empty" : "cut short");
            byte[] altered = whole.clone();
            altered[at] ^= 4;
            Files.write(recording, altered);
            firn("replay", recording).assertRefused("recording");
        }
        Files.write(recording, Arrays.copyOf(whole, whole.length + 1));
        firn("replay", recording).assertRefused("damaged");
    }

    @Test
    void otherFilesAreRefusedForWhatTheyAre() throws IOException {
        firn("replay", recording).assertRefused("no such file");
        firn("replay", folder).assertRefused("folder");
        firn("replay", scene).assertRefused("not a Firn recording");
        firn("run", scene, "--ticks", 1, "--save", recording);
        firn("replay", recording).assertRefused("it is a saved world");
        firn("run", scene, "--ticks", 1, "--record", recording);
        firn("run", recording).assertRefused("'firn replay' plays it");
    }

    @Test
    void aRefusedRunLeavesEveryFileAsItWas() throws IOException {
        Files.writeString(recording, "old");
        String obj = Files.readString(floor);

        firn("run", scene, "--record", scene).assertRefused("would overwrite the scene file");
        firn("run", scene, "--record", floor).assertRefused("would overwrite a file of the scene");
        firn("run", scene, "--save", floor).assertRefused("would overwrite a file of the scene");
        firn("run", scene, "--record", recording, "--trace", recording).assertRefused("both name");
        firn("run", scene, "--record", recording, "--trace", folder).assertRefused("folder");
        firn("run", scene, "--record", recording, "--ticks", Recording.MAX_TICKS + 1)
                .assertRefused("at most");
        firn("match", "--games", 1000, "--record", recording).assertRefused("at most");

        assertThat(recording).hasContent("old");
        assertThat(floor).hasContent(obj);
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void aSavedWorldRunsOnAndDiffNamesWhatMoved() throws IOException {
        Path early = folder.resolve("early.world");
        Path late = folder.resolve("late.world");
        Path resumed = folder.resolve("resumed.world");
        firn("run", scene, "--ticks", 40, "--save", early);
        firn("run", scene, "--ticks", 70, "--save", late);
        firn("run", early, "--ticks", 30, "--save", resumed);

        assertThat(firn("diff", late, resumed).exitCode()).isZero();
        Invocation diff = firn("diff", early, late, "--json");
        assertThat(diff.exitCode()).isEqualTo(ExitCode.CHECK_FAILED);
        assertThat(diff.json().get("firstDifference").get("body").asInt()).isEqualTo(1);
        assertThat(diff.json().get("firstDifference").get("field").asText()).isEqualTo("position");

        Files.write(early, Arrays.copyOf(Files.readAllBytes(early), 100));
        firn("run", early).assertRefused("cut short");
        firn("diff", late, early).assertRefused("cut short");
    }
}
