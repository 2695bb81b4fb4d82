package dev.firn.scenes.catalog;

import dev.firn.scenes.Model;
import dev.firn.scenes.Rig;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import dev.firn.scenes.builtin.BuiltInScenes;
import dev.firn.scenes.file.ObjFile;
import dev.firn.scenes.file.SceneReader;
import dev.firn.scenes.file.Spelling;
import dev.firn.scenes.file.WorldFile;
import dev.firn.scenes.gltf.GltfReader;
import dev.firn.scenes.gltf.RigReader;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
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
            List<String> names = builtIn().stream().map(SceneDef::name).toList();
            throw new SceneException(
                    "no built-in scene or file is called " + Spelling.quote(nameOrPath)
                            + Spelling.hint(nameOrPath, names),
                    e);
        }
    }

    /**
     * Reads a glTF file ({@code .gltf} or {@code .glb}), an OBJ file as level geometry, a saved world ({@code .world})
     * or, under any other name, a JSON scene file.
     *
     * @throws SceneException if it cannot be read or is not a valid scene
     */
    public static SceneDef read(Path file) {
        return read(file, SceneFiles.DISK);
    }

    /** Like {@link #read(Path)}, with every file read through {@code files}. */
    public static SceneDef read(Path file, SceneFiles files) {
        if (isSavedWorld(file)) {
            return WorldFile.read(file, files);
        }
        if (isGltf(file)) {
            return GltfReader.read(file, files);
        }
        return hasExtension(file, ".obj")
                ? ObjFile.read(file, files).level(String.valueOf(file.getFileName()))
                : SceneReader.read(file, files);
    }

    /**
     * All the triangles of an OBJ file, or of the scene of a glTF file.
     *
     * @throws SceneException if it cannot be read, is of another format, or has no triangles
     */
    public static Model model(Path file) {
        if (isGltf(file)) {
            return GltfReader.model(file, SceneFiles.DISK);
        }
        if (!hasExtension(file, ".obj")) {
            throw new SceneException(file + ": a mesh must be an .obj, .gltf or .glb file");
        }
        return ObjFile.read(file, SceneFiles.DISK).model();
    }

    /**
     * The skeleton, clips and skin of a glTF file. Scale is worked into the bones' positions, so all is in metres.
     *
     * @throws SceneException if it cannot be read; one about a bone names it
     */
    public static Rig rig(Path file) {
        return RigReader.read(file, SceneFiles.DISK);
    }

    /** Whether {@link #read} takes the file for a saved world. */
    public static boolean isSavedWorld(Path file) {
        return hasExtension(file, ".world");
    }

    private static boolean isGltf(Path file) {
        return hasExtension(file, ".gltf") || hasExtension(file, ".glb");
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private static Path pathOf(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new SceneException(Spelling.quote(text) + " is not a path on this system: " + e.getReason(), e);
        }
    }
}
