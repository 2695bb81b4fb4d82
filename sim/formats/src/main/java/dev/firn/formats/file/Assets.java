package dev.firn.formats.file;

import dev.firn.physics.Block;
import dev.firn.physics.Shape;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the sections of one scene file share: its OBJ files, the names of its blocks, and its warnings. */
final class Assets {
    /** A short file could otherwise ask for any time and memory. */
    private static final int MAX_CELLS = 1 << 25;

    private final Path sceneFile;
    private final SceneFiles files;
    private final Map<Path, ObjFile> models = new LinkedHashMap<>();
    private final Map<String, List<Shape>> meshes = new TreeMap<>();
    private final Map<Block, String> blockNames = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private double cells;
    private boolean hasContactRules;

    Assets(Path sceneFile, SceneFiles files) {
        this.sceneFile = sceneFile;
        this.files = files;
    }

    /** The OBJ file at a path that is relative to the scene file, and may have been written on Windows. */
    ObjFile obj(Value reference) {
        String written = reference.text().replace('\\', '/');
        if (written.trim().isEmpty() || written.toLowerCase(Locale.ROOT).matches(".*\\.(gltf|glb)")) {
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

    void name(Block block, @Nullable String name) {
        if (name != null) {
            blockNames.put(block, name);
        }
    }

    /** Empty if it has none. */
    String nameOf(Block block) {
        return blockNames.getOrDefault(block, "");
    }

    void countCells(Value source, double count) {
        cells += count;
        if (cells > MAX_CELLS) {
            throw source.place().error(source + " takes the file past the limit of " + MAX_CELLS + " cells set");
        }
    }

    ContactRule contactRule(Value value) {
        hasContactRules = true;
        return ContactRule.read(value);
    }

    boolean hasContactRules() {
        return hasContactRules;
    }

    void warn(Value source, String message) {
        warnings.add(source.place().error(source + " " + message).getMessage());
    }

    List<String> warnings() {
        return Stream.concat(
                        models.values().stream().flatMap(obj -> obj.model().warnings().stream()), warnings.stream())
                .collect(Collectors.toList());
    }
}
