package dev.firn.physics.solver;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/** The bodies that a rebound is passed on through, breadth first, with the joints and the loaded contacts among them. Scratch. */
final class ReboundGroup {
    final IntList members = new IntList("body of a rebound");
    final IntList memberContacts = new IntList("contact of a rebound");
    final IntList memberJoints = new IntList("joint of a rebound");

    private final Bodies bodies;
    private final Contacts contacts;
    private final Joints joints;
    private final SolverBodies packed;
    private final Step step;

    /** By place in the awake list: a body's place among the members, which counts only if it is there. */
    private int[] places = {};

    /** By contact: the last step in which it was in a group. */
    private long[] steps = {};

    private long stepNumber;
    private int mostMembers;

    ReboundGroup(WorldState state, SolverBodies packed) {
        bodies = state.bodies;
        contacts = state.contacts;
        joints = state.joints;
        this.packed = packed;
        step = state.step;
    }

    void reserve(int bodyCount, int contactCount) {
        if (places.length < bodyCount) {
            places = new int[bodyCount + bodyCount / 4];
        }
        if (steps.length < contactCount) {
            steps = Arrays.copyOf(steps, 2 * contactCount);
        }
    }

    void beginStep() {
        reserve(bodies.awake.size(), contacts.rows());
        stepNumber++;
    }

    boolean hasHad(int contact) {
        return steps[contact] == stepNumber;
    }

    /** A constraint is taken by the later of its two bodies. */
    void gather(int seed) {
        members.resize(0);
        memberContacts.resize(0);
        memberJoints.resize(0);
        mostMembers = step.direct
                ? Integer.MAX_VALUE
                : packed.isWatched(packed.rowOfBody(contacts.bodyB(seed))) ? Tolerances.MAX_REBOUND_BODIES : 2;
        isTakenBy(0, contacts.bodyB(seed));
        isTakenBy(0, contacts.bodyA(seed));
        for (int place = 0; place < members.size(); place++) {
            int body = members.get(place);
            for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
                int contact = Contacts.contactOf(edge);
                if (contacts.getInt(contact, Contacts.COLOUR) != Table.NONE
                        && contacts.getFloat(contact, Contacts.STEP_IMPULSE) > 0
                        && isTakenBy(place, contacts.otherBody(edge))) {
                    memberContacts.add(contact);
                    steps[contact] = stepNumber;
                }
            }
            for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
                if (joints.is(Joints.jointOf(edge), Joints.LINKED) && isTakenBy(place, joints.otherBody(edge))) {
                    memberJoints.add(Joints.jointOf(edge));
                }
            }
        }
    }

    /** Adds the other body if there is room. */
    private boolean isTakenBy(int place, int other) {
        if (!bodies.isDynamic(other)) {
            return true;
        }
        int at = bodies.getInt(other, Bodies.AWAKE_PLACE);
        if (places[at] < members.size() && members.get(places[at]) == other) {
            return places[at] < place;
        }
        if (members.size() < mostMembers) {
            places[at] = members.add(other);
        }
        return false;
    }
}
