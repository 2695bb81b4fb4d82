package dev.firn.character.state;

import dev.firn.physics.Snapshot;
import dev.firn.physics.World;

/** A reusable snapshot of a world and its ledger together. Saving and restoring allocate only when something has come or gone. */
public final class Checkpoint {
    private final World world;
    private final Ledger ledger;
    private final Snapshot bodies = new Snapshot();
    private long[] values = {};
    private Contents contents;

    /** Holds the two as they are now. */
    public Checkpoint(World world, Ledger ledger) {
        this.world = world;
        this.ledger = ledger;
        contents = ledger.book.contents();
        save();
    }

    /** Overwrites it with the two as they are now. */
    public void save() {
        world.snapshot(bodies);
        contents = ledger.book.contents();
        values = contents.save(values);
    }

    /** Puts both back. Actors, ragdolls and animators that came since go, and those that went come back. It can be used again. */
    public void restore() {
        world.restore(bodies);
        ledger.book.restore(contents, values);
    }

    /** The world's tick count when it was saved. */
    public long tick() {
        return bodies.tick();
    }
}
