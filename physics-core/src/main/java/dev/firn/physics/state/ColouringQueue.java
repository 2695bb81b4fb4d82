package dev.firn.physics.state;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.support.Hash;

/**
 * Colours new contacts in a shuffled order. In the order of their bodies, a regular stack gets a regular pattern, in which every left contact is solved
 * before its right one. What each sweep leaves over then adds up, and the stack leans. Scratch.
 */
public final class ColouringQueue {
    private final ConstraintGraph graph;
    private final IntList contacts = new IntList("contact to colour");
    private final IntList lots = new IntList("lot of a contact");
    private final IntList turns = new IntList("turn of a contact");
    private final KeySort byLot = new KeySort(lots::get);

    public ColouringQueue(ConstraintGraph graph) {
        this.graph = graph;
    }

    public void reserve(int contactCount) {
        contacts.reserve(contactCount);
        lots.reserve(contactCount);
        turns.reserve(contactCount);
        byLot.reserve(contactCount);
    }

    /** The two counts draw its lot. Ids would not do, since a distant body changes them. */
    public void add(int contact, int bodiesOfIsland, int constraintsOfBody) {
        turns.add(contacts.add(contact));
        lots.add((int) Hash.mix(bodiesOfIsland, (long) constraintsOfBody << Integer.SIZE));
    }

    /** Each colour lists them in the order that they came, which is kinder to the cache. */
    public void colourAll() {
        byLot.sort(turns);
        for (int i = 0; i < turns.size(); i++) {
            graph.claimColour(contacts.get(turns.get(i)));
        }
        for (int i = 0; i < contacts.size(); i++) {
            graph.enrol(contacts.get(i));
        }
        contacts.resize(0);
        lots.resize(0);
        turns.resize(0);
    }
}
