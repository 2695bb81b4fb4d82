package dev.firn.physics.snapshot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a {@link Table}. A table's class declares them once, as constants; each declaration returns the
 * column's offset within a row of its own primitive type. Saved worlds find a column by its name, so a name is unique in
 * its table, and never changes.
 */
public final class Layout {
    /** Which of a table's arrays holds a column. */
    public enum Type {
        INT,
        FLOAT,
        DOUBLE,
        REF
    }

    /** A run of {@code width} cells in each row. */
    public record Column(String name, Type type, int offset, int width) {}

    private final String name;
    private final List<Column> columns = new ArrayList<>();
    private final Map<String, Double> defaults = new TreeMap<>();

    public Layout(String name) {
        this.name = name;
    }

    public int ints(String column, int width) {
        return declare(column, Type.INT, width);
    }

    public int floats(String column, int width) {
        return declare(column, Type.FLOAT, width);
    }

    public int doubles(String column, int width) {
        return declare(column, Type.DOUBLE, width);
    }

    /** A reference that snapshots share: a handle, or something immutable. */
    public int ref(String column) {
        return declare(column, Type.REF, 1);
    }

    /**
     * For a column that is newer than some release of this same simulation: gives the value that it has in worlds saved without it, −1 for a null
     * reference. Returns the name, as in {@code LAYOUT.floats(LAYOUT.added("drag", 1), 3)}.
     */
    public String added(String column, double valueInOlderSaves) {
        defaults.put(column, valueInOlderSaves);
        return column;
    }

    private int declare(String column, Type type, int width) {
        if (columns.stream().anyMatch(other -> other.name().equals(column))) {
            throw new IllegalStateException(name + " already has a column called " + column);
        }
        int offset = stride(type);
        columns.add(new Column(column, type, offset, width));
        return offset;
    }

    String name() {
        return name;
    }

    List<Column> columns() {
        return Collections.unmodifiableList(columns);
    }

    int stride(Type type) {
        int cells = 0;
        for (Column column : columns) {
            cells += column.type() == type ? column.width() : 0;
        }
        return cells;
    }

    /** Roughly, and at least 1. */
    int rowBytes() {
        return Math.max(1, 4 * (stride(Type.INT) + stride(Type.FLOAT) + stride(Type.REF)) + 8 * stride(Type.DOUBLE));
    }

    @Nullable
    Double valueInOlderSaves(Column column) {
        return defaults.get(column.name());
    }
}
