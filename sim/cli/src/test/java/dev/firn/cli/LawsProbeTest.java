package dev.firn.cli;

import static dev.firn.cli.Invocation.firn;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.firn.scenes.laws.Family;
import dev.firn.scenes.laws.Law;
import dev.firn.scenes.laws.Measure;
import dev.firn.scenes.laws.Reading;
import dev.firn.scenes.laws.Specimen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LawsProbeTest {
    @TempDir
    private Path folder;

    @Test
    void aKeptLawExitsWithZeroAndWritesNothing() throws IOException {
        Invocation run = firn(
                "probe", "laws", "--family", "platforms", "--law", "energy", "--worlds", 2, "--out", folder, "--json");

        assertThat(run.exitCode()).isEqualTo(ExitCode.OK);
        assertThat(run.json().get("ok").asBoolean()).isTrue();
        assertThat(run.json().at("/rows/0/worlds").asInt()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theResultIsTheSameOnAnyNumberOfThreadsAndEachFileRuns() throws IOException {
        Invocation one = locality(1);
        JsonNode report = one.json();

        assertThat(locality(3).out()).isEqualTo(one.out());
        assertThat(one.exitCode()).isEqualTo(report.get("failures").isEmpty() ? ExitCode.OK : ExitCode.CHECK_FAILED);
        assertThat(report.get("files").isEmpty())
                .isEqualTo(report.get("failures").isEmpty());
        for (JsonNode file : report.get("files")) {
            assertThat(firn("run", file.asText()).exitCode()).isEqualTo(ExitCode.OK);
        }
    }

    private Invocation locality(int threads) {
        return firn(
                "probe",
                "laws",
                "--family",
                "cars,linkages",
                "--law",
                "locality",
                "--worlds",
                4,
                "--seed",
                -7,
                "--threads",
                threads,
                "--out",
                folder,
                "--no-shrink",
                "--json");
    }

    @Test
    void theTablesCountWorldsAndPutExplosionsFirst() {
        Reading fine = new Reading(new Specimen(Family.NETS, 1, 0), Measure.GAP, 0.05, 3, "joint1", null);
        Reading open = new Reading(new Specimen(Family.NETS, 1, 1), Measure.GAP, 0.3, 4, "joint2", null);
        Reading bent = new Reading(open.world(), Measure.BEND, 0.2, 4, "joint2", null);
        Reading burst =
                new Reading(new Specimen(Family.NETS, 1, 2), Measure.GAP, 0.01, 5, "", "body1 reached the speed cap");

        LawTables tables = new LawTables(List.of(fine, open, bent, burst), List.of(Family.NETS), List.of(Law.SOLIDITY));

        assertThat(tables.allKept()).isFalse();
        assertThat(tables.worstFailures()).containsExactly(burst, bent);
        assertThat(tables.toString())
                .containsPattern("nets +1! 2/3 +3.00x")
                .containsPattern("solidity +gap +nets-1-1 +3 +2 +1 +30% +10%")
                .contains("nets-1-2, solidity (gap): exploded at tick 5")
                .endsWith("broken: solidity; worlds that exploded: 1");
    }

    @Test
    void badArgumentsAreRefusedBeforeAnyWorldIsRun() throws IOException {
        firn("probe", "laws", "--worlds", 0).assertRefused("--worlds must be from 1");
        firn("probe", "laws", "--first", -1).assertRefused("--first must be from 0");
        firn("probe", "laws", "--threads", 0).assertRefused("--threads must be from 1");
        firn("probe", "laws", "--family", "heap").assertRefused("but was 'heap'");
        firn("probe", "laws", "--no-shrink").assertRefused("--no-shrink needs --out");
        firn("probe", "laws", "--out", Files.writeString(folder.resolve("file"), ""))
                .assertRefused("is not a folder");
    }
}
