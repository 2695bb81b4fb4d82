package dev.firn.formats.file;

import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Scene files for tests, written with ' for " so that they can be read. */
final class Samples {
    static final Path DOCS = Path.of("..", "..", "docs");
    static final Path EXAMPLE = DOCS.resolve("examples").resolve("bowling.json");
    static final Path YARD = EXAMPLE.resolveSibling("yard.json");

    private Samples() {}

    static SceneDef read(String text) {
        return read(text, "");
    }

    /** The scene s.json, beside which every other file holds the OBJ text. */
    static SceneDef read(String text, String obj) {
        Path scene = Path.of("s.json");
        return SceneReader.read(
                scene,
                file -> new ByteArrayInputStream(
                        (file.equals(scene) ? text.replace('\'', '"') : obj).getBytes(StandardCharsets.UTF_8)));
    }

    /** A scene without gravity, holding a 2 kg cube named b with the given keys, and the given actions. */
    static Scene cube(String keys, String actions) {
        return read("{'world': {'gravity': [0, 0, 0]}, 'bodies': [{'name': 'b', 'shape': {'box': [0.5, 0.5, 0.5]},"
                        + " 'mass': 2, " + keys + "}], 'actions': [" + actions + "]}")
                .build();
    }

    static Scene run(Scene scene, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            scene.step();
        }
        return scene;
    }
}
