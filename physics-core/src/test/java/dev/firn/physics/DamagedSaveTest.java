package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static dev.firn.physics.SavedBytes.ofSimulation;
import static dev.firn.physics.SavedBytes.resealed;
import static dev.firn.physics.SavedBytes.view;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedSaveTest {
    private static final byte[] SOUND = sample();

    private static byte[] sample() {
        Shape ramp = Shapes.heightfield(new double[][] {{0, 1}, {0, 1}}, 1);
        World world = worldOf(
                EARTH,
                FLOOR,
                CUBE.at(0, 0.5, 0),
                BodyDef.fixed(List.of(
                                Part.of(Levels.withMaterials(ramp, new Random(1))),
                                Part.of(ramp.scaled(-1, 1, 1)),
                                Part.of(Shapes.hull(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1}))))
                        .at(9, 0, 0));
        world.add(JointDef.revolute(null, world.body(1)));
        run(world, 1);
        return world.save();
    }

    private static int indexOf(String text) {
        return new String(SOUND, StandardCharsets.ISO_8859_1).indexOf(text);
    }

    private static String verdictOn(byte[] bytes) {
        try {
            World.load(bytes);
            return "loaded";
        } catch (IllegalArgumentException e) {
            return String.valueOf(e.getMessage());
        }
    }

    @Test
    void everyTruncationIsRefusedAsOne() {
        assertThat(verdictOn(SOUND)).isEqualTo("loaded");
        assertThat(verdictOn(new byte[0])).contains("empty");
        for (int length = 1; length < SOUND.length; length++) {
            assertThat(verdictOn(Arrays.copyOf(SOUND, length))).contains("cut short, after " + length);
        }
        assertThat(verdictOn(Arrays.copyOf(SOUND, SOUND.length + 1))).contains("goes on after");
    }

    @Test
    void everyAlteredByteIsRefused() {
        byte[] bytes = SOUND.clone();
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] ^= (byte) (1 << at % 8);
            assertThat(verdictOn(bytes)).as("byte %s", at).contains(at < 16 ? "saved world" : "checksum");
            bytes[at] = SOUND[at];
        }
    }

    @Test
    void laterVersionsAskForANewerFirn() {
        byte[] laterFormat = SOUND.clone();
        view(laterFormat).putInt(8, 2);

        assertThat(verdictOn(laterFormat)).contains("format version 2", "needs a newer Firn");
        assertThat(verdictOn(ofSimulation(SOUND, World.SIMULATION_VERSION + 1)))
                .contains("simulation version " + (World.SIMULATION_VERSION + 1), "needs a newer Firn");
    }

    @Test
    void hugeCountUnderAGoodChecksumAllocatesNothing() {
        int rowsOfBodies = new String(SOUND, StandardCharsets.ISO_8859_1).indexOf("\0body\4rowsI");
        byte[] bytes = SOUND.clone();
        view(bytes).putInt(rowsOfBodies + 15, Integer.MAX_VALUE);

        assertThat(verdictOn(resealed(bytes))).contains("in the table \"body\"", "3 values instead of 2147483647");
    }

    /** What a faulty writer might leave. A changed coordinate is still a world; anything else must be told, not thrown. */
    @Tag("long")
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void nonsenseUnderAGoodChecksumIsLoadedOrRefusedCleanly(int simulationsAgo) {
        byte[] sound = ofSimulation(SOUND, World.SIMULATION_VERSION - simulationsAgo);
        Random random = new Random(1);
        int tables = indexOf("\6tablesR");
        int refused = 0;
        for (int attempt = 0; attempt < 600; attempt++) {
            byte[] bytes = sound.clone();
            bytes[16 + random.nextInt((attempt % 2 == 0 ? tables : bytes.length) - 20)] ^=
                    (byte) (1 + random.nextInt(255));
            refused += verdictOn(resealed(bytes)).startsWith("the saved world") ? 1 : 0;
        }
        assertThat(refused).isBetween(200, 599);
    }
}
