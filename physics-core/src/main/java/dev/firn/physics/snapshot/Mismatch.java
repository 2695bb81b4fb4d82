package dev.firn.physics.snapshot;

import dev.firn.physics.snapshot.Layout.Column;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A field that has two values.
 *
 * @param subject what has the field, in words
 * @param body the id of the body that it concerns, or {@code NONE}
 */
public record Mismatch(String subject, int body, String field, String first, String second) {
    /** One that has no subject yet. */
    public static Mismatch of(String field, Object first, Object second) {
        return new Mismatch("", Table.NONE, field, first.toString(), second.toString());
    }

    /** Null if the values are equal. */
    public static @Nullable Mismatch between(String field, Object first, Object second) {
        return first.equals(second) ? null : of(field, first, second);
    }

    public static @Nullable Mismatch inRows(Table a, Table b, int row, List<Column> columns) {
        return inRows(a, row, b, row, columns);
    }

    /** The first of some columns whose bits differ between two rows, references aside. */
    public static @Nullable Mismatch inRows(Table a, int rowA, Table b, int rowB, List<Column> columns) {
        for (Column column : columns) {
            for (int cell = 0; cell < column.width() && column.type() != Layout.Type.REF; cell++) {
                if (!cell(a, rowA, column, cell).equals(cell(b, rowB, column, cell))) {
                    return of(column.name(), text(a, rowA, column), text(b, rowB, column));
                }
            }
        }
        return null;
    }

    public Mismatch in(String subject, int body) {
        return new Mismatch(subject, body, field, first, second);
    }

    private static String text(Table table, int row, Column column) {
        String cells = IntStream.range(0, column.width())
                .mapToObj(cell -> cell(table, row, column, cell).toString())
                .collect(Collectors.joining(", "));
        return column.width() == 1 ? cells : "(" + cells + ")";
    }

    private static Object cell(Table table, int row, Column column, int cell) {
        int offset = column.offset() + cell;
        if (column.type() == Layout.Type.INT) {
            return table.getInt(row, offset);
        }
        if (column.type() == Layout.Type.FLOAT) {
            return table.getFloat(row, offset);
        }
        return table.getDouble(row, offset);
    }
}
