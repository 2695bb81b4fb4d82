package dev.firn.viewer;

import dev.firn.viewer.show.Show;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/** Snapshots of a show's past, spaced more widely as it grows longer so that their number stays bounded. */
final class History {
    /** The snapshots together hold about this many bodies at most. */
    private static final int BODY_BUDGET = 60_000;

    private static final int MOST = 128;
    private static final int LEAST = 4;

    private final Show show;

    /** The simulation's slot for each saved tick. */
    private final TreeMap<Long, Integer> saved = new TreeMap<>();

    private final int limit;
    private long spacing = 30;

    History(Show show) {
        this.show = show;
        limit = Math.max(LEAST, Math.min(MOST, BODY_BUDGET / (1 + show.world().bodyCount())));
        note();
    }

    /** Call it after each new tick. Snapshots of that tick and later ones belong to another future, and are dropped. */
    void note() {
        long tick = show.world().tick();
        saved.tailMap(tick, true).clear();
        if (saved.isEmpty() || tick % spacing == 0) {
            int slot = freeSlot();
            show.simulation().save(slot);
            saved.put(tick, slot);
        }
        if (saved.size() > limit) {
            spacing *= 2;
            saved.tailMap(saved.firstKey(), false).keySet().removeIf(kept -> kept % spacing != 0);
        }
    }

    /** Goes to a tick, clamped to the show's start and end. */
    void seek(long wanted) {
        long tick = Math.max(saved.firstKey(), wanted);
        Map.Entry<Long, Integer> nearest = saved.floorEntry(tick);
        if (tick < show.world().tick() || nearest.getKey() > show.world().tick()) {
            show.simulation().restore(nearest.getValue());
        }
        for (long left = tick - show.world().tick(); left > 0; left--) {
            show.repeatStep();
        }
    }

    private int freeSlot() {
        BitSet used = new BitSet();
        saved.values().forEach(used::set);
        return used.nextClearBit(0);
    }
}
