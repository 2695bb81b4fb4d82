package dev.firn.physics.grid;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.BlockKind;
import dev.firn.physics.shape.Bricks;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.support.Aabb;

/** Scratch: boxes that stand for runs of a grid's cells, in its frame. A flat floor then has few seams, and costs few tests. */
public final class CellBoxes extends Table {
    private static final Layout LAYOUT = new Layout("box of cells");

    /** The piece at its least corner. */
    public static final int PIECE = LAYOUT.ints("piece", 1);

    public static final int BOUNDS = LAYOUT.doubles("bounds", 6);

    /** By layer of the brick: the cells that are in no box yet, and those of them that are like the first. */
    private final long[] left = new long[Bricks.SIDE];

    private final long[] alike = new long[Bricks.SIDE];
    private final Aabb box = new Aabb();
    private final Vec3 size = new Vec3();

    public CellBoxes() {
        super(LAYOUT);
        reserve(Bricks.SIDE * Bricks.SIDE);
    }

    /**
     * Lists boxes that cover those of a brick's cells that overlap a region, by greedy meshing.
     *
     * @param byKind whether only cells of one kind share a box; otherwise all that have one surface may
     */
    public void cover(Grid grid, int brick, Aabb region, boolean byKind) {
        resize(0);
        long wanted = Bricks.rectangle(
                grid.within(brick, 0, region.min.x), grid.within(brick, 0, region.max.x),
                grid.within(brick, 2, region.min.z), grid.within(brick, 2, region.max.z));
        int lowest = grid.within(brick, 1, region.min.y);
        int highest = grid.within(brick, 1, region.max.y);
        for (int y = 0; y < Bricks.SIDE; y++) {
            left[y] = y >= lowest && y <= highest ? grid.bricks.layer(brick, y) & wanted : 0;
        }
        for (int y = lowest; y <= highest; y++) {
            while (left[y] != 0) {
                int kind = grid.bricks.kind(brick, y * Long.SIZE + Long.numberOfTrailingZeros(left[y]));
                takeAlike(grid, brick, kind, byKind);
                for (int layer = y; layer <= highest; layer++) {
                    while (alike[layer] != 0) {
                        growBox(grid, brick, grid.palette.kind(kind), layer);
                    }
                }
            }
        }
    }

    private void takeAlike(Grid grid, int brick, int kind, boolean byKind) {
        for (int y = 0; y < Bricks.SIDE; y++) {
            alike[y] = left[y];
            for (long cells = grid.bricks.hasOneKind(brick) ? 0 : left[y]; cells != 0; cells &= cells - 1) {
                int other = grid.bricks.kind(brick, y * Long.SIZE + Long.numberOfTrailingZeros(cells));
                if (byKind ? other != kind : grid.palette.surfaceClass(other) != grid.palette.surfaceClass(kind)) {
                    alike[y] &= ~Long.lowestOneBit(cells);
                }
            }
            left[y] &= ~alike[y];
        }
    }

    /** From the first cell of a layer: along x, then z, then y. */
    private void growBox(Grid grid, int brick, BlockKind kind, int y) {
        int bit = Long.numberOfTrailingZeros(alike[y]);
        int x = bit & Bricks.LAST;
        int z = bit >> Bricks.SHIFT;
        int lastX = x;
        int lastY = y;
        int lastZ = z;
        while ((kind.throughAxes & 1) != 0 && lastX < Bricks.LAST && holds(y, Bricks.rectangle(x, lastX + 1, z, z))) {
            lastX++;
        }
        while ((kind.throughAxes & 4) != 0
                && lastZ < Bricks.LAST
                && holds(y, Bricks.rectangle(x, lastX, z, lastZ + 1))) {
            lastZ++;
        }
        long cells = Bricks.rectangle(x, lastX, z, lastZ);
        alike[y] &= ~cells;
        while ((kind.throughAxes & 2) != 0 && lastY < Bricks.LAST && holds(lastY + 1, cells)) {
            alike[++lastY] &= ~cells;
        }
        int cell = y * Long.SIZE + bit;
        for (int index = 0; index < kind.boxCount(); index++) {
            box.load(kind.boxes, 6 * index).max.add(size.set(lastX - x, lastY - y, lastZ - z));
            size.set(
                    grid.bricks.coordinate(brick, cell, 0),
                    grid.bricks.coordinate(brick, cell, 1),
                    grid.bricks.coordinate(brick, cell, 2));
            box.min.add(size).scale(grid.palette.cellSize);
            box.max.add(size).scale(grid.palette.cellSize);
            int row = append();
            setInt(row, PIECE, Grid.pieceOf(brick, cell, index));
            setBounds(row, BOUNDS, box);
        }
    }

    private boolean holds(int y, long cells) {
        return (alike[y] & cells) == cells;
    }
}
