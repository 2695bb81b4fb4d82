package dev.firn.scenes.builtin;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Actors;
import dev.firn.character.controller.Gait;
import dev.firn.character.controller.Walk;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Trig;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.play.Playground;
import dev.firn.scenes.play.Prop;
import java.util.ArrayList;
import java.util.List;

/** Scenes of the capsule controller. */
final class Playgrounds {
    static final SceneDef PLAYGROUND = new SceneDef(
            "playground",
            "A player, a horse and a wanderer among a lake, a cliff, stairs, a platform and crates",
            3600,
            new CameraHint(3, 5, 12, 0, 1, 0),
            WorldSettings.defaults(),
            Playground::new);

    static final SceneDef CROWD = new SceneDef(
            "crowd",
            "1,000 characters that walk over hills and round each other",
            400,
            new CameraHint(30, 22, 62, 0, 0, 10),
            WorldSettings.defaults(),
            Playgrounds::crowd);

    private static final int ROWS = 25;
    private static final int COLUMNS = 40;
    private static final double SPACING = 2.5;

    private Playgrounds() {}

    /** Each walks a circle of its own, which crosses its neighbours'. */
    private static void crowd(Scene scene) {
        Terrain terrain = new Terrain(128, 1);
        scene.world().add(terrain.body(terrain.heightfield(Playgrounds::hills)).userObject(Prop.GROUND));
        Actors crowd = new Actors(scene.world(), scene.ledger());
        List<Actor> actors = new ArrayList<>();
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            int row = i / COLUMNS;
            double x = SPACING * (i % COLUMNS - COLUMNS / 2.0);
            double z = SPACING * (row - ROWS / 2.0);
            Actor actor = scene.introduce(crowd.add(Playground.PERSON, x, hills(x, z) + 0.06, z));
            actor.add(new Walk(actor, Gait.HUMAN));
            actors.add(actor);
        }
        scene.addFollower(() -> {
            double seconds = scene.world().tick() / scene.world().settings().tickRate();
            for (int i = 0; i < actors.size(); i++) {
                double heading =
                        SplitMix.between(2L * i, -Math.PI, Math.PI) + seconds * SplitMix.between(2L * i + 1, 0.3, 0.8);
                actors.get(i).controls().move(0.4 * Trig.sin(heading), 0.4 * Trig.cos(heading));
            }
            crowd.update();
        });
    }

    private static double hills(double x, double z) {
        return Trig.sin(0.2 * x) * Trig.cos(0.17 * z);
    }
}
