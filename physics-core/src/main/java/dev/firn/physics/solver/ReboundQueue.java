package dev.firn.physics.solver;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Before a substep is solved, throws back the elastic contacts that would strike in it. A rebound can make others strike, and those
 * follow in turn, so a blow runs down a row of balls (Smith and others, "Reflections on simultaneous impact", 2012). One for each worker.
 */
final class ReboundQueue {
    final ReboundLog log = new ReboundLog();

    /** The contacts that struck at the start of the substep, and then those that a rebound turned toward a strike. */
    final IntList struck = new IntList("contact that strikes");

    private final Contacts contacts;
    private final SolverBodies packed;
    private final Restitution restitution;
    private final ReboundGroup group;
    private final Reflection reflection;
    private final KeySort byPair;
    private final IntList moved = new IntList("body that rebounded");

    /** By contact: how often it has been queued by a rebound in this substep. */
    private byte[] turns = {};

    ReboundQueue(WorldState state, SolverBodies packed, JointPasses jointPasses, StepControl control) {
        contacts = state.contacts;
        this.packed = packed;
        byPair = new KeySort(contacts::pairKey);
        restitution = new Restitution(state, packed);
        group = new ReboundGroup(state, packed, restitution);
        reflection = new Reflection(state, packed, jointPasses.newReboundRows(), control, group, log);
    }

    void reserve(int bodyCount, int contactCount) {
        group.reserve(bodyCount);
        if (turns.length < contactCount) {
            turns = Arrays.copyOf(turns, 2 * contactCount);
            struck.reserve(contactCount);
            moved.reserve(bodyCount);
            log.reserve(bodyCount);
        }
    }

    /** Forgets what a step that threw has left. */
    void beginStep() {
        log.clear();
        moved.resize(0);
    }

    /** Empties the list of {@link #struck} contacts. The velocities must hold the substep's forces. */
    void run(int substep) {
        restitution.beginSubstep(substep);
        byPair.sort(struck);
        for (int i = 0; i < struck.size(); i++) {
            if (restitution.isStruck(struck.get(i))) {
                group.gather(struck.get(i));
                reflection.solve(substep);
                for (int place = 0; place < group.members.size(); place++) {
                    queueStruckContactsOf(moved.get(moved.add(group.members.get(place))));
                }
            }
        }
        while (!struck.isEmpty()) {
            turns[struck.pop()] = 0;
        }
    }

    /** Once the positions are integrated. */
    void shiftBodies() {
        while (!moved.isEmpty()) {
            packed.shifts.apply(packed.rowOfBody(moved.pop()));
        }
    }

    private void queueStruckContactsOf(int body) {
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            int contact = Contacts.contactOf(edge);
            if (contacts.is(contact, Contacts.ELASTIC)
                    && contacts.getInt(contact, Contacts.COLOUR) != Table.NONE
                    && turns[contact] < Tolerances.MAX_REBOUND_TURNS
                    && restitution.isStruck(contact)) {
                turns[contact]++;
                struck.add(contact);
            }
        }
    }
}
