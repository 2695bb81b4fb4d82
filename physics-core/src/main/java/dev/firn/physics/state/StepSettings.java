package dev.firn.physics.state;

/** A world's settings as the tick uses them. The public settings class gives their units and meanings. */
public record StepSettings(
        double gravityX,
        double gravityY,
        double gravityZ,
        double tickSeconds,
        int substeps,
        int iterations,
        int maxSteps,
        int stepBudget,
        int pairsPerPart,
        double linearDamping,
        double angularDamping,
        double contactHertz,
        double contactDamping,
        double jointHertz,
        double jointDamping,
        double speculativeMargin,
        boolean allowSleep,
        int sleepTicks,
        boolean boxFriction,
        double maxSpeed,
        double restitutionThreshold,
        double hitSpeed) {

    /** With more, the contacts' floats would not fit one array. */
    public static final int MAX_PAIRS = 1 << 24;

    /** Every world is allowed the pairs of this many parts more than it has, so that a small one can have all its parts in one place. */
    public static final int SPARE_PARTS = 4096;

    public double substepSeconds() {
        return tickSeconds / substeps;
    }

    /** The finest level of {@link Step} that an island of this many bodies may take. */
    public int finestLevelFor(int bodyCount) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(Math.max(1, Math.min(maxSteps, stepBudget / bodyCount)));
    }

    /** Whether the budget leaves an island of this many bodies any choice, so that its errors are worth measuring. */
    public boolean leavesChoiceFor(int bodyCount) {
        return bodyCount <= stepBudget / 2;
    }

    /** The most pairs that a world of this many colliders may have. */
    public int pairLimit(int colliderCount) {
        return (int) Math.min(MAX_PAIRS, (long) pairsPerPart * (colliderCount + SPARE_PARTS));
    }

    /** A slower approach neither bounces nor raises a hit. */
    public double impactSpeed() {
        return Math.min(hitSpeed, restitutionThreshold);
    }
}
