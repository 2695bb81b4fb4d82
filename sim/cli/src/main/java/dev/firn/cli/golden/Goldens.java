package dev.firn.cli.golden;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.recording.IntentLog;
import dev.firn.recording.MatchSubject;
import dev.firn.recording.SceneSimulation;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.builtin.ConvexVsMesh;
import dev.firn.scenes.builtin.HighSpeed;
import dev.firn.scenes.builtin.LargeWorld;
import dev.firn.scenes.catalog.Scenes;
import java.util.List;

/** The table of goldens. A large scene is followed just long enough to be well into contact. */
public final class Goldens {
    public static final List<Golden> ALL = List.of(
            scene("crates", 600),
            scene("joints", 300),
            scene("car", 600),
            scene("level", 300),
            scene("surfaces", 300),
            scene("shipyard", 420),
            scene("queries", 300),
            scene("rollback", 120),
            scene("active-ragdoll", 600),
            scene("stiffness-sweep", 300),
            scene("balance", 400),
            scene("playground", 900),
            scene("crowd", 12),
            scene("large-pyramid", 20),
            scene("many-pyramids", 10),
            scene("box-pyramid", 80),
            scene("convex-pile", 60),
            scene("joint-grid", 10),
            scene("washer", 80),
            scene("junkyard", 25),
            scene("rain", 70),
            scene("trees", 90),
            // At their full sizes these three take seconds, and add nothing to check.
            scene(LargeWorld.withTilesASide(50), 60),
            scene(ConvexVsMesh.withColumnsASide(5), 240),
            scene(HighSpeed.withBullets(600), 20),
            match("match", MatchSettings.defaults(), 90 * Match.FRAME_RATE),
            match("match-3-on-3", MatchSettings.defaults().withPerTeam(3), 60 * Match.FRAME_RATE),
            match("shootout", MatchSettings.defaults().withShootoutOf(4), 30 * Match.FRAME_RATE));

    private Goldens() {}

    private static Golden match(String name, MatchSettings settings, int ticks) {
        return new Golden(name, ticks, new MatchSubject(settings, new IntentLog())::start);
    }

    private static Golden scene(String name, int ticks) {
        // Not Scenes.open, which would bring the readers of files into the browser's build.
        return scene(
                Scenes.builtIn().stream()
                        .filter(def -> def.name().equals(name))
                        .findFirst()
                        .orElseThrow(),
                ticks);
    }

    private static Golden scene(SceneDef def, int ticks) {
        return new Golden(
                def.name(),
                ticks,
                executor -> new SceneSimulation(def.build(settings -> settings.withExecutor(executor))));
    }
}
