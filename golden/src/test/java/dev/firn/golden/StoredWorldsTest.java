package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.Body;
import dev.firn.physics.EventType;
import dev.firn.physics.Joint;
import dev.firn.physics.JointType;
import dev.firn.physics.ShapeType;
import dev.firn.physics.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Worlds that the first release saved open whole. Each is also loaded marked as older than any simulation, so that the migration is
 * tested even while the simulation is the release's.
 */
class StoredWorldsTest {
    private static final Path FOLDER = Path.of("stored", "1");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9.]+");

    @ParameterizedTest
    @CsvSource({"exhibits-new, false", "exhibits-new, true", "exhibits-played, false", "exhibits-played, true"})
    void eachBodyAndJointIsAsTheReleaseSawIt(String name, boolean markedOlder) throws IOException {
        List<String> expected = Files.readAllLines(FOLDER.resolve(name + ".txt"));

        List<String> found = Inventory.of(load(name, markedOlder));

        assertThat(found).hasSameSizeAs(expected);
        for (int line = 0; line < expected.size(); line++) {
            assertSameLine(found.get(line), expected.get(line));
        }
    }

    /** Limits, motors, materials and filters have no getters, so their effects are compared. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStoredWorldMovesAsTheSameCallsDoToday(boolean markedOlder) throws IOException {
        World stored = load("exhibits-new", markedOlder);
        World built = Exhibits.build();

        for (int tick = 0; tick < 90; tick++) {
            stored.step();
            built.step();
        }

        assertThat(stored.joints().stream().map(Joint::id))
                .containsExactlyElementsOf(
                        built.joints().stream().map(Joint::id).toList());
        for (Body twin : built.bodies()) {
            Body body = stored.body(twin.id());
            Quaternionf turn = body.rotation(new Quaternionf()).difference(twin.rotation(new Quaternionf()));
            assertThat(body.position(new Vector3d()).distance(twin.position(new Vector3d())))
                    .as("how far %s is off", body)
                    .isLessThan(1e-3);
            assertThat(new Vector3d(turn.x, turn.y, turn.z).length())
                    .as("how far %s is turned", body)
                    .isLessThan(1e-3);
            assertThat(body.isAsleep()).as("whether %s sleeps", body).isEqualTo(twin.isAsleep());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlayedWorldGoesOnQuietly(boolean markedOlder) throws IOException {
        World world = load("exhibits-played", markedOlder);
        List<Body> sleepers = world.bodies().stream().filter(Body::isAsleep).toList();
        List<EventType> events = new ArrayList<>();

        for (int tick = 0; tick < 10; tick++) {
            world.step();
            for (int event = 0; event < world.events().count(); event++) {
                events.add(world.events().type(event));
            }
        }

        // One sleeper was pushed just before the save, and that is reported by the next tick.
        assertThat(events).filteredOn(type -> type != EventType.SLEEP).containsExactly(EventType.WAKE);
        assertThat(sleepers).hasSizeGreaterThan(30).allMatch(Body::isAsleep);
        assertThat(world.joints()).allMatch(joint -> joint.gap() < 0.005);
    }

    @Test
    void theExhibitsHaveEveryShapeAndJointOfTheRelease() throws IOException {
        World world = load("exhibits-played", false);

        assertThat(world.bodies().stream()
                        .flatMap(body -> body.parts().stream())
                        .map(part -> part.shape().type()))
                .containsAll(EnumSet.range(ShapeType.BOX, ShapeType.HEIGHTFIELD));
        assertThat(world.joints().stream().map(Joint::type)).containsAll(EnumSet.range(JointType.BALL, JointType.DRAG));
    }

    private static void assertSameLine(String found, String expected) {
        String[] words = found.split(" ", -1);
        String[] expectedWords = expected.split(" ", -1);
        assertThat(words).as(expected).hasSameSizeAs(expectedWords);
        for (int i = 0; i < words.length; i++) {
            if (NUMBER.matcher(expectedWords[i]).matches()) {
                // Some are derived, such as a joint's angle, and may round otherwise. The fingerprint holds the state
                // to the bit.
                assertThat(Double.parseDouble(words[i]))
                        .as("word %d of \"%s\"", i, expected)
                        .isCloseTo(Double.parseDouble(expectedWords[i]), within(1e-6));
            } else {
                assertThat(words[i]).as(expected).isEqualTo(expectedWords[i]);
            }
        }
    }

    private static World load(String name, boolean markedOlder) throws IOException {
        byte[] bytes = Files.readAllBytes(FOLDER.resolve(name + ".world"));
        if (markedOlder) {
            String field = "simulation versionI";
            int value = new String(bytes, StandardCharsets.ISO_8859_1).indexOf(field) + field.length() + Integer.BYTES;
            ByteBuffer buffer =
                    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(value, 0);
            CRC32C crc = new CRC32C();
            crc.update(bytes, 0, bytes.length - Integer.BYTES);
            buffer.putInt(bytes.length - Integer.BYTES, (int) crc.getValue());
        }
        return World.load(bytes);
    }
}
