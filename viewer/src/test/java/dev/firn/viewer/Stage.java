package dev.firn.viewer;

import dev.firn.physics.BodyDef;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.SceneDef;
import dev.firn.viewer.show.SceneShow;
import dev.firn.viewer.show.Show;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Small scenes without gravity. */
final class Stage {
    private Stage() {}

    static Show of(BodyDef... bodies) {
        WorldSettings settings = WorldSettings.defaults().withGravity(0, 0, 0);
        return new SceneShow(
                new SceneDef(
                                "stage",
                                "",
                                1,
                                null,
                                settings,
                                scene -> Arrays.stream(bodies).forEach(scene.world()::add))
                        .build(),
                false);
    }

    /** How far apart two colours are, in the channel where they differ most. */
    static int contrast(int rgb, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((rgb >> shift & 255) - (other >> shift & 255)))
                .max()
                .orElseThrow();
    }

    static int brightness(int rgb) {
        return (rgb >> 16 & 255) + (rgb >> 8 & 255) + (rgb & 255);
    }
}
