package dev.firn.physics.migration;

import dev.firn.physics.engine.Engine;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;

/**
 * Finds the contacts again. Of a stored contact it takes only which pair it was, and whether the pair touched, bore on each other
 * or slept. So a sleeper still wakes when its support goes, and each begin event gets one end.
 */
final class ContactMigration {
    private static final int STORED_LINKED = 1 << 1;
    private static final int STORED_TOUCHING = 1 << 2;
    private static final int STORED_FOLLOWER = 1 << 9;

    private final StoredWorld world;
    private final StoredTable stored;
    private final Engine engine;
    private final Contacts contacts;

    /** The sensor pairs that the next tick was to look at. */
    private final IntList pendingSensors = new IntList("pending sensor pair");

    ContactMigration(StoredWorld world, Engine engine) {
        this.world = world;
        this.engine = engine;
        contacts = engine.state.contacts;
        stored = world.table("contact");
    }

    void addAll(int[] colliderIds) {
        boolean[] free = new boolean[stored.rows()];
        for (int row : world.table("free rows of contact").entries()) {
            free[stored.checked(row)] = true;
        }
        for (int row = 0; row < stored.rows(); row++) {
            if (!free[row]) {
                add(row, colliderIds);
            }
        }
        engine.narrowPhase.updateContacts();
        engine.activity.link(engine.narrowPhase.changedContacts());
    }

    /** Call it after the sleepers are asleep: a sensor that was moved by hand may have left one. */
    void wakePendingSensors() {
        for (int i = 0; i < pendingSensors.size(); i++) {
            contacts.setAwake(pendingSensors.get(i), true);
        }
    }

    private void add(int row, int[] colliderIds) {
        int flags = stored.integer(row, "flags");
        boolean awake = stored.integer(row, "awake") != Table.NONE;
        // An awake pair that is apart is left for the next tick to find. Linking it now would wake a sleeper too soon.
        if ((flags & STORED_FOLLOWER) != 0 || (awake && (flags & (STORED_LINKED | STORED_TOUCHING)) == 0)) {
            return;
        }
        int a = colliderOf(row, "collider A", colliderIds);
        int b = colliderOf(row, "collider B", colliderIds);
        if (a == Table.NONE || b == Table.NONE || !isNewPairInOrder(a, b)) {
            throw new IllegalArgumentException("contact " + row + " is not of two parts that can meet");
        }
        int contact = engine.broadPhase.pairs.addPair(a, b);
        contacts.setFlag(contact, Contacts.TOUCHING, (flags & STORED_TOUCHING) != 0);
        if (contacts.is(contact, Contacts.SENSOR)) {
            if (awake) {
                pendingSensors.add(contact);
            }
        } else if ((flags & STORED_LINKED) != 0) {
            // Before its manifold is made, as a one-way platform holds on to what it already bears.
            engine.activity.link(contact);
        }
    }

    private int colliderOf(int row, String column, int[] colliderIds) {
        int collider = stored.integer(row, column);
        return collider >= 0 && collider < colliderIds.length ? colliderIds[collider] : Table.NONE;
    }

    private boolean isNewPairInOrder(int a, int b) {
        Bodies bodies = engine.state.bodies;
        Colliders colliders = engine.state.colliders;
        return bodies.is(colliders.body(a), Bodies.ENABLED)
                && bodies.is(colliders.body(b), Bodies.ENABLED)
                && engine.broadPhase.rules.admits(a, b)
                && !contacts.pairs.contains(a, b)
                && (colliders.isSensor(a) || (!colliders.isSensor(b) && bodies.isDynamic(colliders.body(b))));
    }
}
