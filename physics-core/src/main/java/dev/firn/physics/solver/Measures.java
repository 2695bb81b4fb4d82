package dev.firn.physics.solver;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.state.Step;
import dev.firn.physics.support.Tolerances;

/**
 * What a constraint reports to the {@link StepControl}: a run of floats, each scaled so that 1 is the most that is tolerated. Halving the
 * step quarters each. The errors are of one step, and the other two matter only if they last.
 */
public final class Measures {
    /** The bodies turned or moved too far for the step's constant Jacobians. */
    static final int MOTION_ERROR = 0;
    /** A constraint gave way. */
    static final int OPENING_ERROR = 1;
    /** How far sweeps would leave a constraint open under its load, in steps of a whole tick. */
    static final int STRAIN = 2;
    /** What finer steps would mend: the square of a contact's turn in such a step, or a strain that suits sweeps. */
    static final int COARSENESS = 3;

    public static final int LENGTH = 4;

    private Measures() {}

    static void write(float[] out, int at, double motionError, double openingError, double strain, double coarseness) {
        out[at + MOTION_ERROR] = (float) motionError;
        out[at + OPENING_ERROR] = (float) openingError;
        out[at + STRAIN] = (float) strain;
        out[at + COARSENESS] = (float) coarseness;
    }

    /** For a constraint that turns to the direct solver at the first sign of giving way. If it gives way there too, or cannot have it, it needs finer steps. */
    public static void writeForDirect(
            float[] out, int at, double motionError, double openingError, double strain, double coarseness) {
        write(
                out,
                at,
                Scalars.max(motionError, openingError),
                Scalars.max(openingError, strain / Tolerances.GIVE_WAY_STRAIN),
                strain,
                coarseness);
    }

    /**
     * For a constraint that suits sweeps. Finer steps then cost less than the direct solver, so its opening and its strain ask
     * for those first.
     */
    public static void writeForSweeps(
            float[] out,
            int at,
            double motionError,
            double openingError,
            double strain,
            double sweptStrain,
            double coarseness) {
        write(
                out,
                at,
                Scalars.max(motionError, openingError),
                0,
                strain / sweptStrain,
                Scalars.max(coarseness, strain));
    }

    public static void addStrain(float[] out, int at, double strain) {
        out[at + STRAIN] = Math.max(out[at + STRAIN], (float) strain);
    }

    public static void addOpeningError(float[] out, int at, double error) {
        out[at + OPENING_ERROR] = Math.max(out[at + OPENING_ERROR], (float) error);
    }

    /** Whether two masses are alike enough for sweeps. An immovable one is given as zero, and is even with any. */
    public static boolean areEven(double massA, double massB) {
        return massA == 0
                || massB == 0
                || (massA < Tolerances.EVEN_MASS_RATIO * massB && massB < Tolerances.EVEN_MASS_RATIO * massA);
    }

    /** Whether they would change nothing. The cheapest step has nothing cheaper to go back to, so there only an excess counts. */
    public static boolean areNegligible(float[] measures, int at, Step step) {
        return !(Math.max(measures[at + MOTION_ERROR], measures[at + OPENING_ERROR])
                        > (step.isCheapest() ? 1 : Tolerances.CALM_ERROR)
                || Math.max(measures[at + STRAIN], measures[at + COARSENESS])
                        > (step.isCheapest() ? 1 : Tolerances.NEGLIGIBLE_STRAIN));
    }

    /**
     * The error of a constraint that is open by this share of its bodies' size, and was open by another before the step. One that was
     * already open, and got no worse, is not this step's fault.
     */
    public static double errorOfOpening(Step step, double share, double shareBefore) {
        return Scalars.min(share, Tolerances.OPENING_GROWTH_FACTOR * (share - shareBefore))
                / (Tolerances.MAX_OPENING * (1 + Tolerances.OPENING_PER_LEVEL * step.level));
    }

    /** What a constraint that is made softer than its default may open by, relative to the usual tolerance. */
    public static double leniency(double hertz, double defaultHertz) {
        return Scalars.max(1, defaultHertz * defaultHertz / (hertz * hertz));
    }

    /** What a measure of this step would have been in a whole tick. */
    public static double inWholeTick(Step step, double measure) {
        return measure * step.perTick() * step.perTick();
    }
}
