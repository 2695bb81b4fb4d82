package dev.firn.physics.shape;

import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.support.Aabb;

/**
 * Cubes of 8 × 8 × 8 cells, of any number of grids. A brick has a bit for each cell that is filled. Only one with several kinds of block
 * has a row of their numbers too. Within a brick, a cell is 64 y + 8 z + x.
 */
public final class Bricks extends Pool {
    public static final int SHIFT = 3;
    public static final int SIDE = 1 << SHIFT;
    public static final int LAST = SIDE - 1;
    public static final int CELL_BITS = 3 * SHIFT;

    private static final int KIND_BITS = 10;
    private static final int KINDS_IN_INT = 3;
    private static final long FIRST_OF_EACH_ROW = 0x0101010101010101L;

    private static final Layout LAYOUT = new Layout("brick");
    /** The coordinates of its first cell. */
    public static final int CORNER = LAYOUT.ints("corner", 3);

    static final int LEAF = LAYOUT.ints("leaf", 1);
    /** The only kind that it has held, or else the complement of its row of kinds. */
    private static final int KIND = LAYOUT.ints("kind", 1);

    private static final int FILLED = LAYOUT.ints("filled", 2 * SIDE);

    private static final Layout KINDS = new Layout("cells of a brick");

    static {
        KINDS.ints("kinds", ((1 << CELL_BITS) + KINDS_IN_INT - 1) / KINDS_IN_INT);
    }

    private final Pool kinds;

    Bricks(Registry registry) {
        super(LAYOUT);
        kinds = registry.add(new Pool(KINDS));
    }

    public static int cellAt(int x, int y, int z) {
        return (y & LAST) << (2 * SHIFT) | (z & LAST) << SHIFT | (x & LAST);
    }

    /** The bits of a layer from one x and z to another, both included. */
    public static long rectangle(int lowX, int highX, int lowZ, int highZ) {
        long row = (2L << highX) - (1L << lowX);
        return row * FIRST_OF_EACH_ROW & -1L << (SIDE * lowZ) & -1L >>> (SIDE * (LAST - highZ));
    }

    /** A cell's coordinate along an axis. */
    public int coordinate(int brick, int cell, int axis) {
        return getInt(brick, CORNER + axis) + (cell >> (axis == 0 ? 0 : axis == 1 ? 2 * SHIFT : SHIFT) & LAST);
    }

    /** The filled cells at one y. */
    public long layer(int brick, int y) {
        return (long) getInt(brick, FILLED + 2 * y + 1) << Integer.SIZE
                | Integer.toUnsignedLong(getInt(brick, FILLED + 2 * y));
    }

    public boolean hasOneKind(int brick) {
        return getInt(brick, KIND) >= 0;
    }

    public int kind(int brick, int cell) {
        if ((getInt(brick, FILLED + cell / Integer.SIZE) >>> cell & 1) == 0) {
            return 0;
        }
        int kind = getInt(brick, KIND);
        return kind >= 0
                ? kind
                : kinds.getInt(~kind, cell / KINDS_IN_INT) >>> (KIND_BITS * (cell % KINDS_IN_INT)) & Palette.MAX_KINDS;
    }

    /** An empty one round a cell, ready for a kind. */
    int create(int x, int y, int z, int kind) {
        int brick = allocate();
        setInt(brick, CORNER, x & ~LAST);
        setInt(brick, CORNER + 1, y & ~LAST);
        setInt(brick, CORNER + 2, z & ~LAST);
        setInt(brick, LEAF, NONE);
        setInt(brick, KIND, kind);
        return brick;
    }

    void destroy(int brick) {
        if (!hasOneKind(brick)) {
            kinds.free(~getInt(brick, KIND));
        }
        free(brick);
    }

    void set(int brick, int cell, int kind) {
        setBits(brick, FILLED + cell / Integer.SIZE, 1 << cell, kind != 0);
        int only = getInt(brick, KIND);
        if (kind == 0 || kind == only) {
            return;
        }
        if (only >= 0) {
            int row = kinds.allocate();
            for (int column = 0; column < kinds.intStride; column++) {
                kinds.setInt(row, column, only << (2 * KIND_BITS) | only << KIND_BITS | only);
            }
            setInt(brick, KIND, ~row);
        }
        int row = ~getInt(brick, KIND);
        int shift = KIND_BITS * (cell % KINDS_IN_INT);
        kinds.setInt(
                row,
                cell / KINDS_IN_INT,
                (kinds.getInt(row, cell / KINDS_IN_INT) & ~(Palette.MAX_KINDS << shift)) | kind << shift);
    }

    /** Writes the box of its filled cells, in cells. Returns false if it has none. */
    boolean filledBounds(int brick, Aabb out) {
        long any = 0;
        int layers = 0;
        for (int y = 0; y < SIDE; y++) {
            any |= layer(brick, y);
            layers |= layer(brick, y) == 0 ? 0 : 1 << y;
        }
        int columns = 0;
        for (int z = 0; z < SIDE; z++) {
            columns |= (int) (any >>> (SIDE * z)) & (1 << SIDE) - 1;
        }
        double x = getInt(brick, CORNER);
        double y = getInt(brick, CORNER + 1);
        double z = getInt(brick, CORNER + 2);
        out.min.set(
                x + Integer.numberOfTrailingZeros(columns),
                y + Integer.numberOfTrailingZeros(layers),
                z + (Long.numberOfTrailingZeros(any) >> SHIFT));
        out.max.set(
                x + Integer.SIZE - Integer.numberOfLeadingZeros(columns),
                y + Integer.SIZE - Integer.numberOfLeadingZeros(layers),
                z + SIDE - (Long.numberOfLeadingZeros(any) >> SHIFT));
        return any != 0;
    }
}
