package dev.firn.scenes;

import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The description of a scene, from which any number of identical {@link Scene}s can be built.
 *
 * @param name what the user calls it
 * @param description one line about it
 * @param defaultTicks how long a run of it lasts unless told otherwise
 * @param camera where to look from, or null to frame the moving bodies
 * @param settings its world's settings
 * @param contents adds its bodies and scripts to an empty scene
 * @param warnings a line for each thing in its file that is left out or only approximated
 */
public record SceneDef(
        String name,
        String description,
        int defaultTicks,
        @Nullable CameraHint camera,
        WorldSettings settings,
        Consumer<Scene> contents,
        List<String> warnings) {

    public SceneDef {
        warnings = List.copyOf(warnings);
    }

    /** A scene without warnings. */
    public SceneDef(
            String name,
            String description,
            int defaultTicks,
            @Nullable CameraHint camera,
            WorldSettings settings,
            Consumer<Scene> contents) {
        this(name, description, defaultTicks, camera, settings, contents, List.of());
    }

    /** Builds the scene at tick 0. */
    public Scene build() {
        return build(UnaryOperator.identity());
    }

    /** Builds the scene at tick 0 with other settings, as in {@code build(s -> s.withExecutor(executor))}. */
    public Scene build(UnaryOperator<WorldSettings> adjust) {
        Scene scene = new Scene(this, World.create(adjust.apply(settings)));
        contents.accept(scene);
        return scene;
    }
}
