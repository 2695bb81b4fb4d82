package dev.firn.scenes.gltf;

import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import java.nio.file.Path;

/** Reads a {@code .gltf} or {@code .glb} file as a scene. */
public final class GltfReader {
    private GltfReader() {}

    public static SceneDef read(Path file) {
        throw new SceneException(file + ": glTF is not supported by this version of Firn");
    }
}
