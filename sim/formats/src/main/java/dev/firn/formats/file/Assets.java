package dev.firn.formats.file;

import dev.firn.physics.Shape;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Caches the OBJ files that a scene file refers to, and collects their warnings. */
final class Assets {
    private final Path sceneFile;
    private final SceneFiles files;
    private final Map<Path, ObjFile> models = new LinkedHashMap<>();
    private final Map<String, List<Shape>> meshes = new TreeMap<>();

    Assets(Path sceneFile, SceneFiles files) {
        this.sceneFile = sceneFile;
        this.files = files;
    }

    /** The OBJ file at a path that is relative to the scene file, and may have been written on Windows. */
    ObjFile obj(Value reference) {
        String written = reference.text().replace('\\', '/');
        if (written.isBlank() || written.toLowerCase(Locale.ROOT).matches(".*\\.(gltf|glb)")) {
            throw reference.mustBe("the path of an OBJ file");
        }
        try {
            return models.computeIfAbsent(sceneFile.resolveSibling(written), file -> ObjFile.read(file, files));
        } catch (InvalidPathException e) {
            throw reference.mustBe("a path on this system");
        } catch (SceneException e) {
            throw reference.place().error(reference + ": " + e.getMessage(), e);
        }
    }

    /** Bodies with identical mesh descriptions share shapes, because a decomposition takes about a second. */
    List<Shape> shared(String description, Supplier<List<Shape>> make) {
        return meshes.computeIfAbsent(description, unused -> make.get());
    }

    List<String> warnings() {
        return models.values().stream()
                .flatMap(obj -> obj.model().warnings().stream())
                .toList();
    }
}
