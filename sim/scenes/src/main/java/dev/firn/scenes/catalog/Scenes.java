package dev.firn.scenes.catalog;

import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.builtin.BuiltInScenes;
import dev.firn.scenes.file.SceneReader;
import dev.firn.scenes.file.Spelling;
import dev.firn.scenes.gltf.GltfReader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The way to every scene, built in or in a file. */
public final class Scenes {
    private Scenes() {}

    /** The scenes that come with Firn. */
    public static List<SceneDef> builtIn() {
        return BuiltInScenes.ALL;
    }

    /**
     * The built-in scene of that name or, failing that, the scene file at that path.
     *
     * @throws SceneException if there is neither, or the file is refused
     */
    public static SceneDef open(String nameOrPath) {
        for (SceneDef scene : builtIn()) {
            if (scene.name().equalsIgnoreCase(nameOrPath)) {
                return scene;
            }
        }
        Path file = pathOf(nameOrPath);
        boolean bareWord = file.getParent() == null && nameOrPath.indexOf('.') < 0;
        if (nameOrPath.isEmpty() || (bareWord && !Files.exists(file))) {
            List<String> names = builtIn().stream().map(SceneDef::name).toList();
            throw new SceneException("no built-in scene or file is called " + Spelling.quote(nameOrPath)
                    + Spelling.hint(nameOrPath, names));
        }
        return read(file);
    }

    /**
     * Reads a glTF file ({@code .gltf} or {@code .glb}) or, under any other name, a JSON scene file.
     *
     * @throws SceneException if it cannot be read or is not a valid scene
     */
    public static SceneDef read(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".gltf") || name.endsWith(".glb") ? GltfReader.read(file) : SceneReader.read(file);
    }

    private static Path pathOf(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new SceneException(Spelling.quote(text) + " is not a path on this system: " + e.getReason(), e);
        }
    }
}
