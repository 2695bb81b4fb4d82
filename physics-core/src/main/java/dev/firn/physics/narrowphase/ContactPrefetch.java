package dev.firn.physics.narrowphase;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;

/**
 * Lists the contacts in a run of a list that need work, and prefetches their rows. Java has no prefetch
 * instruction, but a loop that only reads keeps many cache misses in flight. One for each worker.
 */
final class ContactPrefetch {
    private static final int FLOATS_IN_A_LINE = 16;

    /** The places in that list which were last listed. */
    final int[] places;

    final ManifoldRecycler recycler;

    /** Written so that the reads are not optimised away. */
    double sink;

    private final WorldState state;
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final PairScreen screen;

    private final int[] unseparated;
    private final int[] validities;
    private int unseparatedCount;
    private IntList list;

    ContactPrefetch(WorldState state, int longestRun) {
        this.state = state;
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        recycler = new ManifoldRecycler(state);
        screen = new PairScreen(state);
        places = new int[longestRun];
        unseparated = new int[longestRun];
        validities = new int[longestRun];
        list = contacts.awake;
    }

    /**
     * Begins a run: takes this tick's motion off each cached separation, and lists the pairs whose AABBs are due for a
     * test. Returns how many.
     */
    int listDueForAabbTest(int from, int to) {
        list = contacts.awake;
        int due = 0;
        int without = 0;
        for (int place = from; place < to; place++) {
            if (!contacts.separationCache.staysApart(place, state.motionBounds)) {
                unseparated[without++] = place;
            } else if (contacts.separationCache.age(place)) {
                places[due++] = place;
            }
        }
        unseparatedCount = without;
        prefetchBounds(due);
        return due;
    }

    /** Lists the pairs of the run that have neither a cached separation nor a valid manifold. Returns how many. */
    int listStale() {
        return listStale(false);
    }

    /** The same for a run of any list, within a tick, where no cached separation holds. */
    int listStaleWithinTick(IntList contactList, int from, int to) {
        list = contactList;
        unseparatedCount = to - from;
        for (int i = 0; i < unseparatedCount; i++) {
            unseparated[i] = from + i;
        }
        return listStale(true);
    }

    private int listStale(boolean withinTick) {
        int expired = listExpired();
        prefetchBodies(expired);
        if (withinTick) {
            prefetchSeparations(expired);
        }
        int near = keepNear(expired, withinTick);
        prefetchManifolds(near);
        int stale = keepStale(near, withinTick);
        prefetchBounds(stale);
        return stale;
    }

    private int listExpired() {
        // Its own loop, since the next one's places depend on what it reads.
        for (int i = 0; i < unseparatedCount; i++) {
            validities[i] = Float.floatToRawIntBits(contacts.getFloat(list.get(unseparated[i]), Contacts.VALIDITY));
        }
        int expired = 0;
        for (int i = 0; i < unseparatedCount; i++) {
            places[expired] = unseparated[i];
            // Without a branch: adds 1 unless the validity is positive.
            expired += (Math.max(validities[i], 0) - 1) >>> 31;
        }
        return expired;
    }

    private int keepNear(int count, boolean withinTick) {
        int near = 0;
        for (int i = 0; i < count; i++) {
            if (!screen.staysApart(contactAt(i), withinTick)
                    || (!withinTick && contacts.separationCache.age(places[i]))) {
                places[near++] = places[i];
            }
        }
        return near;
    }

    private int keepStale(int count, boolean withinTick) {
        int stale = 0;
        for (int i = 0; i < count; i++) {
            if ((withinTick && recycler.hasStalePose(contactAt(i))) || !recycler.renew(contactAt(i))) {
                places[stale++] = places[i];
            }
        }
        return stale;
    }

    private int contactAt(int index) {
        return list.get(places[index]);
    }

    private void prefetchSeparations(int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += contacts.separationCache.momentArm(
                    Math.max(0, contacts.getInt(contactAt(i), Contacts.AWAKE_PLACE)), 0);
        }
        sink = sum;
    }

    private void prefetchManifolds(int count) {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            int contact = contactAt(i);
            contacts.touch(contact);
            sum += contacts.getInt(contact, Contacts.POINT_IDS + 3);
            for (int column = 0; column < contacts.floatStride; column += FLOATS_IN_A_LINE) {
                sum += contacts.getFloat(contact, column);
            }
        }
        sink = sum;
    }

    private void prefetchBodies(int count) {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            sum += contacts.bodyA(contactAt(i)) + contacts.colliderB(contactAt(i));
        }
        for (int i = 0; i < count; i++) {
            sum += prefetchBody(contacts.bodyA(contactAt(i))) + prefetchBody(contacts.bodyB(contactAt(i)));
        }
        sink = sum;
    }

    private float prefetchBody(int body) {
        return bodies.getFloat(body, Bodies.ROTATION)
                + bodies.getFloat(body, Bodies.LOCAL_CENTER + 2)
                + (float) bodies.doubles[body * bodies.doubleStride + Bodies.CENTER]
                + bodies.getInt(body, Bodies.FLAGS);
    }

    private void prefetchBounds(int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += prefetchCollider(contacts.colliderA(contactAt(i)))
                    + prefetchCollider(contacts.colliderB(contactAt(i)));
        }
        sink = sum;
    }

    private double prefetchCollider(int collider) {
        int bounds = collider * colliders.doubleStride + Colliders.BOUNDS;
        return colliders.doubles[bounds]
                + colliders.doubles[bounds + 5]
                + colliders.getFloat(collider, Colliders.OFFSET)
                + colliders.getInt(collider, Colliders.FLAGS);
    }
}
