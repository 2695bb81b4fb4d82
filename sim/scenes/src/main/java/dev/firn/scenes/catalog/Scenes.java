package dev.firn.scenes.catalog;

import dev.firn.formats.Formats;
import dev.firn.formats.file.Spelling;
import dev.firn.scenes.Model;
import dev.firn.scenes.Rig;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import dev.firn.scenes.builtin.BuiltInScenes;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.stream.Collectors;

/** Finds built-in scenes, and reads files through {@link Formats}. To read files only, depend on that instead. */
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
        return open(nameOrPath, SceneFiles.DISK);
    }

    /** Like {@link #open(String)}, with every file read through {@code files}. */
    public static SceneDef open(String nameOrPath, SceneFiles files) {
        for (SceneDef scene : builtIn()) {
            if (scene.name().equalsIgnoreCase(nameOrPath)) {
                return scene;
            }
        }
        Path file = pathOf(nameOrPath);
        try {
            return read(file, files);
        } catch (SceneException e) {
            boolean bareWord = file.getParent() == null && nameOrPath.indexOf('.') < 0;
            if (!nameOrPath.isEmpty() && !(bareWord && e.getCause() instanceof NoSuchFileException)) {
                throw e;
            }
            List<String> names = builtIn().stream().map(SceneDef::name).collect(Collectors.toList());
            throw new SceneException(
                    "no built-in scene or file is called " + Spelling.quote(nameOrPath)
                            + Spelling.hint(nameOrPath, names),
                    e);
        }
    }

    /** See {@link Formats#read(Path)}. */
    public static SceneDef read(Path file) {
        return Formats.read(file);
    }

    /** See {@link Formats#read(Path, SceneFiles)}. */
    public static SceneDef read(Path file, SceneFiles files) {
        return Formats.read(file, files);
    }

    /** See {@link Formats#model(Path)}. */
    public static Model model(Path file) {
        return Formats.model(file);
    }

    /** See {@link Formats#rig(Path)}. */
    public static Rig rig(Path file) {
        return Formats.rig(file);
    }

    /** See {@link Formats#isSavedWorld(Path)}. */
    public static boolean isSavedWorld(Path file) {
        return Formats.isSavedWorld(file);
    }

    private static Path pathOf(String text) {
        try {
            return Paths.get(text);
        } catch (InvalidPathException e) {
            throw new SceneException(Spelling.quote(text) + " is not a path on this system: " + e.getReason(), e);
        }
    }
}
