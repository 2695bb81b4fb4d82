package dev.firn.physics.snapshot;

import dev.firn.physics.snapshot.Layout.Column;
import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;
import dev.firn.physics.support.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Writes a registry's tables by table and column name, and reads them into a new one. A reference is saved as a number. */
public final class SavedTables {
    private SavedTables() {}

    public static List<FieldWriter> write(Registry registry, ToIntFunction<Object> numberOf) {
        List<FieldWriter> records = new ArrayList<>();
        for (int i = 0; i < registry.tables.size(); i++) {
            Table table = registry.tables.get(i);
            FieldWriter columns = new FieldWriter();
            table.columns().forEach(column -> write(table, column, numberOf, columns));
            records.add(new FieldWriter()
                    .putText("name", registry.names.get(i))
                    .putInts("rows", table.rows())
                    .putRecords("columns", List.of(columns)));
        }
        return records;
    }

    /** For records of this simulation. A table that they lack came with a later release, and stays as a new world has it. */
    public static void read(Fields from, String field, Registry registry, IntFunction<Object> objectOf) {
        BitSet seen = new BitSet();
        from.forEach(field, record -> {
            String name = record.name("name");
            int index = registry.indexOf(name);
            within(name, () -> {
                if (seen.get(index)) {
                    throw new IllegalArgumentException("it is there twice");
                }
                seen.set(index);
                Table table = registry.tables.get(index);
                Fields columns = record.record("columns");
                refuseUnknown(columns, table);
                read(columns, record.integer("rows"), table, objectOf);
            });
        });
        for (int i = 0; i < registry.tables.size(); i++) {
            within(registry.names.get(i), registry.tables.get(i)::checkLoaded);
        }
    }

    private static void within(String table, Runnable reading) {
        try {
            reading.run();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("in the table \"" + table + "\", " + e.getMessage(), e);
        }
    }

    private static void write(Table table, Column column, ToIntFunction<Object> numberOf, FieldWriter out) {
        int cells = table.rows() * column.width();
        switch (column.type()) {
            case INT -> out.putInts(column.name(), gather(table, column, table.ints, new int[cells]));
            case FLOAT -> out.putFloats(column.name(), gather(table, column, table.floats, new float[cells]));
            case DOUBLE -> out.putDoubles(column.name(), gather(table, column, table.doubles, new double[cells]));
            case REF -> {
                int[] numbers = new int[cells];
                for (int row = 0; row < cells; row++) {
                    Object object = table.getRef(row, column.offset());
                    numbers[row] = object == null ? Table.NONE : numberOf.applyAsInt(object);
                }
                out.putInts(column.name(), numbers);
            }
        }
    }

    private static void refuseUnknown(Fields columns, Table table) {
        List<String> known = table.columns().stream().map(Column::name).collect(Collectors.toList());
        for (String name : columns.names()) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException("there is no column called \"" + name + "\"");
            }
        }
    }

    private static void read(Fields columns, int rows, Table table, IntFunction<Object> objectOf) {
        // A table that starts with one row holds loose values, and keeps just that one.
        Require.within("the number of rows", rows, table.rows(), table.rows() == 1 ? 1 : Integer.MAX_VALUE);
        // Checked before allocating, so that a forged count of rows cannot take more memory than the file's size.
        for (Column column : table.columns()) {
            if (columns.has(column.name()) || table.layout.valueInOlderSaves(column) == null) {
                int cellBytes = column.type() == Layout.Type.DOUBLE ? Double.BYTES : Integer.BYTES;
                Fields.requireCount(
                        column.name(), columns.sizeOf(column.name()) / cellBytes, (long) rows * column.width());
            }
        }
        table.reserve(rows);
        while (table.rows() < rows) {
            table.append();
        }
        for (Column column : table.columns()) {
            Double fallback = columns.has(column.name()) ? null : table.layout.valueInOlderSaves(column);
            if (fallback == null) {
                read(columns, table, column, objectOf);
            } else {
                fill(table, column, fallback);
            }
        }
    }

    private static void read(Fields columns, Table table, Column column, IntFunction<Object> objectOf) {
        switch (column.type()) {
            case INT -> scatter(table, column, columns.ints(column.name()), table.ints);
            case FLOAT -> scatter(table, column, columns.floats(column.name()), table.floats);
            case DOUBLE -> scatter(table, column, columns.doubles(column.name()), table.doubles);
            case REF -> {
                int[] numbers = columns.ints(column.name());
                for (int row = 0; row < numbers.length; row++) {
                    table.setRef(
                            row, column.offset(), numbers[row] == Table.NONE ? null : objectOf.apply(numbers[row]));
                }
            }
        }
    }

    private static void fill(Table table, Column column, double value) {
        int stride = table.layout.stride(column.type());
        for (int row = 0; row < table.rows(); row++) {
            int first = row * stride + column.offset();
            switch (column.type()) {
                case INT -> Arrays.fill(table.ints, first, first + column.width(), (int) value);
                case FLOAT -> Arrays.fill(table.floats, first, first + column.width(), (float) value);
                case DOUBLE -> Arrays.fill(table.doubles, first, first + column.width(), value);
                case REF -> table.setRef(row, column.offset(), null);
            }
        }
    }

    private static <A> A gather(Table table, Column column, A rows, A cells) {
        int stride = table.layout.stride(column.type());
        for (int row = 0; row < table.rows(); row++) {
            System.arraycopy(rows, row * stride + column.offset(), cells, row * column.width(), column.width());
        }
        return cells;
    }

    private static <A> void scatter(Table table, Column column, A cells, A rows) {
        int stride = table.layout.stride(column.type());
        for (int row = 0; row < table.rows(); row++) {
            System.arraycopy(cells, row * column.width(), rows, row * stride + column.offset(), column.width());
        }
    }
}
