package dev.firn.physics.solver;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/** Finds the {@link Measures} of a block's contacts. It keeps no state, so the workers share it. */
final class ContactErrors {
    private final Contacts contacts;
    private final SolverBodies packed;
    private final Step step;
    private final ContactSoftness softness;
    private final Buckling buckling;

    ContactErrors(WorldState state, SolverBodies packed) {
        contacts = state.contacts;
        this.packed = packed;
        step = state.step;
        buckling = new Buckling(state, packed);
        softness = new ContactSoftness(state.stepSettings);
    }

    /** Notes what can be told before the step, while the rows are in the cache. Most contacts then need no second look. */
    void prepare(ContactBlock block) {
        float[] table = contacts.floats;
        float calmTurnRate = (float) (Tolerances.LASTING_CONTACT_TURN / step.seconds);
        boolean cheapest = step.isCheapest();
        float weightSpeed = buckling.weightSpeed();
        for (int i = 0; i < block.lanes; i++) {
            int row = block.rows[i];
            // A capped contact is meant to give way.
            if (!packed.isWatched(block.b.rows[i]) || (block.flags[i] & Contacts.CAPPED) != 0) {
                block.calmSeparation[i] = Float.NEGATIVE_INFINITY;
            } else if (cheapest
                    && table[row + Contacts.TURN_RATE] < calmTurnRate
                    && block.isEven(i)
                    && !buckling.concerns(block, i)) {
                float lasting = ContactSoftness.lastingSag(table[row + Contacts.SIZE]);
                block.calmSeparation[i] = -buckling.steadySag(block, i, weightSpeed, lasting);
            } else {
                block.calmSeparation[i] = Float.POSITIVE_INFINITY;
            }
        }
    }

    void measure(ContactBlock block) {
        block.reportCount = 0;
        for (int i = 0; i < block.lanes; i++) {
            float calm = block.calmSeparation[i];
            if (calm == Float.NEGATIVE_INFINITY) {
                continue;
            }
            float least = block.leastSeparation(i);
            if (least < calm
                    || (packed.anyUnforeseenTurn && unforeseenTurn(block, i) > Tolerances.LASTING_CONTACT_TURN)) {
                int at = Measures.LENGTH * block.reportCount;
                measure(block, i, Math.max(0, -least), at);
                block.reportedLanes[block.reportCount] = i;
                block.reportCount += Measures.areNegligible(block.measures, at, step) ? 0 : 1;
            }
        }
    }

    private void measure(ContactBlock block, int lane, double sag, int at) {
        float[] table = contacts.floats;
        int row = block.rows[lane];
        double size = table[row + Contacts.SIZE];
        double perMetre = 1 / (softness.leniency * size);
        double sagBefore = 0;
        for (int p = 0; p < block.pointCount; p++) {
            sagBefore = Scalars.max(sagBefore, block.sagOffset[lane] - table[row + Contacts.SEPARATIONS + p]);
        }
        double openingError = Measures.errorOfOpening(step, sag * perMetre, sagBefore * perMetre);
        // An overlap that bears no load is only closing.
        double strain = step.direct
                ? 0
                : Scalars.min(
                        Measures.inWholeTick(step, softness.strain(sag, size)),
                        Tolerances.LOAD_SHARE_FACTOR * softness.strainOfLoad(block, lane, step, size));

        boolean pushed = block.tickImpulse[lane] > 0;
        double turn =
                pushed ? Scalars.max(table[row + Contacts.TURN_RATE] * step.seconds, unforeseenTurn(block, lane)) : 0;
        double motion = turn / Tolerances.MAX_CONTACT_TURN;
        double lasting = Measures.inWholeTick(step, turn * turn)
                / (Tolerances.LASTING_CONTACT_TURN * Tolerances.LASTING_CONTACT_TURN);
        float sweptStrain = block.sweptStrain(lane, packed);
        if (sweptStrain > 1 && !step.direct) {
            lasting = Scalars.max(lasting, buckling.coarseness(block, lane));
        }
        if (sweptStrain >= 1) {
            Measures.writeForSweeps(block.measures, at, motion * motion, openingError, strain, sweptStrain, lasting);
        } else {
            Measures.writeForDirect(block.measures, at, motion * motion, openingError, strain, lasting);
        }
        if (sweptStrain <= 1 && !step.direct) {
            Measures.addOpeningError(block.measures, at, errorOfSinking(block, lane, sag, sagBefore, size));
            Measures.addStrain(block.measures, at, buckling.strain(block, lane));
            // Finer sweeps would only wind up the impulse of a contact that gives way, and then throw its bodies.
            Measures.addOpeningError(
                    block.measures, at, Scalars.max(openingError, errorOfPush(block, lane, sagBefore, size)));
        }
    }

    /**
     * Sweeps hardly slow a load that is far heavier than what it presses, so it sinks by the square of the time. It cannot be waited for: by then it has tilted its support,
     * and would squeeze that out or rock on it.
     */
    private double errorOfSinking(ContactBlock block, int lane, double sag, double sagBefore, double size) {
        double coming = sagBefore + Tolerances.SINKING_STEPS * Tolerances.SINKING_STEPS * (sag - sagBefore);
        return Scalars.min(
                softness.strain(coming, size) / Tolerances.GIVE_WAY_STRAIN,
                softness.strainOfLoad(block, lane, step, size));
    }

    /** One sweep does not take back all the speed of a push out of a deep overlap. That shows unless the bodies are moving faster anyway. */
    private double errorOfPush(ContactBlock block, int lane, double overlap, double size) {
        double squared = 0;
        for (int i = 0; i < 3; i++) {
            double speed = packed.motion[block.b.rows[lane] + i] - packed.motion[block.a.rows[lane] + i];
            squared += speed * speed;
        }
        return Scalars.min(
                softness.strain(overlap, size) / Tolerances.GIVE_WAY_STRAIN,
                overlap * block.biasRate[lane] / (Math.sqrt(squared) + Tolerances.TINY));
    }

    private float unforeseenTurn(ContactBlock block, int lane) {
        return Math.max(packed.unforeseenTurn(block.a.rows[lane]), packed.unforeseenTurn(block.b.rows[lane]));
    }
}
