package dev.firn.physics.solver;

import dev.firn.physics.lanes.Lanes;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Limits the penetration of a soft contact under a lasting load, which is too deep for a light body under a heavy one,
 * and for anything small. The solver subtracts an offset from the contact's separations, so the spring bears the same
 * load at less true penetration. With λ / m the largest among the manifold's points:
 *
 * <pre>
 * sag     = (λ / m) (1 − massScale) / (massScale × biasRate)    the penetration at which the spring is at rest
 * wanted  = min(sag − allowed sag, MAX_SAG_OFFSET × margin)
 * offset' = min(offset + growth × max(0, wanted − offset), sag)
 * </pre>
 *
 * The offset grows slowly, so the spring still damps faster motion. It shrinks only when it would lift the bodies
 * apart: an offset that lagged behind every sway of a tall stack would add energy to the sway.
 */
final class SagCompensation extends Lanes {
    private final WorldState state;
    private final Contacts contacts;
    private final float inverseFullMargin;
    private final float[] sags;
    private final float[] wanted;
    private final float[] margins;

    SagCompensation(WorldState state, int capacity) {
        this.state = state;
        contacts = state.contacts;
        inverseFullMargin = (float) (1 / state.stepSettings.speculativeMargin());
        sags = new float[capacity];
        wanted = new float[capacity];
        margins = new float[capacity];
    }

    /** Subtracts the offsets from the separations of a block that has just been gathered. The direct solver does not sag, and drops them. */
    void insert(ContactBlock block) {
        select(0, block.lanes);
        float[] table = contacts.floats;
        float[] sagOffset = block.sagOffset;
        int[] rows = block.rows;
        float kept = state.step.direct ? 0 : 1;
        int anyBits = 0;
        for (int i = from, end = to; i < end; i++) {
            sagOffset[i] = kept * table[rows[i] + Contacts.SAG_OFFSET];
            anyBits |= Float.floatToRawIntBits(sagOffset[i]);
        }
        block.hasSagOffset = anyBits != 0;
        shift(block, -1);
    }

    /** Restores the true separations. */
    void remove(ContactBlock block, int first, int end) {
        select(first, end);
        shift(block, 1);
    }

    /** Fits each offset to the load that the tick ended with. */
    void refit(ContactBlock block, int first, int last) {
        if (state.step.direct) {
            preload(block, first, last);
            return;
        }
        select(first, last);
        float[] table = contacts.floats;
        int[] rows = block.rows;
        gather(margins, table, rows, Contacts.MARGIN);
        Arrays.fill(sags, from, to, 0);
        for (int p = 0; p < block.pointCount; p++) {
            keepGreatestVelocityChange(from, to, block.points[p].impulse, block.points[p].effectiveMass, sags);
        }
        convertToSags(from, to, block.massScale, block.biasRate, sags);
        findWanted(from, to, margins, sags, wanted, inverseFullMargin);
        float growth = (float) Math.min(1, Tolerances.SAG_OFFSET_RATE * state.step.seconds);
        grow(from, to, block.sagOffset, sags, wanted, growth);
        for (int i = from, end = to; i < end; i++) {
            table[rows[i] + Contacts.SAG_OFFSET] = wanted[i];
        }
    }

    /**
     * After a direct step, gives each spring the offset at which it would bear its load in sweeps. Otherwise it would let go as they took over, and what friction
     * alone holds in a jam would fall.
     */
    private void preload(ContactBlock block, int first, int last) {
        float[] table = contacts.floats;
        for (int lane = first; lane < last; lane++) {
            float impulse = 0;
            float mass = Tolerances.TINY;
            for (int p = 0; p < block.pointCount; p++) {
                impulse += block.points[p].impulse[lane];
                mass += block.points[p].impulse[lane] > 0 ? block.points[p].effectiveMass[lane] : 0;
            }
            table[block.rows[lane] + Contacts.SAG_OFFSET] = Math.min(
                    sagOf(impulse / mass, block.massScale[lane], block.biasRate[lane]),
                    ContactSoftness.lastingSag(table[block.rows[lane] + Contacts.SIZE]));
        }
    }

    private static float sagOf(float velocityChange, float massScale, float biasRate) {
        return velocityChange * (1 - massScale) / (massScale * biasRate + Tolerances.TINY);
    }

    private void shift(ContactBlock block, float sign) {
        for (int p = 0; block.hasSagOffset && p < block.pointCount; p++) {
            combine(block.points[p].separation, block.points[p].separation, block.sagOffset, sign);
        }
    }

    /** λ / m is the velocity change that a point's impulse causes. */
    private static void keepGreatestVelocityChange(
            int from, int to, float[] impulse, float[] mass, float[] velocityChanges) {
        for (int i = from; i < to; i++) {
            velocityChanges[i] += positivePart(impulse[i] / (mass[i] + Tolerances.TINY) - velocityChanges[i]);
        }
    }

    private static void convertToSags(int from, int to, float[] massScale, float[] biasRate, float[] sags) {
        for (int i = from; i < to; i++) {
            sags[i] = sagOf(sags[i], massScale[i], biasRate[i]);
        }
    }

    private static void findWanted(int from, int to, float[] margin, float[] sags, float[] wanted, float inverseFull) {
        for (int i = from; i < to; i++) {
            float size = margin[i] * inverseFull;
            float allowed =
                    margin[i] * (Tolerances.MIN_ALLOWED_SAG + Tolerances.FULL_SIZE_ALLOWED_SAG * size * size * size);
            wanted[i] = Math.min(sags[i] - allowed, Tolerances.MAX_SAG_OFFSET * margin[i]);
        }
    }

    /** Replaces the wanted offset by the next one. */
    private static void grow(int from, int to, float[] sagOffset, float[] sags, float[] wanted, float growth) {
        for (int i = from; i < to; i++) {
            wanted[i] = Math.min(sagOffset[i] + growth * positivePart(wanted[i] - sagOffset[i]), sags[i]);
        }
    }
}
