package dev.firn.physics.grid;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.BlockKind;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Palette;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.support.Aabb;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The space from which a grid keeps water: its blocks, and the empty cells that water cannot reach from outside without rising above its own
 * surface. So a sealed hull floats, and an open boat does until its rim dips. Every block is watertight. It keeps nothing from tick to tick.
 */
public final class Displacement implements Grid.CellVisitor {
    /** A grid whose box takes more words than this, of 64 cells along x, displaces only its blocks. */
    private static final int MAX_WORDS = 1 << 18;

    private static final Layout LAYOUT = new Layout("displaced box");
    private static final int BOUNDS = LAYOUT.doubles("bounds", 6);

    private final Table boxes = new Table(LAYOUT);
    private final Aabb box = new Aabb();
    private final Vec3 corner = new Vec3();
    private final Grid.CellVisitor addWetBlock = this::addWetBlock;
    private final Grid.CellVisitor addBlock = this::addBlock;
    private @Nullable Palette palette;

    /** A bit for each cell of its box, and of one more all round: the filled ones, those that water could be in, and those that it is in. */
    private long[] filled = {};

    private long[] open = {};
    private long[] water = {};
    private int firstX;
    private int firstY;
    private int firstZ;
    private int sizeX;
    private int sizeY;
    private int sizeZ;
    private int wordsInRow;

    /** Lists boxes that fill that space, and may reach above the surface. Up is a unit vector in the grid's frame. Returns how many. */
    public int find(Grid grid, Vec3 up, double level) {
        palette = grid.palette;
        boxes.resize(0);
        firstX = grid.cellBound(0) - 1;
        firstY = grid.cellBound(1) - 1;
        firstZ = grid.cellBound(2) - 1;
        sizeX = grid.cellBound(3) + 1 - firstX;
        sizeY = grid.cellBound(4) + 1 - firstY;
        sizeZ = grid.cellBound(5) + 1 - firstZ;
        wordsInRow = (sizeX + Long.SIZE - 1) / Long.SIZE;
        if ((long) wordsInRow * sizeY * sizeZ > MAX_WORDS) {
            grid.forEachCell(addBlock);
            return boxes.rows();
        }
        int words = wordsInRow * sizeY * sizeZ;
        if (filled.length < words) {
            filled = new long[2 * words];
            open = new long[2 * words];
            water = new long[2 * words];
        }
        Arrays.fill(filled, 0, words, 0);
        grid.forEachCell(this);
        markOpenCells(up, level / grid.palette.cellSize);
        boolean spreading = true;
        for (int direction = 1; spreading; direction = -direction) {
            spreading = spread(words, direction);
        }
        grid.forEachCell(addWetBlock);
        addRuns();
        return boxes.rows();
    }

    public Aabb box(int index, Aabb out) {
        return boxes.getBounds(index, BOUNDS, out);
    }

    @Override
    public void visit(int x, int y, int z, int kind) {
        filled[wordOf(x, y, z)] |= 1L << (x - firstX);
    }

    private int wordOf(int x, int y, int z) {
        return ((y - firstY) * sizeZ + z - firstZ) * wordsInRow + (x - firstX) / Long.SIZE;
    }

    /** Water can be in an empty cell whose lowest corner is under the level, and is in those of them that are outermost. */
    private void markOpenCells(Vec3 up, double level) {
        double lowest = Math.min(0, up.x) + Math.min(0, up.y) + Math.min(0, up.z) + up.x * firstX;
        for (int y = 0, word = 0; y < sizeY; y++) {
            for (int z = 0; z < sizeZ; z++) {
                double depth = level - lowest - up.y * (firstY + y) - up.z * (firstZ + z);
                double shore = up.x == 0 ? (depth > 0 ? sizeX : 0) : Scalars.clamp(depth / up.x, -1, sizeX);
                int from = up.x < 0 ? (int) Math.floor(shore) + 1 : 0;
                int to = up.x < 0 ? sizeX : (int) Math.ceil(shore);
                boolean outermost = y == 0 || z == 0 || y == sizeY - 1 || z == sizeZ - 1;
                for (int x = 0; x < sizeX; x += Long.SIZE, word++) {
                    open[word] = below(to - x) & ~below(from - x) & ~filled[word];
                    water[word] = open[word] & (outermost ? -1L : below(1 - x) | ~below(sizeX - 1 - x));
                }
            }
        }
    }

    /** The bits under this one. */
    private static long below(int bit) {
        return bit <= 0 ? 0 : bit >= Long.SIZE ? -1L : (1L << bit) - 1;
    }

    /** One pass of the flood fill, over all rows but the outermost layers. Returns whether water got further. */
    private boolean spread(int words, int direction) {
        int layer = sizeZ * wordsInRow;
        boolean further = false;
        for (int word = direction > 0 ? layer : words - layer - 1;
                word >= layer && word < words - layer;
                word += direction) {
            if (water[word] == open[word]) {
                continue;
            }
            long wet = water[word]
                    | (open[word]
                            & (water[word - layer]
                                    | water[word + layer]
                                    | water[word - wordsInRow]
                                    | water[word + wordsInRow]
                                    | water[word - 1] >>> (Long.SIZE - 1)
                                    | water[word + 1] << (Long.SIZE - 1)));
            for (long before = 0; wet != before; ) {
                before = wet;
                wet |= open[word] & (wet << 1 | wet >>> 1);
            }
            further |= wet != water[word];
            water[word] = wet;
        }
        return further;
    }

    /** A partial block displaces its whole cell, unless water is beside it. */
    private void addWetBlock(int x, int y, int z, int kind) {
        if (!Objects.requireNonNull(palette).kind(kind).isCube()
                && (isWet(x - 1, y, z)
                        || isWet(x + 1, y, z)
                        || isWet(x, y - 1, z)
                        || isWet(x, y + 1, z)
                        || isWet(x, y, z - 1)
                        || isWet(x, y, z + 1))) {
            filled[wordOf(x, y, z)] &= ~(1L << (x - firstX));
            addBlock(x, y, z, kind);
        }
    }

    private boolean isWet(int x, int y, int z) {
        return (water[wordOf(x, y, z)] >>> (x - firstX) & 1) != 0;
    }

    private void addBlock(int x, int y, int z, int kind) {
        BlockKind block = Objects.requireNonNull(palette).kind(kind);
        for (int index = 0; index < block.boxCount(); index++) {
            box.load(block.boxes, 6 * index);
            addBox(x, y, z);
        }
    }

    /** Along x, and then along z for as long as the rows are the same. */
    private void addRuns() {
        for (int y = 1; y < sizeY - 1; y++) {
            for (int column = 0; column < wordsInRow; column++) {
                for (int z = 1, end = 2; z < sizeZ - 1; z = end++) {
                    long cells = dryCells(y, z, column);
                    while (end < sizeZ - 1 && dryCells(y, end, column) == cells) {
                        end++;
                    }
                    while (cells != 0) {
                        int first = Long.numberOfTrailingZeros(cells);
                        int length = Long.numberOfTrailingZeros(~(cells >>> first));
                        cells &= ~below(first + length);
                        box.min.zero();
                        box.max.set(length, 1, end - z);
                        addBox(firstX + column * Long.SIZE + first, firstY + y, firstZ + z);
                    }
                }
            }
        }
    }

    private long dryCells(int y, int z, int column) {
        int word = (y * sizeZ + z) * wordsInRow + column;
        return filled[word] | (open[word] & ~water[word]);
    }

    /** Adds {@link #box}, which is in cells from this one. */
    private void addBox(int x, int y, int z) {
        double size = Objects.requireNonNull(palette).cellSize;
        box.min.add(corner.set(x, y, z)).scale(size);
        box.max.add(corner).scale(size);
        boxes.setBounds(boxes.append(), BOUNDS, box);
    }
}
