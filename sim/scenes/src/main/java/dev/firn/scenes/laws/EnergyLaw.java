package dev.firn.scenes.laws;

import dev.firn.scenes.laws.plan.WorldPlan;
import java.util.List;

/** See {@link Law#ENERGY}. */
final class EnergyLaw {
    private static final int TICKS = 10 * Experiment.SECOND;

    private EnergyLaw() {}

    static List<Evidence> gain(Examination examination) {
        WorldPlan plan = examination.plan().copy();
        plan.cutPower();
        Experiment run = examination.start(plan);
        Peak gain = new Peak();
        while (run.stepWhileAwake(TICKS)) {
            gain.offer(run.energy.gain(), run.tick());
        }
        return List.of(examination.evidence(Measure.GAIN, gain, run));
    }
}
