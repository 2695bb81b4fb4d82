package dev.firn.scenes.laws;

import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;

/** See {@link Law#SLEEP}. */
final class SleepLaw {
    /** One past the bound. */
    private static final int TICKS = 60 * Experiment.SECOND + 1;

    /** Per second. A swing dies away as exp(−t / 4), from 10 m/s to 1 mm/s in 37 s. */
    private static final double DAMPING = 0.5;

    /** Damping alone would let a ball creep down a gentle slope for minutes. */
    private static final double ROLLING_RESISTANCE = 0.05;

    /** As a share of the body's thickness. */
    private static final double BALLAST_OFFSET = 0.15;

    private SleepLaw() {}

    static List<Evidence> awake(Examination examination) {
        Experiment run = settle(examination);
        Peak awake = new Peak();
        awake.offer((double) run.tick() / Experiment.SECOND, run.tick(), () -> run.isAsleep() ? "" : "still awake");
        return List.of(examination.evidence(Measure.AWAKE, awake, run));
    }

    /** Runs the world, damped and without power, until it sleeps or its time is up. */
    static Experiment settle(Examination examination) {
        WorldPlan plan = examination.plan().copy();
        plan.cutPower();
        for (BodyPlan body : plan.dynamicBodies()) {
            body.linearDamping = Math.max(body.linearDamping, DAMPING);
            body.angularDamping = Math.max(body.angularDamping, DAMPING);
            body.rollingResistance = Math.max(body.rollingResistance, ROLLING_RESISTANCE);
        }
        if (plan.hasWater()) {
            plan.dynamicBodies().forEach(SleepLaw::ballast);
        }
        Experiment run = examination.start(plan);
        boolean awake = true;
        while (awake) {
            awake = run.stepWhileAwake(TICKS);
        }
        return run;
    }

    /** A round float barely prefers one side, and would rightly creep toward it for minutes. */
    private static void ballast(BodyPlan body) {
        body.centerOfMass = body.localCenter()
                .plus(new Xyz(1, -1, 0), BALLAST_OFFSET * body.sides().least());
    }
}
