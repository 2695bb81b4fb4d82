package dev.firn.physics;

import dev.firn.physics.shape.Bricks;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Palette;
import dev.firn.physics.support.Require;

/** Checks a caller's cells and boxes of cells. */
final class CellRegion {
    /** Of one call. */
    private static final int MAX_CELLS = 1 << 24;

    private CellRegion() {}

    /** Returns how many cells the box has. */
    static int check(int x, int y, int z, int sizeX, int sizeY, int sizeZ) {
        checkAxis("x", "sizeX", x, sizeX);
        checkAxis("y", "sizeY", y, sizeY);
        checkAxis("z", "sizeZ", z, sizeZ);
        return (int) Require.within("the number of cells", (double) sizeX * sizeY * sizeZ, 0, MAX_CELLS);
    }

    /** Returns the block's kind. */
    static int kindOf(Palette palette, int block) {
        return Require.within("block", block, Block.NONE, palette.kinds.size() - 1) + 1;
    }

    /** The most bricks that a box of cells can reach. */
    static long bricksIn(int x, int y, int z, int sizeX, int sizeY, int sizeZ) {
        return bricksAlong(x, sizeX) * bricksAlong(y, sizeY) * bricksAlong(z, sizeZ);
    }

    private static long bricksAlong(int first, int size) {
        return ((first + size - 1) >> Bricks.SHIFT) - (first >> Bricks.SHIFT) + 1L;
    }

    private static void checkAxis(String name, String sizeName, int first, int size) {
        Require.within(name, first, -Grid.REACH, Grid.REACH - 1);
        Require.within(sizeName, size, 0, Grid.REACH - first);
    }
}
