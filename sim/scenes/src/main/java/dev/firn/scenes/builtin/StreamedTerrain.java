package dev.firn.scenes.builtin;

import dev.firn.physics.Block;
import dev.firn.physics.BlockGrid;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Trig;
import java.util.List;

/** Hills of blocks in a window of chunks that follows a point along x. Where each chunk stands is its only state, so a restore rewinds it. */
final class StreamedTerrain {
    static final int CHUNK = 16;
    static final int LONG = 9;
    static final int WIDE = 5;

    private static final int ROCK = 0;
    private static final int GRASS = 1;
    private static final int SAND = 2;
    private static final Shape EMPTY = Shapes.grid(1, List.of(Block.CUBE, Block.CUBE, Block.of(0, 0, 0, 1, 0.5, 1)));

    private final BlockGrid[] chunks = new BlockGrid[LONG * WIDE];
    private final int[] cells = new int[CHUNK * CHUNK * CHUNK];

    StreamedTerrain(World world, double x) {
        for (int i = 0; i < chunks.length; i++) {
            chunks[i] = world.add(BodyDef.fixed(EMPTY)).grid();
            load(i, x);
        }
    }

    /** Makes each chunk that has fallen behind into one ahead. */
    void follow(double x) {
        for (int i = 0; i < chunks.length; i++) {
            if (chunks[i].body().x() != cornerOf(i, x)) {
                load(i, x);
            }
        }
    }

    private static int cornerOf(int chunk, double x) {
        int first = (int) Math.floor(x / CHUNK) - LONG / 2;
        return CHUNK * (first + Math.floorMod(chunk % LONG - first, LONG));
    }

    private void load(int chunk, double around) {
        int x = cornerOf(chunk, around);
        int z = CHUNK * (chunk / LONG) - CHUNK * WIDE / 2;
        for (int column = 0; column < CHUNK * CHUNK; column++) {
            double height = heightAt(x + column % CHUNK, z + column / CHUNK);
            for (int y = 0; y < CHUNK; y++) {
                cells[column + y * CHUNK * CHUNK] =
                        y + 2 < height ? ROCK : y + 1 < height ? GRASS : y + 0.5 < height && y < 4 ? SAND : Block.NONE;
            }
        }
        chunks[chunk].body().setPosition(x, 0, z);
        chunks[chunk].set(0, 0, 0, CHUNK, CHUNK, CHUNK, cells);
    }

    private static double heightAt(int x, int z) {
        return 6 + 2.5 * Trig.sin(0.11 * x + 1) * Trig.cos(0.13 * z) + 1.5 * Trig.sin(0.05 * x + 0.09 * z);
    }
}
