package dev.firn.formats.file;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.SavedWorld;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Opens a saved world as a scene that goes on from where it was saved. */
public final class WorldFile {
    private WorldFile() {}

    public static SceneDef read(Path file, SceneFiles files) {
        SavedWorld saved;
        try {
            saved = SavedWorld.read(FileBytes.read(file, files, SavedWorld.MAX_BYTES >> 20));
        } catch (IllegalArgumentException e) {
            throw new SceneException(file + ": " + e.getMessage(), e);
        }
        List<String> warnings = new ArrayList<>();
        WorldSettings settings = saved.settings();
        if (saved.hadContactModifier()) {
            settings = settings.withContactModifier(contact -> {});
            warnings.add(
                    file
                            + ": the world had a contact modifier, which is code and was not saved; no contact will be changed");
        }
        if (saved.hadPairFilter()) {
            settings = settings.withPairFilter((a, partA, b, partB) -> true);
            warnings.add(
                    file + ": the world had a pair filter, which is code and was not saved; all new pairs will meet");
        }
        if (saved.simulationVersion() < World.SIMULATION_VERSION) {
            warnings.add(file + ": it was saved under simulation version " + saved.simulationVersion()
                    + ", so it may take another course");
        }
        return new SceneDef(
                String.valueOf(file.getFileName()),
                "A world saved at tick " + saved.tick(),
                SceneReader.DEFAULT_TICKS,
                null,
                settings,
                scene -> restore(saved, scene),
                warnings);
    }

    private static void restore(SavedWorld saved, Scene scene) {
        scene.world().restore(saved);
        for (Body body : scene.world().bodies()) {
            if (body.type() != BodyType.STATIC) {
                scene.name("body" + body.id(), body);
            }
        }
    }
}
