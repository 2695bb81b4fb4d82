package dev.firn.formats;

import dev.firn.formats.file.ObjFile;
import dev.firn.formats.file.SceneReader;
import dev.firn.formats.file.WorldFile;
import dev.firn.formats.gltf.GltfReader;
import dev.firn.formats.gltf.RigReader;
import dev.firn.scenes.Model;
import dev.firn.scenes.Rig;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Reads scenes, meshes and rigs from files. Its artifact, {@code dev.firn:formats}, has none of the built-in scenes.
 *
 * <pre>{@code
 * SceneDef level = Formats.read(Path.of("level.glb"));
 * level.warnings().forEach(System.err::println);
 * World world = level.build().world();
 * }</pre>
 */
public final class Formats {
    private Formats() {}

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
     * The skeleton, clips and skin of a glTF file. Scale is baked into the bones' positions, which are in metres.
     *
     * @throws SceneException if it cannot be read; the message names the bone at fault, if any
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
}
