package dev.firn.physics.migration;

import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Palette;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.support.Require;
import java.util.BitSet;

/** Reads the cells of a stored world's grids. A brick has 8 × 8 × 8, numbered 64 y + 8 z + x, and a kind takes 10 bits, three to an int. */
final class StoredGrids {
    private static final int CELLS = 512;
    private static final int KIND_INTS = 171;

    private final StoredTable grids;
    private final StoredTable nodes;
    private final StoredTable bricks;
    private final StoredTable kinds;
    private final BitSet takenNodes = new BitSet();

    StoredGrids(StoredWorld world) {
        grids = world.table("grid");
        nodes = world.table("bricks: tree node");
        bricks = world.table("brick");
        kinds = world.table("cells of a brick");
    }

    Grid read(int row, Palette palette) {
        Grid grid = Grid.of(palette);
        IntList open = new IntList("stored node");
        if (grids.integer(row, "root") != Table.NONE) {
            open.add(grids.integer(row, "root"));
        }
        while (!open.isEmpty()) {
            int node = nodes.checked(open.pop());
            if (takenNodes.get(node)) {
                throw new IllegalArgumentException("the tree of grid " + row + " has a node twice");
            }
            takenNodes.set(node);
            if (nodes.integer(node, "left") == Table.NONE) {
                readBrick(nodes.integer(node, "right"), grid);
            } else {
                open.add(nodes.integer(node, "left"));
                open.add(nodes.integer(node, "right"));
            }
        }
        return grid;
    }

    private void readBrick(int brick, Grid grid) {
        int only = bricks.integer(brick, "kind");
        for (int cell = 0; cell < CELLS; cell++) {
            if ((bricks.integer(brick, "filled", CELLS / Integer.SIZE, cell / Integer.SIZE) >>> cell & 1) != 0) {
                int kind = only >= 0
                        ? only
                        : kinds.integer(~only, "kinds", KIND_INTS, cell / 3) >>> (10 * (cell % 3)) & 0x3FF;
                grid.store.set(
                        grid,
                        corner(brick, 0) + (cell & 7),
                        corner(brick, 1) + (cell >> 6),
                        corner(brick, 2) + (cell >> 3 & 7),
                        Require.within("a cell's block", kind, 1, grid.palette.kinds.size()));
            }
        }
    }

    private int corner(int brick, int axis) {
        return Require.within(
                "a brick's corner", bricks.integer(brick, "corner", 3, axis), -Grid.REACH, Grid.REACH - 8);
    }
}
