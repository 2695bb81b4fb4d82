package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Hash;
import dev.firn.physics.tree.AabbForest;

/**
 * The cells of any number of grids, a row to a grid. Each has a tree of its {@link Bricks}, so it has no fixed size, and empty space costs nothing. A
 * world has one store, and so has each shape that was given cells.
 */
public final class GridStore extends Pool {
    /** A piece's number has room for this many. */
    public static final int MAX_BRICKS = 1 << 19;

    private static final Layout LAYOUT = new Layout("grid");
    static final int ROOT = LAYOUT.ints("root", 1);
    static final int CELL_COUNT = LAYOUT.ints("cells", 1);
    /** The exclusive or of its cells' hashes. */
    static final int HASH = LAYOUT.ints("hash", 2);

    /** The {@link MassSums} of the cells that have a density of their own, and those of the rest at a density of 1. */
    static final int OWN_MASS = LAYOUT.doubles("own mass", MassSums.LENGTH);

    static final int PLAIN_VOLUME = LAYOUT.doubles("plain volume", MassSums.LENGTH);

    public final Bricks bricks;

    /** Its items are bricks, and its boxes are those of their filled cells, in metres. */
    public final AabbForest trees;

    private final MassSums sums = new MassSums();
    private final MassData piece = new MassData();
    private final Aabb bounds = new Aabb();
    private final Vec3 corner = new Vec3();

    /** The caller adds it to the registry too. */
    public GridStore(Registry registry) {
        super(LAYOUT);
        bricks = registry.add(new Bricks(registry));
        trees = registry.labelled("bricks").add(new AabbForest());
    }

    /** A new grid without cells. */
    public Grid create(Palette palette) {
        int row = allocate();
        setInt(row, ROOT, NONE);
        return new Grid(this, row, palette);
    }

    public void destroy(Grid grid) {
        while (grid.root() != NONE) {
            int leaf = grid.root();
            while (!trees.isLeaf(leaf)) {
                leaf = trees.child(leaf, 0);
            }
            dropBrick(grid, trees.item(leaf));
        }
        free(grid.row);
    }

    /** Refuses an edit that may need this many more bricks. */
    public void requireRoom(long brickCount) {
        if (bricks.liveRows() + brickCount > MAX_BRICKS) {
            throw new IllegalStateException(
                    "the grids would have more than their limit of " + MAX_BRICKS + " bricks of 8 x 8 x 8 cells");
        }
    }

    /** Sets one cell of one of its grids, and returns the kind that was there. */
    public int set(Grid grid, int x, int y, int z, int kind) {
        int brick = grid.brickAt(x, y, z);
        int cell = Bricks.cellAt(x, y, z);
        int old = brick == NONE ? 0 : bricks.kind(brick, cell);
        if (old == kind) {
            return old;
        }
        if (brick == NONE) {
            requireRoom(1);
            brick = bricks.create(x, y, z, kind);
        }
        bricks.set(brick, cell, kind);
        count(grid, x, y, z, old, -1);
        count(grid, x, y, z, kind, 1);
        if (old == 0 || kind == 0) {
            fitLeaf(grid, brick);
        }
        return old;
    }

    private void count(Grid grid, int x, int y, int z, int kind, int sign) {
        if (kind == 0) {
            return;
        }
        piece.set(grid.palette.mass(kind)).center.addScaled(corner.set(x, y, z), grid.palette.cellSize);
        sums.add(this, grid.row, grid.palette.kind(kind).density == null ? PLAIN_VOLUME : OWN_MASS, piece, sign);
        long hash = Hash.mix(Hash.mix(kind, (long) x << Integer.SIZE | Integer.toUnsignedLong(y)), z);
        setInt(grid.row, HASH, getInt(grid.row, HASH) ^ (int) hash);
        setInt(grid.row, HASH + 1, getInt(grid.row, HASH + 1) ^ (int) (hash >> Integer.SIZE));
        addInt(grid.row, CELL_COUNT, sign);
        if (grid.cellCount() == 0) {
            // Rounding would leave a little.
            MassSums.clear(this, grid.row, OWN_MASS);
            MassSums.clear(this, grid.row, PLAIN_VOLUME);
        }
    }

    private void fitLeaf(Grid grid, int brick) {
        if (!bricks.filledBounds(brick, bounds)) {
            dropBrick(grid, brick);
            return;
        }
        bounds.min.scale(grid.palette.cellSize);
        bounds.max.scale(grid.palette.cellSize);
        int leaf = bricks.getInt(brick, Bricks.LEAF);
        if (leaf == NONE) {
            leaf = trees.newLeaf(bounds, brick);
            bricks.setInt(brick, Bricks.LEAF, leaf);
            setInt(grid.row, ROOT, trees.insert(grid.root(), leaf));
        } else if (!trees.hasBounds(leaf, bounds)) {
            setInt(grid.row, ROOT, trees.move(grid.root(), leaf, bounds));
        }
    }

    private void dropBrick(Grid grid, int brick) {
        setInt(grid.row, ROOT, trees.remove(grid.root(), bricks.getInt(brick, Bricks.LEAF)));
        bricks.destroy(brick);
    }
}
