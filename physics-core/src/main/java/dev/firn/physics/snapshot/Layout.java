package dev.firn.physics.snapshot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The columns of a {@link Table}. A table's class declares them once, as constants; each declaration returns the
 * column's offset within a row of its own primitive type.
 */
public final class Layout {
    private final String name;
    private final List<String> intColumns = new ArrayList<>();
    private final List<String> floatColumns = new ArrayList<>();
    private final List<String> doubleColumns = new ArrayList<>();
    private final List<String> refColumns = new ArrayList<>();

    public Layout(String name) {
        this.name = name;
    }

    public int ints(String column, int width) {
        return declare(intColumns, column, width);
    }

    public int floats(String column, int width) {
        return declare(floatColumns, column, width);
    }

    public int doubles(String column, int width) {
        return declare(doubleColumns, column, width);
    }

    /** A reference that snapshots share: a handle, or something immutable. */
    public int ref(String column) {
        return declare(refColumns, column, 1);
    }

    private static int declare(List<String> columns, String column, int width) {
        int offset = columns.size();
        columns.addAll(Collections.nCopies(width, column));
        return offset;
    }

    String name() {
        return name;
    }

    List<String> intColumns() {
        return intColumns;
    }

    List<String> floatColumns() {
        return floatColumns;
    }

    List<String> doubleColumns() {
        return doubleColumns;
    }

    List<String> refColumns() {
        return refColumns;
    }
}
