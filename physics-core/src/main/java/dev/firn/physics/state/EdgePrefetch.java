package dev.firn.physics.state;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;

/**
 * Brings the contact lists of some bodies into the cache, for a caller who is about to walk them. A walk waits for memory at every link. This goes down
 * many lists abreast, so that their misses overlap. It changes no result. One for each thread.
 */
public final class EdgePrefetch {
    public static final int ABREAST = 64;

    /** Written so that the reads are not optimised away. */
    int sink;

    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final int[] edges = new int[ABREAST];

    public EdgePrefetch(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
    }

    /** For the first few of a run of a list of bodies. Returns the place after those. */
    public int fetch(IntList bodyList, int from, int to) {
        int end = Math.min(to, from + ABREAST);
        if (end - from < 2) {
            return end;
        }
        int count = 0;
        for (int i = from; i < end; i++) {
            edges[count] = bodies.getInt(bodyList.get(i), Bodies.FIRST_PAIRED_COLLIDER);
            count += countOf(edges[count]);
        }
        for (int i = 0; i < count; i++) {
            sink += colliders.getInt(edges[i], Colliders.NEXT_PAIRED);
            edges[i] = contacts.firstEdge(edges[i]);
        }
        while (count > 1) {
            count = advance(count);
        }
        return end;
    }

    /** Without a branch, since a wrong guess would wait for the miss. */
    private int advance(int count) {
        int left = 0;
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += contacts.getInt(Contacts.contactOf(edges[i]), Contacts.FLAGS);
            edges[i] = contacts.nextEdge(edges[i]);
        }
        for (int i = 0; i < count; i++) {
            edges[left] = edges[i];
            left += countOf(edges[i]);
        }
        sink = sum;
        return left;
    }

    /** Zero for {@link Table#NONE}, and otherwise one. */
    private static int countOf(int row) {
        return ~row >>> (Integer.SIZE - 1);
    }
}
