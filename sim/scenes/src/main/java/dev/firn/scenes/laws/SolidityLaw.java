package dev.firn.scenes.laws;

import java.util.List;

/** See {@link Law#SOLIDITY}. */
final class SolidityLaw {
    private static final int TICKS = 5 * Experiment.SECOND;

    private SolidityLaw() {}

    static List<Evidence> inMotion(Examination examination) {
        Experiment run = examination.start(examination.plan());
        Gauge gauge = new Gauge(run.plan, run.scene);
        while (run.stepWhileAwake(TICKS)) {
            gauge.measure();
        }
        return evidence(examination, run, gauge, List.of(Measure.GAP, Measure.BEND, Measure.OVERLAP));
    }

    /** A damped world that is still awake after a minute should be at rest, so it is measured too. */
    static List<Evidence> atRest(Examination examination) {
        Experiment run = SleepLaw.settle(examination);
        Gauge gauge = new Gauge(run.plan, run.scene);
        if (run.explosion() == null) {
            gauge.measure();
        }
        return evidence(
                examination, run, gauge, List.of(Measure.GAP_AT_REST, Measure.BEND_AT_REST, Measure.OVERLAP_AT_REST));
    }

    private static List<Evidence> evidence(
            Examination examination, Experiment run, Gauge gauge, List<Measure> measures) {
        Evidence overlap = examination.evidence(measures.get(2), gauge.overlap, run);
        return run.plan.joints.isEmpty()
                ? List.of(overlap)
                : List.of(
                        examination.evidence(measures.get(0), gauge.gap, run),
                        examination.evidence(measures.get(1), gauge.bend, run),
                        overlap);
    }
}
