package dev.firn.physics.snapshot;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A copy of the tables of one registry. */
public final class Image {
    private final Registry source;
    private final Table[] copies;

    public Image(Registry source) {
        this.source = source;
        copies = new Table[source.tables.size()];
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
            copies[i].copyFrom(live);
            live.beginEpoch();
        }
    }

    public void restore() {
        for (int i = 0; i < copies.length; i++) {
            Table live = source.tables.get(i);
            live.copyFrom(copies[i]);
            live.beginEpoch();
        }
    }

    /** Names the first table, row and column in which two images differ, references aside. */
    public Optional<String> firstDifference(Image other) {
        for (int i = 0; i < copies.length; i++) {
            Optional<String> difference = firstDifference(copies[i], other.copies[i]);
            if (difference.isPresent()) {
                return difference;
            }
        }
        return Optional.empty();
    }

    private static Optional<String> firstDifference(Table a, Table b) {
        Layout layout = a.layout;
        if (a.rows() != b.rows()) {
            return Optional.of(layout.name() + ": " + a.rows() + " rows against " + b.rows());
        }
        int ints = a.rows() * a.intStride;
        int floats = a.rows() * a.floatStride;
        int doubles = a.rows() * a.doubleStride;
        return describe(layout, layout.intColumns(), Arrays.mismatch(a.ints, 0, ints, b.ints, 0, ints))
                .or(() -> describe(
                        layout, layout.floatColumns(), Arrays.mismatch(a.floats, 0, floats, b.floats, 0, floats)))
                .or(() -> describe(
                        layout, layout.doubleColumns(), Arrays.mismatch(a.doubles, 0, doubles, b.doubles, 0, doubles)));
    }

    private static Optional<String> describe(Layout layout, List<String> columns, int cell) {
        return cell < 0
                ? Optional.empty()
                : Optional.of(layout.name() + " " + cell / columns.size() + ": " + columns.get(cell % columns.size()));
    }
}
