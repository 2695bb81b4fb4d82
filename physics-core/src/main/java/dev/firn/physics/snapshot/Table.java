package dev.firn.physics.snapshot;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rows of primitives in flat arrays, one array for each primitive type.
 *
 * <p>The setters stamp their row; code that writes to the arrays directly must call {@link #touch} for each row.
 */
public class Table extends DirtyTracking {
    /** No row. */
    public static final int NONE = -1;

    private static final int MANY_ROWS = 4096;

    public final int intStride;
    public final int floatStride;
    public final int doubleStride;
    final int refStride;
    final Layout layout;

    public int[] ints = {};
    public float[] floats = {};
    public double[] doubles = {};

    @Nullable
    Object[] refs = {};

    /** A row of zeros. Copying it takes the JIT compiler far less time than the loops of {@link Arrays#fill}. */
    private final int[] blankInts;

    private final float[] blankFloats;
    private final double[] blankDoubles;
    private final @Nullable Object[] blankRefs;

    private int capacity;
    private int rows;

    public Table(Layout layout) {
        super(layout.rowBytes());
        this.layout = layout;
        intStride = layout.stride(Layout.Type.INT);
        floatStride = layout.stride(Layout.Type.FLOAT);
        doubleStride = layout.stride(Layout.Type.DOUBLE);
        refStride = layout.stride(Layout.Type.REF);
        blankInts = new int[intStride];
        blankFloats = new float[floatStride];
        blankDoubles = new double[doubleStride];
        blankRefs = new Object[refStride];
    }

    public final int rows() {
        return rows;
    }

    public final List<Layout.Column> columns() {
        return layout.columns();
    }

    public final Layout.Column column(String name) {
        return columns().stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .orElseThrow(NoSuchElementException::new);
    }

    /** Adds a row of zeros. */
    public final int append() {
        int row = extend();
        erase(row);
        return row;
    }

    /** Adds a row whose contents the caller must write. */
    final int extend() {
        if (rows == capacity) {
            // Spare rows cost memory for good, and copying costs time only once.
            reserve(Math.max(8, capacity + capacity / (capacity < MANY_ROWS ? 2 : 4)));
        }
        return rows++;
    }

    public final void truncate(int newRows) {
        if (newRows < rows) {
            touchRange(newRows, rows);
            setRows(newRows);
        }
    }

    /** For scratch tables alone: it stamps no row, and lets go of no reference. */
    public final void resize(int newRows) {
        rows = newRows;
    }

    public final void reserve(int wanted) {
        if (wanted > capacity) {
            ints = Arrays.copyOf(ints, Math.multiplyExact(wanted, intStride));
            floats = Arrays.copyOf(floats, Math.multiplyExact(wanted, floatStride));
            doubles = Arrays.copyOf(doubles, Math.multiplyExact(wanted, doubleStride));
            refs = Arrays.copyOf(refs, Math.multiplyExact(wanted, refStride));
            reserveStamps(wanted);
            capacity = wanted;
        }
    }

    public final void erase(int row) {
        touch(row);
        System.arraycopy(blankInts, 0, ints, row * intStride, intStride);
        System.arraycopy(blankFloats, 0, floats, row * floatStride, floatStride);
        System.arraycopy(blankDoubles, 0, doubles, row * doubleStride, doubleStride);
        System.arraycopy(blankRefs, 0, refs, row * refStride, refStride);
    }

    public final void copyRow(int from, int to) {
        touch(to);
        System.arraycopy(ints, from * intStride, ints, to * intStride, intStride);
        System.arraycopy(floats, from * floatStride, floats, to * floatStride, floatStride);
        System.arraycopy(doubles, from * doubleStride, doubles, to * doubleStride, doubleStride);
        System.arraycopy(refs, from * refStride, refs, to * refStride, refStride);
    }

    public final int getInt(int row, int column) {
        return ints[row * intStride + column];
    }

    public final void setInt(int row, int column, int value) {
        touch(row);
        ints[row * intStride + column] = value;
    }

    public final void addInt(int row, int column, int change) {
        setInt(row, column, getInt(row, column) + change);
    }

    public final boolean hasAny(int row, int column, int bits) {
        return (getInt(row, column) & bits) != 0;
    }

    public final void setBits(int row, int column, int bits, boolean on) {
        int old = getInt(row, column);
        setInt(row, column, on ? old | bits : old & ~bits);
    }

    public final float getFloat(int row, int column) {
        return floats[row * floatStride + column];
    }

    public final void setFloat(int row, int column, double value) {
        touch(row);
        floats[row * floatStride + column] = (float) value;
    }

    public final double getDouble(int row, int column) {
        return doubles[row * doubleStride + column];
    }

    public final void setDouble(int row, int column, double value) {
        touch(row);
        doubles[row * doubleStride + column] = value;
    }

    /** Reads three floats. */
    public final Vec3 getVector(int row, int column, Vec3 out) {
        return out.load(floats, row * floatStride + column);
    }

    public final void setVector(int row, int column, Vec3 value) {
        touch(row);
        value.store(floats, row * floatStride + column);
    }

    /** Reads three doubles. */
    public final Vec3 getPoint(int row, int column, Vec3 out) {
        return out.load(doubles, row * doubleStride + column);
    }

    public final void setPoint(int row, int column, Vec3 value) {
        touch(row);
        value.store(doubles, row * doubleStride + column);
    }

    public final Quat getRotation(int row, int column, Quat out) {
        return out.load(floats, row * floatStride + column);
    }

    public final void setRotation(int row, int column, Quat value) {
        touch(row);
        value.store(floats, row * floatStride + column);
    }

    public final Mat3 getSymmetric(int row, int column, Mat3 out) {
        return out.loadSymmetric(floats, row * floatStride + column);
    }

    public final void setSymmetric(int row, int column, Mat3 value) {
        touch(row);
        value.storeSymmetric(floats, row * floatStride + column);
    }

    public final Aabb getBounds(int row, int column, Aabb out) {
        return out.load(doubles, row * doubleStride + column);
    }

    public final void setBounds(int row, int column, Aabb value) {
        touch(row);
        value.store(doubles, row * doubleStride + column);
    }

    public final @Nullable Object getRef(int row, int column) {
        return refs[row * refStride + column];
    }

    public final void setRef(int row, int column, @Nullable Object value) {
        touch(row);
        refs[row * refStride + column] = value;
    }

    /** Brings up to date a copy that was equal to this at the end of an epoch. */
    final void saveTo(Table copy, long equalAt) {
        if (rows > copy.capacity) {
            copy.reserve(capacity);
        }
        copy.copyRuns(this, runs, findChanges(equalAt, rows));
        copy.setRows(rows);
    }

    /** Goes back to a copy that was equal to this at the end of an epoch. It stamps the rows, so that other copies see the change. */
    final void restoreFrom(Table copy, long equalAt) {
        truncate(copy.rows);
        int entries = findChanges(equalAt, copy.rows);
        copyRuns(copy, runs, entries);
        for (int i = 0; i < entries; i += 2) {
            touchRange(runs[i], runs[i + 1]);
        }
        rows = copy.rows;
    }

    /** Becomes equal to the same table of another world, whose references are translated. */
    final void adopt(Table source, UnaryOperator<Object> translation) {
        truncate(0);
        reserve(source.rows);
        rows = source.rows;
        touchRange(0, rows);
        copyRuns(source, new int[] {0, rows}, 2);
        for (int cell = 0; cell < rows * refStride; cell++) {
            Object foreign = refs[cell];
            refs[cell] = foreign == null ? null : translation.apply(foreign);
        }
    }

    /** Refuses what was read from a saved world, if a table of this kind cannot hold it. */
    protected void checkLoaded() {}

    final void setRows(int newRows) {
        if (newRows < rows && refStride > 0) {
            Arrays.fill(refs, newRows * refStride, rows * refStride, null);
        }
        rows = newRows;
    }

    /** One array at a time, so that the cache misses of scattered rows overlap. */
    private void copyRuns(Table source, int[] edges, int entries) {
        for (int i = 0; i < entries && intStride > 0; i += 2) {
            int at = edges[i] * intStride;
            System.arraycopy(source.ints, at, ints, at, edges[i + 1] * intStride - at);
        }
        for (int i = 0; i < entries && floatStride > 0; i += 2) {
            int at = edges[i] * floatStride;
            System.arraycopy(source.floats, at, floats, at, edges[i + 1] * floatStride - at);
        }
        for (int i = 0; i < entries && doubleStride > 0; i += 2) {
            int at = edges[i] * doubleStride;
            System.arraycopy(source.doubles, at, doubles, at, edges[i + 1] * doubleStride - at);
        }
        // References seldom change, and storing one costs the garbage collector far more than comparing it.
        for (int i = 0; i < entries && refStride > 0; i += 2) {
            for (int cell = edges[i] * refStride; cell < edges[i + 1] * refStride; cell++) {
                if (refs[cell] != source.refs[cell]) {
                    refs[cell] = source.refs[cell];
                }
            }
        }
    }
}
