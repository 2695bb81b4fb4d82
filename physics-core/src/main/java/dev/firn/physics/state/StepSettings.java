package dev.firn.physics.state;

import dev.firn.physics.math.Vec3;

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

    /** A slower approach neither bounces nor raises a hit. */
    public double impactSpeed() {
        return Math.min(hitSpeed, restitutionThreshold);
    }

    public Vec3 gravity(Vec3 out) {
        return out.set(gravityX, gravityY, gravityZ);
    }
}
