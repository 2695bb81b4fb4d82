package dev.firn.physics.migration;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.stream.Fields;
import dev.firn.physics.support.Require;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One table of a saved world, read by column name. A column that nobody asks for is never decoded. */
final class StoredTable {
    private final String name;
    private final int rows;
    private final Fields columns;
    private final Map<String, int[]> ints = new TreeMap<>();
    private final Map<String, float[]> floats = new TreeMap<>();
    private final Map<String, double[]> doubles = new TreeMap<>();

    StoredTable(String name, Fields record) {
        this.name = name;
        columns = record.record("columns");
        int longest = columns.names().stream().mapToInt(columns::sizeOf).max().orElse(0);
        rows = Require.within("the number of rows of \"" + name + "\"", record.integer("rows"), 0, longest);
    }

    boolean has(String column) {
        return columns.has(column);
    }

    int rows() {
        return rows;
    }

    /** The entries of a table that is a list. */
    int[] entries() {
        return intColumn("entry", 1);
    }

    int integer(int row, String column) {
        return integer(row, column, 1, 0);
    }

    int integer(int row, String column, int width, int index) {
        return intColumn(column, width)[checked(row) * width + index];
    }

    /** What a stored number stands for, given the meanings of 0, 1, 2 and so on. */
    int decoded(int row, String column, List<Integer> meanings) {
        return meanings.get(Require.within(column, integer(row, column), 0, meanings.size() - 1));
    }

    float number(int row, String column) {
        return floatColumn(column, 1)[checked(row)];
    }

    float[] numbers(int row, String column, int width) {
        float[] values = new float[width];
        System.arraycopy(floatColumn(column, width), checked(row) * width, values, 0, width);
        return values;
    }

    double[] preciseNumbers(int row, String column, int width) {
        double[] cells = doubles.computeIfAbsent(column, columns::doubles);
        Fields.requireCount(column, cells.length, (long) rows * width);
        double[] values = new double[width];
        System.arraycopy(cells, checked(row) * width, values, 0, width);
        return values;
    }

    Vec3 vector(int row, String column) {
        return new Vec3().load(numbers(row, column, 3), 0);
    }

    Vec3 point(int row, String column) {
        return new Vec3().load(preciseNumbers(row, column, 3), 0);
    }

    Quat rotation(int row, String column) {
        return new Quat().load(numbers(row, column, 4), 0);
    }

    /** Copies a run of floats that means today what it meant then. */
    void copyFloats(int row, String column, int width, Table target, int targetRow, int targetColumn) {
        float[] values = numbers(row, column, width);
        for (int i = 0; i < width; i++) {
            target.setFloat(targetRow, targetColumn + i, values[i]);
        }
    }

    /** The rows of a linked list. {@code taken} has the rows of the lists that were walked before, as a row is in only one. */
    List<Integer> chain(int first, String nextColumn, BitSet taken) {
        List<Integer> chain = new ArrayList<>();
        for (int row = first; row != Table.NONE; row = integer(row, nextColumn)) {
            if (taken.get(checked(row))) {
                throw new IllegalArgumentException(name + " " + row + " is listed twice");
            }
            taken.set(row);
            chain.add(row);
        }
        return chain;
    }

    private int[] intColumn(String column, int width) {
        int[] cells = ints.computeIfAbsent(column, columns::ints);
        Fields.requireCount(column, cells.length, (long) rows * width);
        return cells;
    }

    private float[] floatColumn(String column, int width) {
        float[] cells = floats.computeIfAbsent(column, columns::floats);
        Fields.requireCount(column, cells.length, (long) rows * width);
        return cells;
    }

    int checked(int row) {
        if (row < 0 || row >= rows) {
            throw new IllegalArgumentException("the table \"" + name + "\" has no row " + row);
        }
        return row;
    }
}
