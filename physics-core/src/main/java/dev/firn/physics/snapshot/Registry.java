package dev.firn.physics.snapshot;

import java.util.ArrayList;
import java.util.List;

/** Every table that shapes a world's future. A snapshot is a copy of exactly these, so it cannot forget one. */
public final class Registry {
    final List<Table> tables = new ArrayList<>();

    public <T extends Table> T add(T table) {
        tables.add(table);
        if (table instanceof Pool pool) {
            tables.add(pool.freeRows);
        }
        return table;
    }

    public IntList addList(String name) {
        return add(new IntList(name));
    }

    /** A table of one row, for a few loose values. */
    public Table addRow(Layout layout) {
        Table table = add(new Table(layout));
        table.append();
        return table;
    }
}
