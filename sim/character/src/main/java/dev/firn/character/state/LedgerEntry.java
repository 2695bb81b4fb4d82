package dev.firn.character.state;

import dev.firn.physics.Body;
import dev.firn.physics.Fingerprints;
import dev.firn.physics.Part;
import dev.firn.physics.math.Vec3;
import java.util.List;

/**
 * One thing that a {@link Ledger} has handed out or been told of: a value, a page, a member of a roll, or a handle that it keeps. It is the same object
 * for as long as any save holds it.
 */
final class LedgerEntry {
    /** The object that a {@link Roll} lists. */
    record Member<T>(Roll<T> roll, T object) {
        void join() {
            roll.insert(object);
        }

        void leave() {
            roll.delete(object);
        }
    }

    /** A body, with the parts that it had when it was kept. */
    record KeptBody(Body body, List<Part> parts) {}

    final Object content;
    final Ledger page;

    /** What made it, and how many entries that had made before. A saved game names it by the two. */
    final Origin origin;

    final int ordinal;

    /** Whether the ledger has it now. */
    boolean present;

    LedgerEntry(Object content, Ledger page, Origin origin, int ordinal) {
        this.content = content;
        this.page = page;
        this.origin = origin;
        this.ordinal = ordinal;
    }

    /** How many longs it saves. */
    int width() {
        if (content instanceof double[] array) {
            return array.length;
        }
        return content instanceof Vec3
                ? 3
                : content instanceof Count || content instanceof Real || content instanceof Dice ? 1 : 0;
    }

    /** Folds in what a save must agree on to fit it. */
    long mixShapeInto(long hash) {
        int kind = content instanceof Count
                ? 1
                : content instanceof Real ? 2 : content instanceof Dice ? 3 : content instanceof Vec3 ? 4 : 0;
        return Fingerprints.mix(hash, 8L * width() + kind);
    }
}
