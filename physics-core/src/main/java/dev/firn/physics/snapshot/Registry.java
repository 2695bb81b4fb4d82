package dev.firn.physics.snapshot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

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

    /** Adds one of several tables of a kind. Its name, and those of the tables that it adds, start with the label. */
    public <T extends Table> T add(String label, Function<Registry, T> maker) {
        Registry labelled = new Registry(tables, names, prefix + label + ": ");
        return labelled.add(maker.apply(labelled));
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

    /** Makes every table equal to that of another world. Snapshots of this one stay good. */
    public void adopt(Registry source, UnaryOperator<Object> translation) {
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i).adopt(source.tables.get(i), translation);
        }
    }

    int indexOf(String name) {
        int index = names.indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException("there is no table called \"" + name + "\"");
        }
        return index;
    }
}
