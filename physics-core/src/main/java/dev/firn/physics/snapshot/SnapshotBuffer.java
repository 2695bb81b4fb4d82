package dev.firn.physics.snapshot;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A copy of the tables of one registry. */
public final class SnapshotBuffer {
    private final Registry source;
    private final Table[] copies;

    /** For each table, the last epoch at whose end it equalled its copy; at first 0, which is before any write. */
    private final long[] equalAt;

    public SnapshotBuffer(Registry source) {
        this.source = source;
        copies = new Table[source.tables.size()];
        equalAt = new long[copies.length];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = new Table(source.tables.get(i).layout);
        }
    }

    public boolean isOf(Registry registry) {
        return source == registry;
    }

    public void save() {
        for (int i = 0; i < copies.length; i++) {
            Table live = source.tables.get(i);
            live.saveTo(copies[i], equalAt[i]);
            equalAt[i] = live.endEpoch();
        }
    }

    public void restore() {
        for (int i = 0; i < copies.length; i++) {
            Table live = source.tables.get(i);
            live.restoreFrom(copies[i], equalAt[i]);
            equalAt[i] = live.endEpoch();
        }
    }

    /** Makes every table of another world equal to its copy, with its references translated. Snapshots of that world stay good. */
    public void copyTo(Registry target, UnaryOperator<Object> translation) {
        for (int i = 0; i < copies.length; i++) {
            target.tables.get(i).adopt(copies[i], translation);
        }
    }

    /** The copy of the table of that name. */
    public Table named(String name) {
        return copies[source.indexOf(name)];
    }

    /** The first table, row and column in which two images differ, references aside. */
    public Optional<Mismatch> firstDifference(SnapshotBuffer other) {
        for (int i = 0; i < copies.length; i++) {
            Table mine = copies[i];
            Table theirs = other.copies[i];
            String name = source.names.get(i);
            if (mine.rows() != theirs.rows()) {
                return Optional.of(
                        Mismatch.of("rows", mine.rows(), theirs.rows()).in(name, Table.NONE));
            }
            List<Layout.Column> columns = mine.columns();
            for (int row = 0; row < mine.rows(); row++) {
                Mismatch found = Mismatch.inRows(mine, row, theirs, row, columns);
                if (found != null) {
                    return Optional.of(found.in(name + " " + row, Table.NONE));
                }
            }
        }
        return Optional.empty();
    }
}
