package dev.firn.physics.solver;

import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import java.util.Arrays;

/**
 * A soft contact sags by its load over the pair's mass, which is too far for a light body under a heavy one, and for anything
 * small. So a contact whose load lasts gets a shim: the solver takes its gaps to be less, by the part of the sag that is too much.
 * A shim grows slowly, which leaves the spring to damp whatever is quicker, and it goes with its load. But it does not
 * thin until it would lift the bodies apart: one that lagged behind every sway of a tall stack would pump that up.
 */
final class Shims {
    /** The sag that is left, in margins: the first share for any body, and the second too for one with a whole margin. */
    private static final float LEAST_SAG = 0.01f;

    private static final float FULL_SIZE_SAG = 0.3f;

    /** In margins. A body that is wedged where it does not fit would be pressed harder for ever. */
    private static final float THICKEST = 30;

    /** Per second. */
    private static final double GROWTH = 2;

    private final Contacts contacts;
    private final float growth;
    private final float inverseFullMargin;
    private final float[] jolts;

    Shims(WorldState state, int capacity) {
        contacts = state.contacts;
        growth = (float) Math.min(1, GROWTH * state.tuning.tickSeconds());
        inverseFullMargin = (float) (1 / Math.max(1e-6, state.tuning.speculativeMargin()));
        jolts = new float[capacity];
    }

    void insert(ContactBlock block) {
        float[] table = contacts.floats;
        for (int i = 0; i < block.lanes; i++) {
            shift(block, i, -table[block.rows[i] + Contacts.SHIM]);
        }
    }

    /** Puts the true gaps back, and fits each shim to the load that the tick ended with. */
    void remove(ContactBlock block) {
        Arrays.fill(jolts, 0, block.lanes, 0);
        for (int p = 0; p < block.pointCount; p++) {
            findJolts(block.points[p].impulse, block.points[p].mass, block.lanes);
        }
        float[] table = contacts.floats;
        for (int i = 0; i < block.lanes; i++) {
            int row = block.rows[i];
            float shim = table[row + Contacts.SHIM];
            shift(block, i, shim);
            float margin = table[row + Contacts.MARGIN];
            float size = margin * inverseFullMargin;
            float allowed = margin * (LEAST_SAG + FULL_SIZE_SAG * size * size * size);
            float give = jolts[i] * (1 - block.massScale[i]);
            float grip = block.massScale[i] * block.biasRate[i];
            if (shim > 0 || give > allowed * grip) {
                float sag = grip > 0 ? give / grip : 0;
                float wanted = Math.min(sag - allowed, THICKEST * margin);
                table[row + Contacts.SHIM] = Math.max(0, Math.min(shim + growth * Math.max(0, wanted - shim), sag));
            }
        }
    }

    private static void shift(ContactBlock block, int lane, float by) {
        for (int p = 0; by != 0 && p < block.pointCount; p++) {
            block.points[p].gap[lane] += by;
        }
    }

    /** The greatest change of speed that any point's impulse is worth. */
    private void findJolts(float[] impulse, float[] mass, int lanes) {
        float[] jolts = this.jolts;
        for (int i = 0; i < lanes; i++) {
            jolts[i] = Math.max(jolts[i], impulse[i] / (mass[i] + 1e-30f));
        }
    }
}
