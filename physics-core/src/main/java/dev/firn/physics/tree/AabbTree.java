package dev.firn.physics.tree;

import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;

/** An {@link AabbForest} of one tree. */
public final class AabbTree {
    private static final Layout TOP = new Layout("tree");
    private static final int ROOT = TOP.ints("root", 1);

    public final Crossings crossings;

    private final AabbForest nodes;
    private final Table top;
    private final Aabb scratch = new Aabb();
    private final TreeRebuilder rebuilder;

    public AabbTree(Registry registry, TickExecutor executor) {
        nodes = registry.add(new AabbForest());
        crossings = new Crossings(nodes);
        rebuilder = new TreeRebuilder(nodes, executor);
        top = registry.addRow(TOP);
        top.setInt(0, ROOT, Table.NONE);
    }

    public boolean isEmpty() {
        return root() == Table.NONE;
    }

    public int height() {
        return nodes.height(root());
    }

    public int nodeCount() {
        return nodes.liveRows();
    }

    public void reserve(int leaves) {
        nodes.reserveLive(2 * leaves);
        crossings.reserve(2 * leaves);
        rebuilder.reserve(2 * leaves);
    }

    /** Returns the new leaf. */
    public int insert(Aabb bounds, int item) {
        int leaf = nodes.newLeaf(bounds, item);
        setRoot(nodes.insert(root(), leaf));
        return leaf;
    }

    public void remove(int leaf) {
        setRoot(nodes.remove(root(), leaf));
    }

    public void move(int leaf, Aabb bounds) {
        setRoot(nodes.move(root(), leaf, bounds));
    }

    /** Makes a leaf cover a box too, which is overwritten. */
    public void enlarge(int leaf, Aabb box) {
        if (!box.isInside(nodes.doubles, leaf * nodes.doubleStride)) {
            move(leaf, box.include(nodes.bounds(leaf, scratch)));
        }
    }

    /** Whether a {@link #rebuild} costs less than moving this many leaves. */
    public boolean isWorthRebuilding(int movedLeaves) {
        return movedLeaves * Tolerances.NODES_PER_MOVED_LEAF > nodes.rows();
    }

    /** The tree cannot be used again until it is rebuilt. */
    public void resize(int leaf, Aabb bounds) {
        nodes.resize(leaf, bounds);
    }

    public void rebuild() {
        setRoot(rebuilder.rebuild());
    }

    public void query(Aabb bounds, IntList found) {
        nodes.query(root(), bounds, found);
    }

    /** Read only. */
    public AabbForest nodes() {
        return nodes;
    }

    public void visit(AabbForest.Visitor visitor) {
        nodes.visit(root(), visitor);
    }

    /** Throws unless every link, height and box is consistent. Returns the number of leaves. */
    public int validate() {
        int leaves = nodes.validate(root());
        if (nodeCount() != Math.max(0, 2 * leaves - 1)) {
            throw new IllegalStateException("a tree of " + leaves + " leaves has " + nodeCount() + " nodes");
        }
        return leaves;
    }

    public int root() {
        return top.getInt(0, ROOT);
    }

    private void setRoot(int root) {
        top.setInt(0, ROOT, root);
    }
}
