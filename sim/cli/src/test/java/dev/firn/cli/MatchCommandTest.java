package dev.firn.cli;

import static dev.firn.cli.Invocation.firn;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Side;
import dev.firn.physics.Fingerprints;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchCommandTest {
    @Test
    void itReportsTheMatchThatTheLibraryPlays() throws IOException {
        Match match =
                Match.create(MatchSettings.defaults().withPerTeam(3).withSeed(7).withSeconds(90));
        while (!match.isOver()) {
            match.step();
        }

        JsonNode json = firn("match", "--per-team", 3, "--seed", 7, "--seconds", 90, "--json")
                .json();

        assertThat(json.get("ticks").asInt()).isEqualTo(90 * 60);
        assertThat(json.get("fingerprint").asText()).isEqualTo(Fingerprints.text(match.fingerprint()));
        assertThat(json.get("msPerTick").asDouble()).isPositive();
        for (Side side : Side.values()) {
            int place = side == Side.HOME ? 0 : 1;
            assertThat(json.get("score").get(place).asInt()).isEqualTo(match.score(side));
            assertThat(json.get("shots").get(place).asInt()).isEqualTo(match.shots(side));
            assertThat(json.get("hits").get(place).asInt()).isEqualTo(match.hits(side));
        }
    }

    @Test
    void severalGamesTakeTheNextSeedsAndAreSummed() throws IOException {
        JsonNode both = firn("match", "--seed", 4, "--seconds", 40, "--games", 2, "--json")
                .json();
        JsonNode first = both.at("/games/0");
        JsonNode second = firn("match", "--seed", 5, "--seconds", 40, "--json").json();

        assertThat(both.at("/games/1/fingerprint"))
                .isEqualTo(second.get("fingerprint"))
                .isNotEqualTo(first.get("fingerprint"));
        for (String figure : List.of("/ticks", "/score/0", "/score/1", "/shots/0", "/shots/1", "/hits/0", "/hits/1")) {
            assertThat(both.requiredAt(figure).asInt())
                    .isEqualTo(first.at(figure).asInt() + second.at(figure).asInt());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"serial", "shuffled", "forkjoin"})
    void theSummaryHasTheSameFingerprintOnEveryExecutor(String executor) throws IOException {
        String fingerprint = firn("match", "--seconds", 10, "--json")
                .json()
                .get("fingerprint")
                .asText();

        Invocation run = firn("match", "--seconds", 10, "--executor", executor, "--threads", 2);

        assertThat(run.out()).contains("5-on-5", "shots on goal", executor, fingerprint);
    }

    @ParameterizedTest
    @CsvSource({
        "--per-team, 0",
        "--per-team, 21",
        "--per-team, five",
        "--seconds, 0",
        "--seconds, -3",
        "--seconds, NaN",
        "--seconds, Infinity",
        "--seconds, 86401",
        "--games, 0",
        "--games, 10001",
        "--seed, 1.5"
    })
    void nonsenseIsRefusedWithItsOptionAndValue(String option, String value) {
        Invocation run = firn("match", option, value);

        run.assertRefused(option);
        assertThat(run.err()).contains(value);
    }
}
