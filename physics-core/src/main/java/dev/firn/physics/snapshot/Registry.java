package dev.firn.physics.snapshot;

import java.util.ArrayList;
import java.util.List;

/**
 * Every table that shapes a world's future. A snapshot is a copy of exactly these, so it cannot forget one. Saved worlds
 * find a table by its name, so a name is unique, and never changes.
 */
public final class Registry {
    final List<Table> tables;
    final List<String> names;
    private final String prefix;

    public Registry() {
        this(new ArrayList<>(), new ArrayList<>(), "");
    }

    private Registry(List<Table> tables, List<String> names, String prefix) {
        this.tables = tables;
        this.names = names;
        this.prefix = prefix;
    }

    public <T extends Table> T add(T table) {
        String name = prefix + table.layout.name();
        if (names.contains(name)) {
            throw new IllegalStateException("there is already a table called " + name);
        }
        tables.add(table);
        names.add(name);
        if (table instanceof Pool pool) {
            add(pool.freeRows);
        }
        if (table instanceof HandlePool pool) {
            add(pool.generations);
        }
        return table;
    }

    /** For one of several tables of a kind: the names of what is added through the result start with the label. */
    public Registry labelled(String label) {
        return new Registry(tables, names, prefix + label + ": ");
    }

    public IntList addList(String name) {
        return add(new StampedList(name));
    }

    /** A table of one row, for a few loose values. */
    public Table addRow(Layout layout) {
        Table table = add(new Table(layout));
        table.append();
        return table;
    }

    int indexOf(String name) {
        int index = names.indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException("there is no table called \"" + name + "\"");
        }
        return index;
    }
}
