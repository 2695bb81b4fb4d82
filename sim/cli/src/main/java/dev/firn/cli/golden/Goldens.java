package dev.firn.cli.golden;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.MatchSnapshot;
import dev.firn.physics.Snapshot;
import dev.firn.physics.World;
import dev.firn.scenes.Scene;
import dev.firn.scenes.catalog.Scenes;
import java.util.List;

/** The table of goldens. A large scene is followed just long enough to be well into contact. */
public final class Goldens {
    public static final List<Golden> ALL = List.of(
            scene("crates", 600),
            scene("large-pyramid", 20),
            scene("many-pyramids", 10),
            scene("box-pyramid", 80),
            scene("convex-pile", 60),
            match("match", MatchSettings.defaults(), 15 * Match.FRAME_RATE));

    private Goldens() {}

    private static Golden match(String name, MatchSettings settings, int ticks) {
        return new Golden(name, ticks, executor -> {
            Match match = Match.create(settings.withExecutor(executor));
            return new Simulation(match::step, match::fingerprint, () -> {
                MatchSnapshot saved = match.snapshot();
                return () -> match.restore(saved);
            });
        });
    }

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
