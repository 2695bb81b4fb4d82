package dev.firn.cli.golden;

import dev.firn.physics.Snapshot;
import dev.firn.physics.World;
import dev.firn.scenes.Scene;
import dev.firn.scenes.catalog.Scenes;
import java.util.List;

/** The table of goldens. A large scene is followed just long enough to be well into contact. */
public final class Goldens {
    public static final List<Golden> ALL = List.of(
            scene("crates", 600),
            scene("large-pyramid", 30),
            scene("many-pyramids", 15),
            scene("box-pyramid", 90),
            scene("convex-pile", 70));

    private Goldens() {}

    private static Golden scene(String name, int ticks) {
        return new Golden(name, ticks, executor -> {
            Scene scene = Scenes.open(name).build(settings -> settings.withExecutor(executor));
            World world = scene.world();
            return new Simulation(scene::step, world::fingerprint, () -> {
                Snapshot saved = world.snapshot();
                return () -> world.restore(saved);
            });
        });
    }
}
