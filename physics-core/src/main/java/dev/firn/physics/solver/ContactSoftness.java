package dev.firn.physics.solver;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.support.Tolerances;

/** The {@link Softness} of contacts in a step of a whole tick, and how far they may be pressed in. */
final class ContactSoftness {
    final double leniency;

    private final Softness twoSided;
    private final Softness oneSided;

    ContactSoftness(StepSettings settings) {
        leniency = Measures.leniency(settings.contactHertz(), Tolerances.DEFAULT_CONTACT_HERTZ);
        double substep = settings.substepSeconds();
        double hertz = Math.min(settings.contactHertz(), Tolerances.MAX_CONTACT_CYCLES_PER_SUBSTEP / substep);
        twoSided = Softness.of(hertz, settings.contactDamping(), substep);
        oneSided = Softness.of(2 * hertz, settings.contactDamping(), substep);
    }

    /** A contact with an immovable body has twice the frequency of one between two dynamic bodies. */
    Softness of(int contactFlags) {
        return (contactFlags & Contacts.ONE_SIDED) != 0 ? oneSided : twoSided;
    }

    /** The strain that a lane's present impulses would cause in sweeps of a whole tick. */
    double strainOfLoad(ContactBlock block, int lane, Step step, double size) {
        return strain(sagOfLoad(block, lane, step), size);
    }

    double sagOfLoad(ContactBlock block, int lane, Step step) {
        double speed = 0;
        for (int p = 0; p < block.pointCount; p++) {
            speed = Scalars.max(
                    speed, block.points[p].impulse[lane] / (block.points[p].effectiveMass[lane] + Tolerances.TINY));
        }
        return of(block.flags[lane]).sag(speed * step.perTick());
    }

    /** The strain of a spring that is pressed in this far. */
    double strain(double sag, double size) {
        return sag / (leniency * lastingSag((float) size));
    }

    /** {@link SagCompensation} hides a small sag, so small bodies may have more for their size. */
    static float lastingSag(float size) {
        float least = (float) Tolerances.LASTING_OPENING * size;
        float most = (float) (Tolerances.MAX_OPENING / 2) * size;
        return least > Tolerances.COMPENSATED_SAG
                ? least
                : most < Tolerances.COMPENSATED_SAG ? most : Tolerances.COMPENSATED_SAG;
    }
}
