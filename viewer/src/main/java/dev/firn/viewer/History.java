package dev.firn.viewer;

import dev.firn.viewer.show.Show;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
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
    private boolean touched;

    History(Show show) {
        this.show = show;
        limit = Math.max(LEAST, Math.min(MOST, BODY_BUDGET / (1 + show.world().bodyCount())));
        note();
    }

    /** Call it after each new tick. Snapshots of that tick and later ones belong to another future, and are dropped. */
    void note() {
        saved.tailMap(show.world().tick(), true).clear();
        saveIfDue();
    }

    /** The user has acted on the show in a way that it does not log, so a tick that is run again may differ. */
    void touch() {
        touched = true;
    }

    /** Goes to a tick, clamped to the show's start and end. In the past of a touched show, it goes on to the next snapshot. */
    void seek(long wanted) {
        long now = show.world().tick();
        long tick = Math.max(saved.firstKey(), wanted);
        if (touched) {
            if (now > saved.lastKey()) {
                save();
            }
            tick = Objects.requireNonNullElse(tick < now ? saved.floorKey(tick) : saved.ceilingKey(tick), tick);
        }
        Map.Entry<Long, Integer> nearest = saved.floorEntry(tick);
        if (tick < now || nearest.getKey() > now) {
            show.simulation().restore(nearest.getValue());
        }
        for (long left = tick - show.world().tick(); left > 0; left--) {
            show.repeatStep();
            saveIfDue();
        }
    }

    private void saveIfDue() {
        long tick = show.world().tick();
        if (saved.isEmpty() || (tick % spacing == 0 && !saved.containsKey(tick))) {
            save();
        }
    }

    private void save() {
        int slot = freeSlot();
        show.simulation().save(slot);
        saved.put(show.world().tick(), slot);
        if (saved.size() > limit) {
            spacing *= 2;
            saved.subMap(saved.firstKey(), false, saved.lastKey(), false)
                    .keySet()
                    .removeIf(kept -> kept % spacing != 0);
        }
    }

    private int freeSlot() {
        BitSet used = new BitSet();
        saved.values().forEach(used::set);
        return used.nextClearBit(0);
    }
}
