package dev.firn.physics.narrowphase;

import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;

/**
 * Picks out the contacts of a run of the awake list that need work, and draws their rows into the cache. Java cannot prefetch,
 * but a loop that does nothing but read keeps many misses in flight. One for each worker.
 */
final class ContactPrefetch {
    /** A pair that has leeway is asked once in this many ticks whether its bounds still overlap. */
    private static final int PARTING_PERIOD = 8;

    private static final int FLOATS_IN_A_LINE = 16;

    /** What was last listed. */
    final int[] places;

    final Recycler recycler;

    /** Written so that the reads are not optimised away. */
    double drawn;

    private final WorldState state;
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;

    private final int[] withoutLeeway;
    private int countWithoutLeeway;

    ContactPrefetch(WorldState state, int longestRun) {
        this.state = state;
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        recycler = new Recycler(state);
        places = new int[longestRun];
        withoutLeeway = new int[longestRun];
    }

    /** Begins a run by spending its leeways. Returns how many places it listed. */
    int listDueForParting(int from, int to) {
        int tick = (int) state.tick();
        int due = 0;
        int without = 0;
        for (int place = from; place < to; place++) {
            if (!contacts.separationCache.staysApart(place, state.motionBounds)) {
                withoutLeeway[without++] = place;
            } else if ((place + tick) % PARTING_PERIOD == 0) {
                places[due++] = place;
            }
        }
        countWithoutLeeway = without;
        drawBounds(due);
        return due;
    }

    /** Lists the rest of the run, less those whose manifolds are still good. Returns how many that is. */
    int listStale() {
        int worn = 0;
        for (int i = 0; i < countWithoutLeeway; i++) {
            places[worn] = withoutLeeway[i];
            // Counts on unless the life is positive, and without a branch.
            worn += (Math.max(Float.floatToRawIntBits(contacts.getFloat(contactAt(worn), Contacts.VALIDITY)), 0) - 1)
                    >>> 31;
        }
        drawPairs(worn);
        int stale = 0;
        for (int i = 0; i < worn; i++) {
            if (!recycler.renew(contactAt(i))) {
                places[stale++] = places[i];
            }
        }
        drawBounds(stale);
        return stale;
    }

    private int contactAt(int index) {
        return contacts.awake.get(places[index]);
    }

    private void drawPairs(int count) {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            int contact = contactAt(i);
            contacts.touch(contact);
            sum += contacts.getInt(contact, Contacts.FLAGS) + contacts.getInt(contact, Contacts.POINT_IDS + 3);
            for (int column = 0; column < contacts.floatStride; column += FLOATS_IN_A_LINE) {
                sum += contacts.getFloat(contact, column);
            }
        }
        for (int i = 0; i < count; i++) {
            sum += drawBody(contacts.bodyA(contactAt(i))) + drawBody(contacts.bodyB(contactAt(i)));
        }
        drawn = sum;
    }

    private float drawBody(int body) {
        return bodies.getFloat(body, Bodies.ROTATION)
                + bodies.getFloat(body, Bodies.LOCAL_CENTER + 2)
                + (float) bodies.doubles[body * bodies.doubleStride + Bodies.CENTER]
                + bodies.getInt(body, Bodies.FLAGS);
    }

    private void drawBounds(int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += drawCollider(contacts.colliderA(contactAt(i))) + drawCollider(contacts.colliderB(contactAt(i)));
        }
        drawn = sum;
    }

    private double drawCollider(int collider) {
        int bounds = collider * colliders.doubleStride + Colliders.BOUNDS;
        return colliders.doubles[bounds]
                + colliders.doubles[bounds + 5]
                + colliders.getFloat(collider, Colliders.OFFSET)
                + colliders.getInt(collider, Colliders.FLAGS);
    }
}
