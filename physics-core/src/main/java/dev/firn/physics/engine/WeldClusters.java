package dev.firn.physics.engine;

import dev.firn.physics.island.Islands;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;

/** Finds which bodies of an awake island are one rigid piece through welds, by union-find. Scratch. */
final class WeldClusters {
    private final Bodies bodies;
    private final Joints joints;
    private final Islands islands;

    /** By place in the awake list: that of another body of the cluster, or its own at the root. */
    private int[] parents = {};

    WeldClusters(WorldState state, Islands islands) {
        bodies = state.bodies;
        joints = state.joints;
        this.islands = islands;
    }

    void find(int island) {
        if (parents.length < bodies.awake.size()) {
            parents = new int[2 * bodies.awake.size()];
        }
        for (int body = islands.firstBody(island); body != Table.NONE; body = islands.nextBody(body)) {
            parents[placeOf(body)] = placeOf(body);
        }
        for (int body = islands.firstBody(island); body != Table.NONE; body = islands.nextBody(body)) {
            for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
                int joint = Joints.jointOf(edge);
                if (joints.isWeld(joint)
                        && joints.is(joint, Joints.LINKED)
                        && bodies.isDynamic(joints.otherBody(edge))) {
                    int root = rootOf(body);
                    parents[rootOf(joints.otherBody(edge))] = root;
                }
            }
        }
    }

    /** For a body of that island, and any that it has a linked contact with. */
    boolean areOnePiece(int body, int other) {
        return bodies.isDynamic(other) && rootOf(body) == rootOf(other);
    }

    private int rootOf(int body) {
        int place = placeOf(body);
        while (parents[place] != place) {
            parents[place] = parents[parents[place]];
            place = parents[place];
        }
        return place;
    }

    private int placeOf(int body) {
        return bodies.getInt(body, Bodies.AWAKE_PLACE);
    }
}
