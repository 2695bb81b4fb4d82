package dev.firn.physics;

import dev.firn.physics.state.Stopwatch;

/** The parts of a tick, in their order, for {@link World#stageNanos}. Together they are the whole of it. */
public enum TickStage {
    /** The broad phase looks for new pairs of parts whose AABBs overlap. */
    FIND_PAIRS(Stopwatch.FIND_PAIRS),
    /** The narrow phase finds the contact points of each pair, and wheels find the ground. */
    UPDATE_CONTACTS(Stopwatch.UPDATE_CONTACTS),
    /** Contacts that begin or end join or leave their islands, and wake them. */
    LINK(Stopwatch.LINK),
    /** Water adds its lift and drag. */
    WATER(Stopwatch.WATER),
    /** Bodies, contacts and joints are loaded into the solver. */
    PREPARE(Stopwatch.PREPARE),
    /** The substeps. */
    SOLVE(Stopwatch.SOLVE),
    /** Restitution, hit events, and the writing back of what the solver found. */
    STORE_RESULTS(Stopwatch.STORE_RESULTS),
    /** Continuous collision detection (CCD) stops fast bodies. */
    SWEEP(Stopwatch.SWEEP),
    /** The broad phase refits the AABBs of the bodies that moved. */
    UPDATE_BOUNDS(Stopwatch.UPDATE_BOUNDS),
    /** Sensors report, and overloaded joints break. */
    EVENTS(Stopwatch.EVENTS),
    /** Islands split, and those at rest fall asleep. */
    SLEEP(Stopwatch.SLEEP);

    final int index;

    TickStage(int index) {
        this.index = index;
    }
}
