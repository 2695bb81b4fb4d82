package dev.firn.physics.midphase;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.tree.AabbForest;

/** Descends two {@link Volume}s together. Two boxes are apart if a face of either separates them. One for each thread. */
public final class VolumePairs {
    /** So few pairs cost less to keep than it costs to search a mesh for whether they are needed. */
    private static final int FEW_PARTS = 32;

    private final IntList stack = new IntList("node of a pair");
    private final BoxProbe probe = new BoxProbe();

    /** B's frame in A's, moved to the middle of their sweeps; and the magnitudes of its axes. */
    private final Transform relative = new Transform();

    private final Mat3 axes = new Mat3();
    private final Mat3 spread = new Mat3();

    /** What the padding and the sweeps add along each one's axes. */
    private final Vec3 slackA = new Vec3();

    private final Vec3 slackB = new Vec3();
    private final Vec3 centerA = new Vec3();
    private final Vec3 centerB = new Vec3();
    private final Vec3 halfA = new Vec3();
    private final Vec3 halfB = new Vec3();
    private final Vec3 offset = new Vec3();
    private final Vec3 reach = new Vec3();
    private final Aabb box = new Aabb();

    public VolumePairs() {
        stack.reserve(4 * Tolerances.MAX_RECURSION_HEIGHT);
    }

    /** Whether their outermost boxes may meet. */
    public boolean mayMeet(Volume a, Volume b) {
        relate(a, b);
        return mayMeet(a, a.top, b, b.top);
    }

    /** Appends the item of A, then that of B, for each two leaves that may meet. It stops once the list is longer than the limit. */
    public void find(Volume a, Volume b, IntList out, int limit) {
        relate(a, b);
        stack.resize(0);
        push(a.top, b.top);
        while (!stack.isEmpty() && out.size() <= limit) {
            int nodeA = stack.get(stack.size() - 2);
            int nodeB = stack.get(stack.size() - 1);
            stack.resize(stack.size() - 2);
            if (mayMeet(a, nodeA, b, nodeB)) {
                descend(a, nodeA, b, nodeB, out);
            }
        }
    }

    /** Into the larger of the two boxes that were just tested. */
    private void descend(Volume a, int nodeA, Volume b, int nodeB, IntList out) {
        AabbForest forestA = a.forest;
        AabbForest forestB = b.forest;
        boolean leafB = forestB == null || forestB.isLeaf(nodeB);
        if (forestA != null && !forestA.isLeaf(nodeA) && (leafB || halfA.lengthSquared() >= halfB.lengthSquared())) {
            push(forestA.child(nodeA, 1), nodeB);
            push(forestA.child(nodeA, 0), nodeB);
        } else if (forestB != null && !leafB) {
            push(nodeA, forestB.child(nodeB, 1));
            push(nodeA, forestB.child(nodeB, 0));
        } else {
            out.add(forestA == null ? nodeA : forestA.item(nodeA));
            out.add(forestB == null ? nodeB : forestB.item(nodeB));
        }
    }

    private void push(int nodeA, int nodeB) {
        int size = stack.size();
        int[] entries = stack.room(size + 2);
        entries[size] = nodeA;
        entries[size + 1] = nodeB;
        stack.resize(size + 2);
    }

    private void relate(Volume a, Volume b) {
        relative.setRelative(a.pose, b.pose);
        relative.position.addScaled(offset.setDifference(b.sweep, a.sweep).rotateBack(a.pose.rotation), 0.5);
        spread.setAbsolute(axes.setRotation(relative.rotation));
        slackAlong(a.pose.rotation, a, b, slackA);
        slackAlong(b.pose.rotation, a, b, slackB);
    }

    private void slackAlong(Quat frame, Volume a, Volume b, Vec3 out) {
        double padding = a.padding + b.padding;
        offset.setScaled(a.sweep, 0.5).rotateBack(frame);
        out.setScaled(b.sweep, 0.5).rotateBack(frame);
        out.set(
                padding + Math.abs(offset.x) + Math.abs(out.x),
                padding + Math.abs(offset.y) + Math.abs(out.y),
                padding + Math.abs(offset.z) + Math.abs(out.z));
    }

    private boolean mayMeet(Volume a, int nodeA, Volume b, int nodeB) {
        load(a, nodeA, centerA, halfA);
        load(b, nodeB, centerB, halfB);
        offset.set(centerB).transform(axes).add(relative.position).sub(centerA);
        reach.set(halfB).transform(spread).add(slackA);
        if (!reaches(halfA) || !reachesContents(a, centerA, b)) {
            return false;
        }
        offset.transformBack(axes).negate();
        reach.set(halfA).transformBack(spread).add(slackB);
        return reaches(halfB) && reachesContents(b, centerB, a);
    }

    /** Whether the box of {@link #reach} at {@link #offset} overlaps one of this size about the origin. */
    private boolean reaches(Vec3 half) {
        return Math.abs(offset.x) <= half.x + reach.x
                && Math.abs(offset.y) <= half.y + reach.y
                && Math.abs(offset.z) <= half.z + reach.z;
    }

    private boolean reachesContents(Volume volume, Vec3 center, Volume visitor) {
        Geometry contents = volume.contents;
        return contents == null
                || visitor.partCount <= FEW_PARTS
                || probe.mayOverlap(contents, box.setAround(center.add(offset), reach.x, reach.y, reach.z));
    }

    private void load(Volume volume, int node, Vec3 center, Vec3 half) {
        Aabb own = volume.forest == null ? volume.box : volume.forest.bounds(node, box);
        half.setDifference(own.max, center.setLerp(own.min, own.max, 0.5));
    }
}
