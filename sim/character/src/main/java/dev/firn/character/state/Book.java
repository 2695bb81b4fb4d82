package dev.firn.character.state;

import dev.firn.physics.Fingerprints;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What all the pages of a {@link Ledger} share: the list of its entries, and which of them each save had. */
final class Book {
    private static final long NEGATIVE_ZERO = Long.MIN_VALUE;

    /** In the order that they were made. Those that have gone are swept out lazily. */
    private final List<LedgerEntry> entries = new ArrayList<>();

    private int gone;
    private @Nullable Contents contents;

    private final KnownSaves saves = new KnownSaves();
    private long[] scratch = {};

    /** What is making entries now, and how many it has made. */
    Origin origin = new Origin("", 0);

    int made;

    LedgerEntry add(Object content, Ledger page) {
        LedgerEntry entry = new LedgerEntry(content, page, origin, made++);
        attach(entry);
        return entry;
    }

    void remove(LedgerEntry entry) {
        if (entry.content instanceof Ledger page) {
            page.entries.forEach(this::remove);
            page.entries.clear();
        } else if (entry.content instanceof LedgerEntry.Member<?> member) {
            member.leave();
        }
        entry.present = false;
        contents = null;
        if (++gone > entries.size() / 2) {
            sweep();
        }
    }

    Contents contents() {
        if (contents == null) {
            sweep();
            contents = new Contents(entries);
        }
        return contents;
    }

    long[] save(long[] buffer) {
        return saves.save(contents(), buffer);
    }

    /** The entries that a save is of. */
    Contents contentsOf(long[] saved) {
        Contents known = saves.contentsOf(saved);
        if (known != null && known.fits(saved)) {
            return known;
        }
        // Version 0.1 wrote the values alone.
        Contents found = contents().fits(saved) ? contents() : contents().startThatFits(saved);
        if (found == null && saved.length != contents().size) {
            throw new IllegalArgumentException(
                    "saved must be of this ledger's " + contents().size + " values, or of those that it had before"
                            + " its last were added, but has " + saved.length + " of another kind");
        }
        return found == null ? contents() : found;
    }

    void restore(Contents wanted, long[] saved) {
        become(wanted);
        wanted.restore(saved);
    }

    /** Takes these entries in place of its own, and leaves their values. */
    private void become(Contents wanted) {
        if (wanted != contents) {
            for (LedgerEntry entry : entries) {
                entry.present = false;
                entry.page.entries.clear();
                if (entry.content instanceof LedgerEntry.Member<?> member) {
                    member.roll().empty();
                }
            }
            entries.clear();
            gone = 0;
            wanted.entries.forEach(this::attach);
            contents = wanted;
        }
    }

    long mixInto(long fingerprint) {
        scratch = contents().save(scratch);
        long mixed = fingerprint;
        for (int i = 0; i < scratch.length - 1; i++) {
            // As in a world's fingerprint, the sign of a zero does not count.
            mixed = Fingerprints.mix(mixed, scratch[i] == NEGATIVE_ZERO ? 0 : scratch[i]);
        }
        return mixed;
    }

    private void attach(LedgerEntry entry) {
        entries.add(entry);
        entry.page.entries.add(entry);
        entry.present = true;
        if (entry.content instanceof LedgerEntry.Member<?> member) {
            member.join();
        }
        contents = null;
    }

    private void sweep() {
        entries.removeIf(entry -> !entry.present);
        gone = 0;
    }
}
