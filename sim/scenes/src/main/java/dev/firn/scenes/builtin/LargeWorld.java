package dev.firn.scenes.builtin;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;

/** The benchmark of a large static level: a few spheres land on a million tiles. */
public final class LargeWorld {
    static final SceneDef SCENE = withTilesASide(1000);

    private static final double TILE = 10;
    private static final int TICKS_BETWEEN_DROPS = 5;
    private static final int DROPS_A_SIDE = 10;

    /** The share of the floor's width over which the drops are spread. */
    private static final double SPREAD = 0.8;

    private LargeWorld() {}

    /** The scene on a floor of another size. At a multiple of 50, each sphere lands where four tiles meet. */
    public static SceneDef withTilesASide(int tiles) {
        double first = dropAt(0, tiles);
        return new SceneDef(
                "large-world",
                "A sphere dropped every 5 ticks onto a floor of a million static tiles",
                500,
                new CameraHint(first + 9, 6, first + 14, first, 0.5, first),
                Stacks.SLEEPING,
                scene -> fill(scene, tiles));
    }

    private static void fill(Scene scene, int tiles) {
        BodyDef tile = BodyDef.fixed(Shapes.box(TILE / 2, 0.25, TILE / 2));
        for (int i = 0; i < tiles * tiles; i++) {
            scene.world()
                    .add(tile.at(TILE * Stacks.centred(i / tiles, tiles), 0, TILE * Stacks.centred(i % tiles, tiles)));
        }
        BodyDef sphere = BodyDef.dynamic(Shapes.sphere(0.5));
        scene.addScript(tick -> {
            long drop = tick / TICKS_BETWEEN_DROPS - 1;
            if (tick % TICKS_BETWEEN_DROPS == 0 && drop >= 0 && drop < DROPS_A_SIDE * DROPS_A_SIDE) {
                int place = (int) drop;
                scene.world()
                        .add(sphere.at(dropAt(place % DROPS_A_SIDE, tiles), 1.5, dropAt(place / DROPS_A_SIDE, tiles)));
            }
        });
    }

    private static double dropAt(int index, int tiles) {
        return SPREAD * TILE * tiles / DROPS_A_SIDE * Stacks.centred(index, DROPS_A_SIDE);
    }
}
