package dev.firn.physics.joint;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.ConstraintGraph;
import dev.firn.physics.support.Tolerances;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** This tick's slots, cut into work items. A long run of nothing but plain ball joints gets SIMD lanes. Scratch. */
final class Runs {
    private static final int USUAL_LENGTH = 128;

    /** A colour with this many joints has enough items even if they are as long as a block. */
    private static final int WIDE_COLOUR = 8 * PointConstraintBlock.MAX_LANES;

    private final Slots slots;
    private final int[] firstOfColour = new int[ConstraintGraph.COLOUR_COUNT + 1];
    private final IntList ends = new IntList("end of a run");

    /** For each run, its place among the blocks, or −1. */
    private final IntList blockPlaces = new IntList("block of a run");

    private final List<PointConstraintBlock> blocks = new ArrayList<>();
    private int blocksInUse;

    Runs(Slots slots) {
        this.slots = slots;
    }

    void reserve(int jointCount) {
        ends.reserve(ConstraintGraph.COLOUR_COUNT + jointCount / USUAL_LENGTH);
        blockPlaces.reserve(ConstraintGraph.COLOUR_COUNT + jointCount / USUAL_LENGTH);
    }

    void clear() {
        ends.resize(0);
        blockPlaces.resize(0);
        blocksInUse = 0;
    }

    /** Colours come in order, each with its slots described. */
    void cut(int colour, int from, int to) {
        int size = to - from;
        int longest = size < WIDE_COLOUR ? USUAL_LENGTH : PointConstraintBlock.MAX_LANES;
        int count = colour == ConstraintGraph.OVERFLOW ? Math.min(size, 1) : (size + longest - 1) / longest;
        for (int i = 1; i <= count; i++) {
            int start = start(ends.size());
            int end = from + (int) ((long) size * i / count);
            ends.add(end);
            blockPlaces.add(colour == ConstraintGraph.OVERFLOW ? -1 : claimBlock(start, end));
        }
        firstOfColour[colour + 1] = ends.size();
    }

    int first(int colour) {
        return firstOfColour[colour];
    }

    int start(int run) {
        return run == 0 ? 0 : ends.get(run - 1);
    }

    @Nullable
    PointConstraintBlock block(int run) {
        return blockPlaces.get(run) < 0 ? null : blocks.get(blockPlaces.get(run));
    }

    private int claimBlock(int from, int to) {
        int all = -1;
        int any = 0;
        for (int slot = from; slot < to; slot++) {
            all &= slots.get(slot, Slots.FLAGS);
            any |= slots.get(slot, Slots.FLAGS);
        }
        if (to - from < Tolerances.MIN_SIMD_JOINTS || (all & Slots.POINT) == 0) {
            return -1;
        }
        if (blocksInUse == blocks.size()) {
            blocks.add(new PointConstraintBlock());
        }
        PointConstraintBlock block = blocks.get(blocksInUse);
        block.firstSlot = from;
        block.lanes = to - from;
        block.anisotropic = (any & Slots.ANISOTROPIC) != 0;
        return blocksInUse++;
    }
}
