package dev.firn.physics.tree;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Finds the leaves of one tree that overlap each other, of which at least one is marked. Any two leaves are on opposite sides of exactly one branch, so
 * each branch above a mark is searched, on its own, and each pair is met once. Scratch.
 */
public final class Crossings {
    /** Takes the pairs that were found, some at a time. */
    @FunctionalInterface
    public interface Sink {
        /** The items of two leaves to a pair, which it may overwrite. Returns whether the search is to go on. */
        boolean accept(int[] pairs, int length);
    }

    /** What one thread needs to search. */
    public static final class Scratch {
        private final IntList stack = new IntList("node of a pair");
        private final int[] wave = new int[2 * WAVE];
        private final int[] found = new int[8 * WAVE];

        public Scratch() {
            stack.reserve(4 * WAVE * Tolerances.MAX_RECURSION_HEIGHT);
        }
    }

    /** This many pairs of nodes are taken off the stack at once. They do not depend on each other, so their cache misses overlap. */
    private static final int WAVE = 32;

    /** The branches that have a marked leaf below them. */
    public final IntList branches = new IntList("branch above a mark");

    private final AabbForest nodes;
    private final IntList leaves = new IntList("marked leaf");

    /** By node: 1 if it is marked or above a mark. */
    private byte[] marks = {};

    Crossings(AabbForest nodes) {
        this.nodes = nodes;
    }

    void reserve(int rows) {
        if (marks.length < rows) {
            marks = Arrays.copyOf(marks, rows + rows / 4);
            leaves.reserve(marks.length);
            branches.reserve(marks.length);
        }
    }

    /** Drops the marks. The tree must not change from now until the last search. */
    public void begin() {
        unmark(leaves);
        unmark(branches);
        reserve(nodes.rows());
    }

    public void mark(int leaf) {
        marks[leaf] = 1;
        leaves.add(leaf);
        for (int node = nodes.getInt(leaf, AabbForest.PARENT);
                node != Table.NONE && marks[node] == 0;
                node = nodes.getInt(node, AabbForest.PARENT)) {
            marks[node] = 1;
            branches.add(node);
        }
    }

    /** Searches a run of the {@link #branches}. Many threads may do this at once. */
    public void find(int from, int to, Scratch scratch, Sink sink) {
        int[] links = nodes.ints;
        double[] boxes = nodes.doubles;
        int[] stack = scratch.stack.room(2 * (to - from));
        int[] wave = scratch.wave;
        int[] found = scratch.found;
        int size = 0;
        int length = 0;
        for (int place = from; place < to; place++) {
            stack[size] = links[4 * branches.get(place) + AabbForest.LEFT];
            stack[size + 1] = links[4 * branches.get(place) + AabbForest.RIGHT];
            size += 2 * countOverlap(boxes, stack[size], stack[size + 1]);
        }
        while (size > 0) {
            int waveLength = 0;
            // Pairs of leaves are set aside, and the others put in order: the node to split, then the one to keep.
            for (int end = Math.max(0, size - 2 * WAVE); size > end; size -= 2) {
                int a = stack[size - 2];
                int b = stack[size - 1];
                int claimA = claimToSplit(links, a);
                int claimB = claimToSplit(links, b);
                int leaves = ((claimA | claimB) - 1) >>> (Integer.SIZE - 1);
                found[length] = links[4 * a + AabbForest.RIGHT];
                found[length + 1] = links[4 * b + AabbForest.RIGHT];
                length += 2 * leaves;
                wave[waveLength] = a + ((b - a) & ((claimA - claimB) >> (Integer.SIZE - 1)));
                wave[waveLength + 1] = a + b - wave[waveLength];
                waveLength += 2 - 2 * leaves;
            }
            stack = scratch.stack.room(size + 2 * waveLength);
            size = split(wave, waveLength, stack, size);
            if (size == 0 || length > found.length - 2 * WAVE) {
                size = sink.accept(found, length) ? size : 0;
                length = 0;
            }
        }
    }

    /** Pushes each child that overlaps the node that is kept, and returns the stack's new size. */
    private int split(int[] wave, int waveLength, int[] stack, int oldSize) {
        int[] links = nodes.ints;
        double[] boxes = nodes.doubles;
        int size = oldSize;
        for (int i = 0; i < waveLength; i += 2) {
            int kept = wave[i + 1];
            int left = links[4 * wave[i] + AabbForest.LEFT];
            int right = links[4 * wave[i] + AabbForest.RIGHT];
            int meetsLeft = (marks[left] | marks[kept]) & countOverlap(boxes, left, kept);
            int meetsRight = (marks[right] | marks[kept]) & countOverlap(boxes, right, kept);
            stack[size] = left;
            stack[size + 1] = kept;
            size += 2 * meetsLeft;
            stack[size] = right;
            stack[size + 1] = kept;
            size += 2 * meetsRight;
        }
        return size;
    }

    /** Zero for a leaf. Splitting the marked side first drops its unmarked children. */
    private int claimToSplit(int[] links, int node) {
        return links[4 * node + AabbForest.HEIGHT] << (8 * marks[node]);
    }

    /** One or zero, from sign bits alone. */
    private static int countOverlap(double[] boxes, int first, int second) {
        int a = 6 * first;
        int b = 6 * second;
        long signs = Double.doubleToRawLongBits(boxes[a + 3] - boxes[b])
                | Double.doubleToRawLongBits(boxes[a + 4] - boxes[b + 1])
                | Double.doubleToRawLongBits(boxes[a + 5] - boxes[b + 2])
                | Double.doubleToRawLongBits(boxes[b + 3] - boxes[a])
                | Double.doubleToRawLongBits(boxes[b + 4] - boxes[a + 1])
                | Double.doubleToRawLongBits(boxes[b + 5] - boxes[a + 2]);
        return (int) (~signs >>> (Long.SIZE - 1));
    }

    private void unmark(IntList list) {
        for (int i = 0; i < list.size(); i++) {
            marks[list.get(i)] = 0;
        }
        list.resize(0);
    }
}
