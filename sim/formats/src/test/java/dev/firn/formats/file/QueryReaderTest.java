package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.Hit;
import dev.firn.scenes.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each type of query is asked about a 10 kg cube that rests on a floor. */
class QueryReaderTest {
    private static Answer ask(String keys) {
        String scene = """
                {"bodies": [
                  {"name": "floor", "type": "static", "shape": {"box": [9, 1, 9]}, "position": [0, -1, 0]},
                  {"name": "cube", "shape": {"box": [0.5, 0.5, 0.5]}, "position": [0, 0.5, 0], "mass": 10, "layer": 2}],
                 "queries": [{"name": "q", %s}]}""".formatted(keys.replace('\'', '"'));
        return Samples.run(Samples.read(scene).build(), 10).askQueries().get("q");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'type': 'ray', 'position': [0, 5, 0], 'direction': [0, -2, 0]                           | 1 | 4
            'type': 'ray', 'position': [0, 5, 0], 'direction': [0, -1, 0], 'all': true              | 2 | 4
            'type': 'ray', 'position': [0, 5, 0], 'direction': [0, -1, 0], 'ignore': ['cube']       | 1 | 5
            'type': 'ray', 'position': [0, 5, 0], 'direction': [0, -1, 0], 'mask': 1                | 1 | 5
            'type': 'cast', 'position': [0, 5, 0], 'direction': [0, -1, 0], 'shape': {'sphere': 1}  | 1 | 3
            'type': 'overlap', 'position': [0, 1.75, 0], 'shape': {'sphere': 1}                     | 1 | -0.25
            'type': 'closest', 'position': [2, 3, 0], 'maxDistance': 9                              | 1 | 2.5
            """)
    void findsWhatGeometrySays(String keys, int count, double distance) {
        Answer answer = ask(keys);

        assertThat(answer.hits()).hasSize(count);
        assertThat(answer.hits().get(0).distance()).isCloseTo(distance, within(0.002));
    }

    @Test
    void contactsCarryTheWeight() {
        assertThat(ask("'type': 'contacts', 'body': 'cube'").hits().stream()
                        .mapToDouble(Hit::impulse)
                        .sum())
                .isCloseTo(10 * 9.81 / 60, within(0.02));
    }

    @Test
    void aMoveStopsASkinShortOfTheCube() {
        Answer answer = ask("'type': 'move', 'position': [-3, 0.76, 0], 'displacement': [5, 0, 0],"
                + " 'shape': {'capsule': {'radius': 0.25, 'halfHeight': 0.5}}");

        assertThat(answer.end().x()).isCloseTo(-0.76, within(0.002));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'type': 'ray', 'position': [0, 5, 0]                                                     | direction
            'type': 'ray', 'position': [0, 5, 0], 'direction': [0, 0, 0]                             | direction
            'type': 'overlap', 'position': [0, 5, 0], 'all': true                                    | does not go with
            'type': 'contacts', 'body': 'cub'                                                        | cube
            'type': 'move', 'position': [0, 5, 0], 'displacement': [1, 0, 0], 'shape': {'box': [1, 1, 1]} | capsule
            """)
    void aBadQueryIsRefusedByItsCause(String keys, String cause) {
        assertThatThrownBy(() -> ask(keys)).hasMessageContaining(cause);
    }
}
