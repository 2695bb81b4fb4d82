package dev.firn.physics.engine;

import dev.firn.physics.direct.FillPattern;
import dev.firn.physics.island.Islands;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;

/** Lists an island's bodies breadth first, and finds what it would cost to eliminate them in reverse. It flags the contacts that are {@link Contacts#WELDED}. */
final class EliminationOrder {
    final IntList members = new IntList("body in elimination order");

    /** How many more pairs of members have contacts than there are members. */
    int sparePairs;

    private final Bodies bodies;
    private final Contacts contacts;
    private final Joints joints;
    private final Islands islands;
    private final WeldClusters clusters;
    private final FillPattern pattern = new FillPattern();

    /** By place in the awake list: a body's place among the members, which counts only if it is there. */
    private int[] places = {};

    /** By place among the members: that of the last member whose contact with it was counted. */
    private int[] metBy = {};

    private int size;

    EliminationOrder(WorldState state, Islands islands) {
        bodies = state.bodies;
        contacts = state.contacts;
        joints = state.joints;
        this.islands = islands;
        clusters = new WeldClusters(state, islands);
    }

    /** Returns the work of one factoring, or something over the most. */
    long find(int island, long mostWork) {
        if (places.length < bodies.awake.size()) {
            places = new int[2 * bodies.awake.size()];
            metBy = new int[places.length];
        }
        size = islands.size(island);
        sparePairs = -size;
        members.resize(0);
        pattern.begin(size);
        clusters.find(island);
        // An island may have fallen apart, and not yet be split.
        for (int root = islands.firstBody(island), next = 0; root != Table.NONE; root = islands.nextBody(root)) {
            reach(root);
            for (; next < members.size(); next++) {
                reachNeighbours(next);
            }
        }
        return pattern.analyse(mostWork);
    }

    private void reachNeighbours(int place) {
        int body = members.get(place);
        for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
            if (joints.getInt(Joints.jointOf(edge), Joints.COLOUR) != Table.NONE) {
                connect(place, joints.otherBody(edge));
            }
        }
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            if (contacts.getInt(Contacts.contactOf(edge), Contacts.COLOUR) != Table.NONE && !flagIfWelded(body, edge)) {
                connect(place, contacts.otherBody(edge));
                countPair(place, edge);
            }
        }
    }

    /** The legs of a table count once. A pair is counted by its earlier member. */
    private void countPair(int place, int edge) {
        if (bodies.isDynamic(contacts.otherBody(edge))) {
            int other = reach(contacts.otherBody(edge));
            sparePairs += other > place && metBy[other] != place ? 1 : 0;
            metBy[other] = place;
        }
    }

    private boolean flagIfWelded(int body, int edge) {
        boolean welded = clusters.areOnePiece(body, contacts.otherBody(edge));
        contacts.setFlag(Contacts.contactOf(edge), Contacts.WELDED, welded);
        return welded;
    }

    private void connect(int place, int other) {
        if (bodies.isDynamic(other)) {
            pattern.connect(size - 1 - place, size - 1 - reach(other));
        }
    }

    private int reach(int body) {
        int at = bodies.getInt(body, Bodies.AWAKE_PLACE);
        if (places[at] >= members.size() || members.get(places[at]) != body) {
            places[at] = members.add(body);
            metBy[places[at]] = Table.NONE;
        }
        return places[at];
    }
}
