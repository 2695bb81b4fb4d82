package dev.firn.physics.joint;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import java.util.Arrays;

/**
 * This tick's trees of joints that need solving directly, because a load would stretch them or iteration would not converge.
 * Each is listed from its root outward. Scratch.
 */
final class Forest {
    /** Loops are closed by iteration. With more than this many it is a net, where one tree would be little help. */
    private static final int MOST_LOOPS = 4;

    private static final int TOO_MANY = 2 * MOST_LOOPS + 1;
    private static final int REFUSED = -1;

    /** For each entry, a joint, and the side of it whose body is further from the root or is not dynamic. */
    final IntList edges = new IntList("edge of a tree");

    private final IntList ends = new IntList("end of a tree");
    private final IntList queue = new IntList("body of a tree");
    private final Bodies bodies;
    private final Joints joints;

    /** By awake place: 0, {@link #REFUSED}, or 2 more than the joint that the body was reached by. */
    private int[] reached = {};

    private boolean[] listed = {};
    private boolean cleared;

    Forest(WorldState state) {
        bodies = state.bodies;
        joints = state.joints;
    }

    void reserve(int bodyCount, int jointCount) {
        if (reached.length < bodyCount) {
            reached = new int[bodyCount + bodyCount / 4];
        }
        if (listed.length < jointCount) {
            listed = new boolean[jointCount + jointCount / 4];
        }
        edges.reserve(jointCount);
        ends.reserve(jointCount);
        queue.reserve(bodyCount);
    }

    int count() {
        return ends.size();
    }

    int start(int tree) {
        return tree == 0 ? 0 : ends.get(tree - 1);
    }

    boolean has(int joint) {
        return !edges.isEmpty() && listed[joint];
    }

    void grow(IntList awakeJoints) {
        for (int i = 0; i < edges.size(); i++) {
            listed[Joints.jointOf(edges.get(i))] = false;
        }
        edges.clear();
        ends.clear();
        cleared = false;
        reserve(awakeJoints.isEmpty() ? 0 : bodies.awake.size(), joints.rows());
        for (int i = 0; i < awakeJoints.size(); i++) {
            int joint = awakeJoints.get(i);
            if (joints.is(joint, Joints.STRAINED)) {
                growFrom(joints.body(joint, bodies.isDynamic(joints.body(joint, 0)) ? 0 : 1));
            }
        }
    }

    private void growFrom(int root) {
        if (!cleared) {
            Arrays.fill(reached, 0, bodies.awake.size(), 0);
            cleared = true;
        }
        if (reached[place(root)] != 0) {
            return;
        }
        int first = edges.size();
        queue.clear();
        queue.add(root);
        reached[place(root)] = 1;
        int loopEnds = 0;
        for (int head = 0; head < queue.size() && loopEnds < TOO_MANY; head++) {
            loopEnds += branch(queue.get(head));
        }
        if (loopEnds >= TOO_MANY || edges.size() == first) {
            edges.resize(first);
            for (int i = 0; i < queue.size(); i++) {
                reached[place(queue.get(i))] = REFUSED;
            }
            return;
        }
        for (int i = first; i < edges.size(); i++) {
            listed[Joints.jointOf(edges.get(i))] = true;
        }
        ends.add(edges.size());
    }

    /** Lists a body's joints, and returns how many of them close a loop. */
    private int branch(int body) {
        // An axis lock can leave the joints with nothing that satisfies them all, which only springs take calmly.
        int loopEnds = bodies.is(body, Bodies.LOCKS) ? TOO_MANY : 0;
        for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
            int joint = Joints.jointOf(edge);
            int other = joints.otherBody(edge);
            if (!joints.is(joint, Joints.LINKED)
                    || !joints.is(joint, Joints.LOCKS)
                    || reached[place(body)] == joint + 2) {
                continue;
            }
            if (!bodies.isDynamic(other)) {
                edges.add(edge ^ 1);
            } else if (reached[place(other)] == 0) {
                reached[place(other)] = joint + 2;
                queue.add(other);
                edges.add(edge ^ 1);
            } else {
                loopEnds += reached[place(other)] == REFUSED ? TOO_MANY : 1;
            }
        }
        return loopEnds;
    }

    private int place(int body) {
        return bodies.getInt(body, Bodies.AWAKE_PLACE);
    }
}
