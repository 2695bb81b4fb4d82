package dev.firn.physics.solver;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Kicks;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Before each substep is solved, throws back the elastic contacts that would strike in it. A rebound can make others strike, and those
 * follow in turn, so a blow runs down a row of balls (Smith and others, "Reflections on simultaneous impact", 2012).
 */
final class Rebounds {
    private final Bodies bodies;
    private final Contacts contacts;
    private final Kicks kicks;
    private final SolverBodies packed;
    private final StepControl control;
    private final Restitution restitution;
    private final ReboundGroup group;
    private final ReboundLog log;
    private final Reflection reflection;

    /** The contacts that struck at the start of the substep, and then those that a rebound turned toward a strike. */
    final IntList queue = new IntList("contact that strikes");

    /** By contact: how often it has been queued by a rebound in this substep. */
    private byte[] turns = {};

    private final IntList moved = new IntList("body that rebounded");

    Rebounds(WorldState state, SolverBodies packed, JointPasses jointPasses, StepControl control) {
        bodies = state.bodies;
        contacts = state.contacts;
        kicks = state.times.kicks;
        this.packed = packed;
        this.control = control;
        restitution = new Restitution(state, packed);
        group = new ReboundGroup(state, packed, restitution);
        log = new ReboundLog(state, control, jointPasses);
        reflection = new Reflection(state, packed, jointPasses, control, group, log);
    }

    void reserve(int bodyCount, int contactCount) {
        group.reserve(bodyCount);
        log.reserve(contactCount);
        if (turns.length < contactCount) {
            turns = Arrays.copyOf(turns, 2 * contactCount);
            queue.reserve(contactCount);
            moved.reserve(bodyCount);
        }
    }

    /** Forgets what a step that threw had logged. */
    void beginStep() {
        log.clear();
        moved.resize(0);
    }

    /** Empties the {@link #queue}. The velocities must hold the substep's forces. */
    void run() {
        reserve(bodies.awake.size(), contacts.rows());
        contacts.sortByPair(queue);
        for (int i = 0; i < queue.size(); i++) {
            if (restitution.isStruck(queue.get(i))) {
                group.gather(queue.get(i));
                reflection.solve();
                for (int place = 0; place < group.members.size(); place++) {
                    queueStruckContactsOf(moved.get(moved.add(group.members.get(place))));
                }
            }
        }
        while (!queue.isEmpty()) {
            turns[queue.pop()] = 0;
        }
    }

    /** Once the positions are integrated. */
    void shiftBodies() {
        packed.shifts.apply();
    }

    /** Once the constraints are stored. Adds the contacts that rebounded to {@code changed}. */
    void store(IntList changed) {
        log.store(changed);
        while (!moved.isEmpty()) {
            int body = moved.pop();
            contacts.invalidateManifolds(body);
            if (control.isRejected(body)) {
                kicks.forget(bodies.getInt(body, Bodies.AWAKE_PLACE));
            }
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
                queue.add(contact);
            }
        }
    }
}
