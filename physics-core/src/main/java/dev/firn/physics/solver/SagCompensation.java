package dev.firn.physics.solver;

import dev.firn.physics.lanes.Lanes;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import java.util.Arrays;

/**
 * A soft contact sags by its load over the pair's mass, which is too far for a light body under a heavy one, and for anything
 * small. So a contact whose load lasts gets a shim: the solver takes its gaps to be less, by the part of the sag that is too much.
 * A shim grows slowly, which leaves the spring to damp whatever is quicker, and it goes with its load. But it does not
 * thin until it would lift the bodies apart: one that lagged behind every sway of a tall stack would pump that up.
 */
final class SagCompensation extends Lanes {
    /** The sag that is left, in margins: the first share for any body, and the second too for one with a whole margin. */
    private static final float LEAST_SAG = 0.01f;

    private static final float FULL_SIZE_SAG = 0.3f;

    /** In margins. A body that is wedged where it does not fit would be pressed harder for ever. */
    private static final float THICKEST = 30;

    /** Per second. */
    private static final double GROWTH = 2;

    /** Shims start only in every so many ticks, so that a block without any costs next to nothing. */
    private static final int TICKS_BETWEEN_STARTS = 8;

    private static final float TINY = 1e-30f;

    private final WorldState state;
    private final Contacts contacts;
    private final float growth;
    private final float inverseFullMargin;
    private final float[] sags;
    private final float[] wanted;
    private final float[] margins;

    SagCompensation(WorldState state, int capacity) {
        this.state = state;
        contacts = state.contacts;
        growth = (float) Math.min(1, GROWTH * state.stepSettings.tickSeconds());
        inverseFullMargin = (float) (1 / Math.max(1e-6, state.stepSettings.speculativeMargin()));
        sags = new float[capacity];
        wanted = new float[capacity];
        margins = new float[capacity];
    }

    /** Takes the shims off the gaps of a block that has just been gathered. */
    void insert(ContactBlock block) {
        select(0, block.lanes);
        float[] table = contacts.floats;
        float[] shim = block.shim;
        int[] rows = block.rows;
        int anyBits = 0;
        for (int i = from, end = to; i < end; i++) {
            shim[i] = table[rows[i] + Contacts.SAG_OFFSET];
            anyBits |= Float.floatToRawIntBits(shim[i]);
        }
        block.shimmed = anyBits != 0;
        shift(block, -1);
    }

    /** Puts the true gaps back. */
    void remove(ContactBlock block) {
        select(0, block.lanes);
        shift(block, 1);
    }

    /** Fits each shim to the load that the tick ended with. */
    void refit(ContactBlock block) {
        boolean mayStart = state.tick() % TICKS_BETWEEN_STARTS == 0;
        if (!mayStart && !block.shimmed) {
            return;
        }
        select(0, block.lanes);
        float[] table = contacts.floats;
        int[] rows = block.rows;
        gather(margins, table, rows, Contacts.MARGIN);
        Arrays.fill(sags, from, to, 0);
        for (int p = 0; p < block.pointCount; p++) {
            keepGreatestJolt(block.points[p].impulse, block.points[p].mass);
        }
        turnJoltsIntoSags(block.massScale, block.biasRate);
        findWanted();
        grow(block.shim);
        for (int i = from, end = to; i < end; i++) {
            if (mayStart || block.shim[i] > 0) {
                table[rows[i] + Contacts.SAG_OFFSET] = wanted[i];
            }
        }
    }

    private void shift(ContactBlock block, float sign) {
        for (int p = 0; block.shimmed && p < block.pointCount; p++) {
            combine(block.points[p].gap, block.points[p].gap, block.shim, sign);
        }
    }

    /** A jolt is the change of speed that a point's impulse is worth. */
    private void keepGreatestJolt(float[] impulse, float[] mass) {
        float[] jolts = sags;
        for (int i = from, end = to; i < end; i++) {
            jolts[i] += positivePart(impulse[i] / (mass[i] + TINY) - jolts[i]);
        }
    }

    private void turnJoltsIntoSags(float[] massScale, float[] biasRate) {
        float[] sags = this.sags;
        for (int i = from, end = to; i < end; i++) {
            sags[i] = sags[i] * (1 - massScale[i]) / (massScale[i] * biasRate[i] + TINY);
        }
    }

    private void findWanted() {
        float[] margin = margins;
        float[] sags = this.sags;
        float[] wanted = this.wanted;
        float inverseFull = inverseFullMargin;
        for (int i = from, end = to; i < end; i++) {
            float size = margin[i] * inverseFull;
            float allowed = margin[i] * (LEAST_SAG + FULL_SIZE_SAG * size * size * size);
            wanted[i] = Math.min(sags[i] - allowed, THICKEST * margin[i]);
        }
    }

    /** Turns what is wanted into the next shim. */
    private void grow(float[] shim) {
        float[] sags = this.sags;
        float[] wanted = this.wanted;
        float growth = this.growth;
        for (int i = from, end = to; i < end; i++) {
            wanted[i] = Math.min(shim[i] + growth * positivePart(wanted[i] - shim[i]), sags[i]);
        }
    }
}
