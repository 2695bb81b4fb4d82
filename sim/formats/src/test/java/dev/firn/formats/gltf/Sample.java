package dev.firn.formats.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.formats.Formats;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneFiles;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a small glTF file in memory. In its JSON an apostrophe is a quote, and {@code @{…}} is a node's physics. */
final class Sample {
    static final double GRAVITY = 9.81;
    static final String CUBE = "'collider': {'geometry': {'shape': 0}}";

    /** A quarter turn about each axis. */
    static final String ABOUT_X = "[0.7071068, 0, 0, 0.7071068]";

    static final String ABOUT_Y = "[0, 0.7071068, 0, 0.7071068]";
    static final String ABOUT_Z = "[0, 0, 0.7071068, 0.7071068]";

    /** A square of side 4 that faces up. */
    static final double[] SQUARE = {2, 0, 2, 2, 0, -2, -2, 0, -2, -2, 0, 2};

    private static final int[] BOX_TRIANGLES = {
        0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5
    };

    private final Map<String, List<String>> lists = new TreeMap<>();
    private final List<String> shapes = new ArrayList<>(List.of("{'type': 'box'}"));
    private final ByteBuffer bytes = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private String physics = "";

    /** Each node without its outer braces. Shape 0 is a cube of 1 m. */
    Sample(String... nodes) {
        for (String node : nodes) {
            add("nodes", node.replaceFirst("@\\{(.*)}", "'extensions': {'KHR_physics_rigid_bodies': {$1}}"));
        }
    }

    Sample add(String list, String item) {
        lists.computeIfAbsent(list, key -> new ArrayList<>()).add('{' + item + '}');
        return this;
    }

    Sample shape(String type, String size) {
        shapes.add("{'type': '" + type + "', '" + type + "': {" + size + "}}");
        return this;
    }

    /** The members of the file's own {@code KHR_physics_rigid_bodies}. */
    Sample physics(String members) {
        physics = members;
        return this;
    }

    /** Adds an accessor of floats, with a buffer view of the same index. */
    Sample floats(String type, int count, double... numbers) {
        int start = bytes.position();
        Arrays.stream(numbers).forEach(number -> bytes.putFloat((float) number));
        return accessor(start, "'componentType': 5126, 'type': '" + type + "', 'count': " + count);
    }

    Sample shorts(String type, int count, int... numbers) {
        int start = bytes.position();
        Arrays.stream(numbers).forEach(number -> bytes.putShort((short) number));
        return accessor(start, "'componentType': 5123, 'type': '" + type + "', 'count': " + count);
    }

    /** Adds a mesh of one primitive, which has these other members. */
    Sample mesh(String members, double[] xyz, int... indices) {
        int first = lists.getOrDefault("accessors", List.of()).size();
        return floats("VEC3", xyz.length / 3, xyz)
                .shorts("SCALAR", indices.length, indices)
                .add(
                        "meshes",
                        "'primitives': [{'attributes': {'POSITION': " + first + "}, 'indices': " + (first + 1) + ", "
                                + members + "}]");
    }

    Sample square() {
        return mesh("", SQUARE, 0, 1, 2, 0, 2, 3);
    }

    Sample boxMesh(double halfX, double halfY, double halfZ) {
        return mesh("", ImplicitShapes.corners(new Vec3(halfX, halfY, halfZ)), BOX_TRIANGLES);
    }

    byte[] buffer() {
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    String json(String bufferMembers) {
        StringBuilder json = new StringBuilder("{'asset': {'version': '2.0'}");
        lists.forEach((key, items) -> json.append(",\n'" + key + "': " + items));
        json.append(",\n'buffers': [{'byteLength': " + bytes.position() + ", " + bufferMembers + "}]");
        json.append(",\n'extensions': {'KHR_implicit_shapes': {'shapes': " + shapes + "},");
        json.append("\n'KHR_physics_rigid_bodies': {" + physics + "}}}");
        return json.toString().replace('\'', '"');
    }

    /** With its buffer in a data URI. */
    String json() {
        return json("'uri': 'data:application/octet-stream;base64,"
                + Base64.getEncoder().encodeToString(buffer()) + "'");
    }

    byte[] glb() {
        String text = json("");
        byte[] json = (text + " ".repeat(-utf8(text).length & 3)).getBytes(StandardCharsets.UTF_8);
        byte[] binary = Arrays.copyOf(buffer(), (bytes.position() + 3) & ~3);
        ByteBuffer glb = ByteBuffer.allocate(28 + json.length + binary.length).order(ByteOrder.LITTLE_ENDIAN);
        glb.put(utf8("glTF")).putInt(2).putInt(glb.capacity());
        glb.putInt(json.length).put(utf8("JSON")).put(json);
        return glb.putInt(binary.length).put(utf8("BIN\0")).put(binary).array();
    }

    SceneDef read() {
        return read(utf8(json()));
    }

    /** The scene of a file that draws no warning. */
    Scene build() {
        SceneDef def = read();
        assertThat(def.warnings()).isEmpty();
        return def.build();
    }

    Scene after(double seconds) {
        return run(build(), seconds);
    }

    static Scene run(Scene scene, double seconds) {
        for (int tick = 0; tick < Math.round(60 * seconds); tick++) {
            scene.step();
        }
        return scene;
    }

    static SceneDef read(byte[] file) {
        return Formats.read(Path.of("test.gltf"), files(Map.of("test.gltf", file)));
    }

    static SceneFiles files(Map<String, byte[]> contents) {
        return file -> {
            byte[] found =
                    contents.get(file.toString().replace(file.getFileSystem().getSeparator(), "/"));
            if (found == null) {
                throw new NoSuchFileException(file.toString());
            }
            return new ByteArrayInputStream(found);
        };
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private Sample accessor(int start, String members) {
        int view = lists.getOrDefault("bufferViews", List.of()).size();
        return add(
                        "bufferViews",
                        "'buffer': 0, 'byteOffset': " + start + ", 'byteLength': " + (bytes.position() - start))
                .add("accessors", "'bufferView': " + view + ", " + members);
    }
}
