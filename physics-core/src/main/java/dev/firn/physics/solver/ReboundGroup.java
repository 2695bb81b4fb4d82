package dev.firn.physics.solver;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/** The bodies that a rebound is passed on through, breadth first, with the joints and contacts among them. Scratch. */
final class ReboundGroup {
    final IntList members = new IntList("body of a rebound");
    final IntList contacts = new IntList("contact of a rebound");
    final IntList joints = new IntList("joint of a rebound");

    /** Whether the blow would have gone on through bodies that there was no room for. */
    boolean isCutShort;

    private final Bodies bodies;
    private final Contacts contactTable;
    private final Joints jointTable;
    private final SolverBodies packed;
    private final Restitution restitution;
    private final Step step;

    /** By place in the awake list: a body's place among the members, which counts only if it is there. */
    private int[] places = {};

    private int mostMembers;
    private int forks;

    ReboundGroup(WorldState state, SolverBodies packed, Restitution restitution) {
        bodies = state.bodies;
        contactTable = state.contacts;
        jointTable = state.joints;
        this.packed = packed;
        this.restitution = restitution;
        step = state.step;
    }

    void reserve(int bodyCount) {
        if (places.length < bodyCount) {
            places = new int[bodyCount + bodyCount / 4];
        }
    }

    /** A constraint is taken by the later of its two bodies. */
    void gather(int seed) {
        members.resize(0);
        contacts.resize(0);
        joints.resize(0);
        isCutShort = false;
        forks = 0;
        mostMembers = step.direct
                ? Integer.MAX_VALUE
                : packed.isWatched(packed.rowOfBody(contactTable.bodyB(seed))) ? Tolerances.MAX_REBOUND_BODIES : 2;
        isTakenBy(0, contactTable.bodyB(seed));
        isTakenBy(0, contactTable.bodyA(seed));
        for (int place = 0; place < members.size(); place++) {
            int body = members.get(place);
            for (int edge = jointTable.firstEdgeOf(body); edge != Table.NONE; edge = jointTable.nextEdge(edge)) {
                if (jointTable.is(Joints.jointOf(edge), Joints.LINKED)
                        && isTakenBy(place, jointTable.otherBody(edge))) {
                    joints.add(Joints.jointOf(edge));
                }
            }
            for (int edge = contactTable.firstEdgeOfBody(body);
                    edge != Table.NONE;
                    edge = contactTable.nextEdgeOfBody(edge)) {
                if (takesPart(Contacts.contactOf(edge)) && isTakenBy(place, contactTable.otherBody(edge))) {
                    contacts.add(Contacts.contactOf(edge));
                }
            }
        }
    }

    /** Whether a point passes a blow on at once: it bears a load, or touches and is not elastic. An elastic one is struck in its turn. */
    boolean passesBlow(int contact, int point) {
        return contactTable.getFloat(contact, Contacts.IMPULSES + point) > 0
                || (!contactTable.is(contact, Contacts.ELASTIC)
                        && contactTable.getFloat(contact, Contacts.SEPARATIONS + point) < contactTable.slop(contact));
    }

    private boolean takesPart(int contact) {
        if (contactTable.getInt(contact, Contacts.COLOUR) == Table.NONE) {
            return false;
        }
        for (int p = 0; p < contactTable.pointCount(contact); p++) {
            if (passesBlow(contact, p)) {
                return true;
            }
        }
        return contactTable.is(contact, Contacts.ELASTIC) && restitution.isStruck(contact);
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
        if (members.size() < 2 || (members.size() < mostMembers && forks < Tolerances.MAX_REBOUND_FORKS)) {
            places[at] = members.add(other);
            int contactCount =
                    bodies.getInt(other, Bodies.CONSTRAINT_COUNT) - bodies.getInt(other, Bodies.LINKED_JOINTS);
            forks += step.direct || bodies.getInt(other, Bodies.LINKED_JOINTS) > 0 ? 0 : Math.max(0, contactCount - 2);
        } else {
            isCutShort = true;
        }
        return false;
    }
}
