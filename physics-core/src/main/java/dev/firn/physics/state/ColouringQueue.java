package dev.firn.physics.state;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.support.Hash;
import java.util.Arrays;

/**
 * Colours new contacts in a shuffled order. In the order of their bodies, a regular stack gets a regular pattern, in which every left contact is solved
 * before its right one. What each sweep leaves over then adds up, and the stack leans or spreads. Scratch.
 */
public final class ColouringQueue {
    private final ConstraintGraph graph;
    private final Bodies bodies;
    private final Contacts contacts;
    private final IntList queue = new IntList("contact to colour");
    private final IntList lots = new IntList("lot of a contact");
    private final IntList turns = new IntList("turn of a contact");
    private final KeySort byLot = new KeySort(lots::get);

    /** By island: how many of its contacts have drawn a lot. It is zero between calls. */
    private int[] drawn = {};

    public ColouringQueue(WorldState state) {
        graph = state.constraintGraph;
        bodies = state.bodies;
        contacts = state.contacts;
    }

    public void reserve(int bodyCount, int contactCount) {
        queue.reserve(contactCount);
        lots.reserve(contactCount);
        turns.reserve(contactCount);
        byLot.reserve(contactCount);
        reserveIslands(bodyCount);
    }

    public void add(int contact) {
        turns.add(queue.add(contact));
    }

    /** Each colour lists them in the order that they came, which is kinder to the cache. */
    public void colourAll() {
        drawLots();
        byLot.sort(turns);
        for (int i = 0; i < turns.size(); i++) {
            graph.claimColour(queue.get(turns.get(i)));
        }
        for (int i = 0; i < queue.size(); i++) {
            graph.enrol(queue.get(i));
            drawn[islandOf(queue.get(i))] = 0;
        }
        queue.resize(0);
        lots.resize(0);
        turns.resize(0);
    }

    /** A lot is the hash of a contact's place among its island's new ones. Ids would not do, since a distant body changes them. */
    private void drawLots() {
        for (int i = 0; i < queue.size(); i++) {
            int island = islandOf(queue.get(i));
            reserveIslands(island + 1);
            lots.add((int) Hash.mix(0, drawn[island]++));
        }
    }

    private void reserveIslands(int count) {
        if (drawn.length < count) {
            drawn = Arrays.copyOf(drawn, 2 * count);
        }
    }

    private int islandOf(int contact) {
        return bodies.getInt(contacts.bodyB(contact), Bodies.ISLAND);
    }
}
