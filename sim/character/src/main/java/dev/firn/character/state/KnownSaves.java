package dev.firn.character.state;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which entries each array of saved values is of. Only this keeps what has been removed, so that is freed once the last array that has it is. */
final class KnownSaves {
    private static final class Save extends WeakReference<long[]> {
        private Contents contents;

        private Save(long[] values, Contents contents) {
            super(values);
            this.contents = contents;
        }
    }

    /** The newest are last, and are searched first. */
    private final List<Save> saves = new ArrayList<>();

    private int sweepAt;

    /** Saves to the buffer, or to a new array if that is the wrong size, and returns the array. */
    long[] save(Contents contents, long[] buffer) {
        boolean used = buffer.length > 0 && buffer[buffer.length - 1] != 0;
        long[] values = contents.save(buffer);
        Save known = used && values == buffer ? find(values) : null;
        if (known != null) {
            known.contents = contents;
        } else {
            if (saves.size() >= sweepAt) {
                saves.removeIf(save -> save.get() == null);
                sweepAt = 2 * saves.size();
            }
            saves.add(new Save(values, contents));
        }
        return values;
    }

    /** For that very array, and not a copy. */
    @Nullable
    Contents contentsOf(long[] values) {
        Save known = find(values);
        return known == null ? null : known.contents;
    }

    private @Nullable Save find(long[] values) {
        for (int i = saves.size() - 1; i >= 0; i--) {
            if (saves.get(i).get() == values) {
                return saves.get(i);
            }
        }
        return null;
    }
}
