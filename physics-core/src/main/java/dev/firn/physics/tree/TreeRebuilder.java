package dev.firn.physics.tree;

import dev.firn.physics.executor.Batch;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.work.PerWorker;
import java.util.List;

/**
 * Builds a tree afresh from its leaves, by halving space along its longest side. When many leaves have moved, that costs less than moving each, and
 * the tree does not decay. The calling thread makes the first cuts, and the workers build what is below them.
 */
final class TreeRebuilder implements Batch {
    private static final int LEAVES_PER_ITEM = 512;

    /** Below this depth a run of leaves is simply halved, which bounds the height however they lie. */
    private static final int DEEPEST_CHOICE = 48;

    private final AabbForest nodes;
    private final TickExecutor executor;
    private final PerWorker<Cutter> cutters;
    private final IntList leaves = new IntList("leaf");

    /** In the order in which they are used: each before those below it, and its left side before its right. */
    private final IntList branches = new IntList("branch");

    /** By node: twice the centre of a leaf. */
    private double[] centers = {};

    /** The places of the branches above the work items. */
    private final IntList top = new IntList("branch above a subtree");

    /** For each work item: where its leaves begin and end, and the place of its first branch. */
    private final IntList subtrees = new IntList("subtree");

    /** The forest must hold one tree. */
    TreeRebuilder(AabbForest nodes, TickExecutor executor) {
        this.nodes = nodes;
        this.executor = executor;
        cutters = new PerWorker<>(executor, Cutter::new);
    }

    void reserve(int rows) {
        if (centers.length < 3 * rows) {
            int capacity = rows + rows / 4;
            centers = new double[3 * capacity];
            for (IntList list : List.of(leaves, branches, top, subtrees)) {
                list.reserve(capacity);
            }
        }
    }

    /** Returns the new root. The leaves keep their rows. */
    int rebuild() {
        listNodes();
        if (leaves.size() < 2) {
            return leaves.isEmpty() ? Table.NONE : leaves.get(0);
        }
        top.resize(0);
        subtrees.resize(0);
        nodes.setInt(branches.get(0), AabbForest.PARENT, Table.NONE);
        cutters.get(0).cutDown(0, leaves.size(), 0, LEAVES_PER_ITEM);
        if (!subtrees.isEmpty()) {
            executor.run(this, subtrees.size() / 3);
        }
        for (int i = top.size() - 1; i >= 0; i--) {
            nodes.fitAfresh(branches.get(top.get(i)));
        }
        return branches.get(0);
    }

    @Override
    public void run(int item, int worker) {
        int from = subtrees.get(3 * item);
        int to = subtrees.get(3 * item + 1);
        int first = subtrees.get(3 * item + 2);
        cutters.get(worker).cutDown(from, to, first, 1);
        for (int place = first + to - from - 2; place >= first; place--) {
            nodes.fitAfresh(branches.get(place));
        }
    }

    private void listNodes() {
        reserve(nodes.rows());
        int leafCount = 0;
        int branchCount = 0;
        for (int node = 0; node < nodes.rows(); node++) {
            if (nodes.isLeaf(node)) {
                leaves.ints[leafCount++] = node;
                for (int axis = 0; axis < 3; axis++) {
                    centers[3 * node + axis] = nodes.bound(node, axis) + nodes.bound(node, 3 + axis);
                }
            } else if (nodes.getInt(node, AabbForest.HEIGHT) > 0) {
                branches.ints[branchCount++] = node;
            }
        }
        leaves.resize(leafCount);
    }

    /** Cuts runs of the leaves in two, and links the branches. One for each worker. */
    private final class Cutter {
        private static final int STACK = DEEPEST_CHOICE + Integer.SIZE + 2;

        /** The runs that wait: where each begins and ends, the place of its branch, and its depth. */
        private final int[] runs = new int[4 * STACK];

        /** The least and the greatest corner of each one's cell. */
        private final double[] cells = new double[6 * STACK];

        private int size;

        /** Goes on until no run is longer than a grain. Those that are left with more than one leaf become work items. */
        void cutDown(int from, int to, int place, int grain) {
            size = 0;
            fitCell(from, to, 0);
            push(from, to, place, 0);
            while (size > 0) {
                int at = 4 * --size;
                if (runs[at + 1] - runs[at] > grain) {
                    if (grain > 1) {
                        top.add(runs[at + 2]);
                    }
                    split(runs[at], runs[at + 1], runs[at + 2], runs[at + 3]);
                } else {
                    for (int i = 0; i < 3; i++) {
                        subtrees.add(runs[at + i]);
                    }
                }
            }
        }

        /** The run has just been taken off the stack. */
        private void split(int from, int to, int place, int depth) {
            int cell = 6 * size;
            int middle = to - from > 2 && depth < DEEPEST_CHOICE ? cut(from, to, cell) : from;
            middle = middle == from || middle == to ? (from + to) >>> 1 : middle;
            nodes.link(branches.get(place), nodeOf(from, middle, place + 1), nodeOf(middle, to, place + middle - from));
            int axis = longestSide(cell);
            double plane = middleOf(cell, axis);
            for (int i = 0; i < 6; i++) {
                cells[cell + 6 + i] = cells[cell + i];
            }
            if (to - middle > 1) {
                cells[cell + axis] = plane;
                push(middle, to, place + middle - from, depth + 1);
            }
            if (middle - from > 1) {
                cells[6 * size + 3 + axis] = plane;
                push(from, middle, place + 1, depth + 1);
            }
        }

        private int nodeOf(int from, int to, int place) {
            return to - from == 1 ? leaves.get(from) : branches.get(place);
        }

        private void push(int from, int to, int place, int depth) {
            int at = 4 * size++;
            runs[at] = from;
            runs[at + 1] = to;
            runs[at + 2] = place;
            runs[at + 3] = depth;
        }

        /** Halved cells are loose, so one whose leaves are all on one side is fitted to them, and tried again. */
        private int cut(int from, int to, int cell) {
            int middle = partition(from, to, cell);
            if (middle > from && middle < to) {
                return middle;
            }
            fitCell(from, to, cell);
            return partition(from, to, cell);
        }

        private void fitCell(int from, int to, int cell) {
            for (int axis = 0; axis < 3; axis++) {
                double low = Double.POSITIVE_INFINITY;
                double high = Double.NEGATIVE_INFINITY;
                for (int place = from; place < to; place++) {
                    low = Scalars.min(low, centers[3 * leaves.get(place) + axis]);
                    high = Scalars.max(high, centers[3 * leaves.get(place) + axis]);
                }
                cells[cell + axis] = low;
                cells[cell + 3 + axis] = high;
            }
        }

        /** Puts the leaves in the lower half first, without a branch, and returns where the others begin. */
        private int partition(int from, int to, int cell) {
            int axis = longestSide(cell);
            double plane = middleOf(cell, axis);
            int[] order = leaves.ints;
            int middle = from;
            for (int place = from; place < to; place++) {
                int leaf = order[place];
                order[place] = order[middle];
                order[middle] = leaf;
                middle += (int) (Double.doubleToRawLongBits(centers[3 * leaf + axis] - plane) >>> (Long.SIZE - 1));
            }
            return middle;
        }

        private int longestSide(int cell) {
            double x = cells[cell + 3] - cells[cell];
            double y = cells[cell + 4] - cells[cell + 1];
            double z = cells[cell + 5] - cells[cell + 2];
            return x >= y && x >= z ? 0 : y >= z ? 1 : 2;
        }

        private double middleOf(int cell, int axis) {
            return 0.5 * (cells[cell + axis] + cells[cell + 3 + axis]);
        }
    }
}
