package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.Body;
import dev.firn.physics.ShapeType;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlockKeysTest {
    private static final String BEAM =
            "{'name': 'b', 'shape': {'grid': {'cellSize': 0.5, 'blocks': [{'name': 'oak', 'density': 800}, {'name': 'slab', 'boxes': [[0, 0, 0, 1, 0.5, 1]]}],"
                    + " 'cells': [{'from': [9, 0, 0], 'to': [0, 0, 0]}, {'from': [0, 1, 0], 'block': 'slab'}]}}}";

    private static Scene scene(String bodies, String actions) {
        return Samples.read(
                        "{'world': {'gravity': [0, 0, 0]}, 'bodies': [" + bodies + "], 'actions': [" + actions + "]}")
                .build();
    }

    @Test
    void aGridWeighsWhatItsBlocksDoAndAnActionCutsIt() {
        Scene scene = scene(
                BEAM,
                "{'tick': 1, 'body': 'b', 'cells': [{'from': [6, 0, 0], 'block': -1}], 'splitLoosePieces': true}");
        assertThat(scene.body("b").mass()).isEqualTo(10 * 100 + 62.5f);

        assertThat(Samples.run(scene, 2).world().bodies())
                .extracting(Body::mass)
                .containsExactly(662.5f, 300f);
    }

    @Test
    void partsAreEditedInTheOrderOfTheirTicks() {
        Scene scene = scene(
                "{'name': 'b', 'shape': {'sphere': 1}}",
                "{'tick': 3, 'every': 1, 'body': 'b', 'removePart': true}, {'tick': 2, 'body': 'b', 'part': 1, 'setPart': {'position': [0, 4, 0]}},"
                        + " {'tick': 1, 'body': 'b', 'addPart': {'shape': {'box': [1, 1, 1]}}}");

        Body body = Samples.run(scene, 6).body("b");

        assertThat(body.mass()).isEqualTo(8000);
        assertThat(body.localCenterOfMass(new Vec3()).y).isCloseTo(4, within(1e-6));
    }

    /** On reading, the repeated ball counts once, so part 2 is the grid. In the run it is the second ball. */
    @ParameterizedTest
    @ValueSource(strings = {"'cells': [{'from': [0, 0, 0], 'block': -1}]", "'splitLoosePieces': true"})
    void anActionOnAGridDoesNothingIfAnotherPartHasTakenItsId(String keys) {
        Scene scene = scene(
                "{'name': 'b', 'shape': {'sphere': 1}}",
                "{'tick': 1, 'every': 1, 'body': 'b', 'addPart': {'shape': {'sphere': 1}}},"
                        + " {'tick': 3, 'body': 'b', 'addPart': {'shape': {'grid': {'cellSize': 1, 'blocks': [{'name': 'oak'}], 'cells': [{'from': [0, 0, 0]}]}}}},"
                        + " {'tick': 4, 'body': 'b', 'part': 2, " + keys + "}");

        Body body = Samples.run(scene, 6).body("b");

        assertThat(body.part(2).shape().type()).isEqualTo(ShapeType.SPHERE);
        assertThat(scene.world().bodies()).containsExactly(body);
    }

    @Test
    void anActionChangesGravity() {
        Scene scene = scene("{'name': 'b', 'shape': {'sphere': 1}}", "{'tick': 10, 'gravity': [6, 0, 0]}");
        assertThat(Samples.run(scene, 70).body("b").velocity(new Vec3()).x).isCloseTo(6, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {"'drop': true; -10", "'drop': true, 'mask': 2; 0", "'restitution': 0.5; 5"})
    void aContactRuleChangesWhatBecomesOfABall(String rule, double speed) {
        Scene scene = scene(
                "{'type': 'static', 'shape': {'plane': true}, 'contact': {" + rule + "}},"
                        + " {'name': 'b', 'shape': {'sphere': 0.1}, 'position': [0, 1, 0], 'velocity': [0, -10, 0]}",
                "");
        assertThat(Samples.run(scene, 12).body("b").velocity(new Vec3()).y).isCloseTo(speed, within(0.05));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "'cells': [{'from': [0, 0, 0], 'block': 'oka'}]; did you mean",
                "'cells': [{'from': [0, 0, 0], 'block': 2}]; from -1 to 1",
                "'cells': [{'from': [0, 0, 0], 'to': [999, 999, 999]}]; limit",
                "'part': 3, 'removePart': true; no part 3",
                "'setPart': {'shape': {'sphere': 1}}; cannot be changed",
                "'addPart': {'shape': {'plane': true}}; static"
            })
    void aBadEditIsRefusedOnReading(String keys, String cause) {
        assertThatThrownBy(() -> scene(BEAM, "{'tick': 5, 'body': 'b', " + keys + "}"))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aConeInDegreesOpensWithAWarning() {
        SceneDef def = Samples.read("{'bodies': [" + BEAM + "], 'joints': [{'type': 'ball', 'b': 'b', 'cone': 45}]}");
        assertThat(def.warnings()).singleElement().asString().contains("not degrees");
        assertThat(def.build().world().joints()).hasSize(1);
    }
}
