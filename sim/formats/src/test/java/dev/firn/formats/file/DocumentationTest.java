package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.firn.formats.Formats;
import dev.firn.physics.AxisLock;
import dev.firn.physics.BodyType;
import dev.firn.physics.Combine;
import dev.firn.physics.DrivingAid;
import dev.firn.physics.FrictionModel;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.physics.WheelCast;
import dev.firn.scenes.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The JSON Schema and the manual have exactly the keys that the reader has. */
class DocumentationTest {
    /** Each table of keys, with its object in the schema and its heading in the manual. */
    static Stream<Arguments> sections() {
        return Stream.of(
                Arguments.of("", "The scene", SceneReader.KEYS),
                Arguments.of("/$defs/camera", "Camera", SceneReader.CAMERA_KEYS),
                Arguments.of("/$defs/world", "World", WorldReader.KEYS),
                Arguments.of("/$defs/body", "Bodies", BodyReader.KEYS),
                Arguments.of("/$defs/part", "Parts", PartReader.KEYS),
                Arguments.of("/$defs/contact", "Contact rules", ContactRule.KEYS),
                Arguments.of("/$defs/tapered", "Tapered shapes", ShapeReader.TAPERED_KEYS),
                Arguments.of("/$defs/grid", "Grids", GridReader.KEYS),
                Arguments.of("/$defs/block", "Blocks", GridReader.BLOCK_KEYS),
                Arguments.of("/$defs/cells", "Cells", GridReader.FILL_KEYS),
                Arguments.of("/$defs/shape", "Shapes", ShapeReader.KEYS),
                Arguments.of("/$defs/round", "Capsules, cylinders and cones", ShapeReader.ROUND_KEYS),
                Arguments.of("/$defs/hull", "Hulls", ShapeReader.HULL_KEYS),
                Arguments.of("/$defs/water", "Water", BodyReader.WATER_KEYS),
                Arguments.of("/$defs/mesh", "Meshes", MeshReader.KEYS),
                Arguments.of("/$defs/decompose", "Decomposition", MeshReader.DECOMPOSE_KEYS),
                Arguments.of("/$defs/heightfield", "Heightfields", MeshReader.FIELD_KEYS),
                Arguments.of("/$defs/material", "Materials", MaterialReader.KEYS),
                Arguments.of("/$defs/joint", "Joints", JointReader.KEYS),
                Arguments.of("/$defs/spring", "Springs", DriveReader.SPRING_KEYS),
                Arguments.of("/$defs/motor", "Motors", DriveReader.MOTOR_KEYS),
                Arguments.of("/$defs/axes", "Axes", DriveReader.AXES_KEYS),
                Arguments.of("/$defs/axis", "One axis", DriveReader.AXIS_KEYS),
                Arguments.of("/$defs/path", "Paths", MechanismReader.PATH_KEYS),
                Arguments.of("/$defs/vehicle", "Vehicles", VehicleReader.KEYS),
                Arguments.of("/$defs/axle", "Axles", VehicleReader.AXLE_KEYS),
                Arguments.of("/$defs/tyre", "Tyres", VehicleReader.TYRE_KEYS),
                Arguments.of("/$defs/drivetrain", "Drivetrains", VehicleReader.DRIVETRAIN_KEYS),
                Arguments.of("/$defs/jointAction", "Actions on joints", ActionReader.JOINT_KEYS),
                Arguments.of("/$defs/query", "Queries", QueryReader.KEYS),
                Arguments.of("/$defs/explosion", "Explosions", ActionReader.BLAST_KEYS),
                Arguments.of("/$defs/action", "Actions", ActionReader.KEYS));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("sections")
    void theSchemaAndTheManualListTheReadersKeys(String pointer, String heading, Keys<?> keys) throws IOException {
        JsonNode section = schemaTree().at(pointer);
        assertThat(section.get("properties").propertyNames()).containsExactlyInAnyOrderElementsOf(keys.names());
        assertThat(section.get("additionalProperties").booleanValue()).isFalse();

        String text =
                matches("(?ms)^#+ " + heading + "$(.*?)(?=^#|\\z)", manual()).get(0);
        assertThat(matches("(?m)^\\| `([^`]+)` \\|", text)).containsExactlyInAnyOrderElementsOf(keys.names());
    }

    @Test
    void theSchemaListsTheReadersChoices() throws IOException {
        assertChoices("/$defs/world/properties/frictionModel", FrictionModel.values());
        assertChoices("/$defs/body/properties/type", BodyType.values());
        assertChoices("/$defs/body/properties/lock/items", AxisLock.values());
        assertChoices("/$defs/query/properties/type", QueryReader.Type.values());
        assertChoices("/$defs/combine", Combine.values());
        assertChoices("/$defs/axisName", JointAxis.values());
        assertChoices("/$defs/joint/properties/type", JointType.values());
        assertChoices("/$defs/vehicle/properties/type", VehicleReader.Type.values());
        assertChoices("/$defs/vehicle/properties/aids/items", DrivingAid.values());
        assertChoices("/$defs/axle/properties/cast", WheelCast.values());
    }

    @Test
    void theManualsExampleIsTheExampleFileWhichRunsAndFitsTheSchema() throws IOException {
        String example = Files.readString(Samples.EXAMPLE);
        Schema schema = schema();

        assertThat(matches("(?ms)^```json\n(.*?)^```", manual())).contains(example);
        assertThat(schema.validate(example, InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(example.replace("\"sphere\": 0.11", "\"sphere\": -1"), InputFormat.JSON))
                .isNotEmpty();
        assertThat(Samples.run(Formats.read(Samples.EXAMPLE).build(), 120)
                        .body("pin")
                        .z())
                .isGreaterThan(0.5);
    }

    @Test
    void theSecondExampleFitsTheSchemaWhichKnowsAnActionOnAJoint() throws IOException {
        String example = Files.readString(Samples.YARD);

        assertThat(schema().validate(example, InputFormat.JSON)).isEmpty();
        assertThat(schema().validate(example.replace("\"speed\": -2", "\"force\": [0, 0, 1]"), InputFormat.JSON))
                .isNotEmpty();
    }

    @Test
    void theVanFitsTheSchemaAndDoesWhatItSays() throws IOException {
        Path file = Samples.EXAMPLE.resolveSibling("van.json");
        Scene scene = Samples.run(Formats.read(file).build(), 300);

        assertThat(schema().validate(Files.readString(file), InputFormat.JSON)).isEmpty();
        assertThat(scene.body("van").x()).isGreaterThan(1);
        assertThat(scene.body("crate").y()).isBetween(0.5 + 2.45, 0.5 + 2.55);
    }

    private static Schema schema() throws IOException {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schemaTree());
    }

    private static void assertChoices(String pointer, Enum<?>[] constants) throws IOException {
        assertThat(schemaTree().at(pointer).get("enum").valueStream().map(JsonNode::stringValue))
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(constants).map(Value::wordFor).toList());
    }

    private static List<String> matches(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static JsonNode schemaTree() throws IOException {
        return JsonMapper.shared().readTree(Files.readString(Samples.DOCS.resolve("scene.schema.json")));
    }

    private static String manual() throws IOException {
        return Files.readString(Samples.DOCS.resolve("scene-files.md"));
    }
}
