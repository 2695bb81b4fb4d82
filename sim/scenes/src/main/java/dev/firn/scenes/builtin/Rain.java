package dev.firn.scenes.builtin;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.World;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;

/**
 * The benchmark of ragdolls on meshes. One column of cells after another gets three dolls each, dropped onto an arch.
 * Once all have some, new dolls replace the oldest.
 */
final class Rain {
    static final SceneDef SCENE = new SceneDef(
            "rain",
            "300 ragdolls of 14 capsules falling onto arches, on meshes",
            400,
            new CameraHint(-38, 20, 100, -58, 4, 58),
            Stacks.SLEEPING,
            Rain::fill);

    private static final int CELLS_A_SIDE = 10;
    private static final double CELL = 15;
    private static final int SQUARES_A_CELL = 8;
    private static final int DOLLS_A_CELL = 3;

    /** Showers come in pairs, as they do in Box3D's scene: at ticks 0 and 16, 64 and 80, and so on. */
    private static final int TICKS_BETWEEN_PAIRS = 64;

    private static final int TICKS_WITHIN_PAIR = 16;

    private Rain() {}

    private static void fill(Scene scene) {
        BodyDef cell = BodyDef.fixed(
                Part.of(ProceduralShapes.grid(SQUARES_A_CELL, SQUARES_A_CELL, Rain::floor)),
                Part.of(ProceduralShapes.torus(16, CELL / 4, 1)));
        for (int i = 0; i < CELLS_A_SIDE * CELLS_A_SIDE; i++) {
            scene.world().add(cell.at(middleOf(i / CELLS_A_SIDE), 0, middleOf(i % CELLS_A_SIDE)));
        }
        scene.addScript(tick -> {
            long sincePair = tick % TICKS_BETWEEN_PAIRS;
            if (sincePair == 0 || sincePair == TICKS_WITHIN_PAIR) {
                long shower = 2 * (tick / TICKS_BETWEEN_PAIRS) + sincePair / TICKS_WITHIN_PAIR;
                shower(scene.world(), (int) (shower % CELLS_A_SIDE));
            }
        });
    }

    private static void shower(World world, int column) {
        Integer tag = column;
        for (Body body : world.bodies()) {
            if (tag.equals(body.userObject())) {
                world.remove(body);
            }
        }
        for (int row = 0; row < CELLS_A_SIDE; row++) {
            for (int doll = 0; doll < DOLLS_A_CELL; doll++) {
                RainDoll.add(world, middleOf(column) + 0.75 * doll, 20, middleOf(row), tag);
            }
        }
    }

    private static double[] floor(int column, int row) {
        double square = CELL / SQUARES_A_CELL;
        return new double[] {square * column - CELL / 2, 0, square * row - CELL / 2};
    }

    private static double middleOf(int cell) {
        return CELL * Stacks.centred(cell, CELLS_A_SIDE);
    }
}
