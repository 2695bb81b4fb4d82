package dev.firn.scenes.laws;

import dev.firn.scenes.Scene;
import dev.firn.scenes.laws.plan.WorldPlan;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * One world under test. Each law runs copies of its plan that are changed to suit it.
 *
 * @param tamper is given every scene before its first tick, so that a test can play a faulty engine
 */
record Examination(Specimen specimen, WorldPlan plan, Consumer<Scene> tamper) {
    Examination(Specimen specimen, WorldPlan plan) {
        this(specimen, plan, scene -> {});
    }

    List<Evidence> check(Law law) {
        List<Measure> runs = switch (law) {
            case CONSERVATION -> List.of(Measure.SWINGING, Measure.BOUNCING, Measure.MOMENTUM);
            case SOLIDITY -> List.of(Measure.OVERLAP, Measure.OVERLAP_AT_REST);
            case INDIFFERENCE -> List.of(Measure.MOVING_FLOOR);
            case ENERGY, SLEEP, LOCALITY -> law.measures();
            // A sweep is many runs, so the worlds take turns at the four.
            case CONTINUITY ->
                List.of(law.measures().get(specimen.number() % law.measures().size()));
        };
        return runs.stream().flatMap(measure -> take(measure).stream()).collect(Collectors.toList());
    }

    /** Takes a measure, and those that come from the same run. There are none if it does not apply. */
    List<Evidence> take(Measure measure) {
        return switch (measure) {
            case GAIN -> EnergyLaw.gain(this);
            case SWINGING -> ConservationLaw.swinging(this);
            case BOUNCING -> ConservationLaw.bouncing(this);
            case MOMENTUM, ANGULAR_MOMENTUM -> ConservationLaw.free(this);
            case GAP, BEND, OVERLAP -> SolidityLaw.inMotion(this);
            case GAP_AT_REST, BEND_AT_REST, OVERLAP_AT_REST -> SolidityLaw.atRest(this);
            case AWAKE -> SleepLaw.awake(this);
            case DISTANT_BODY -> LocalityLaw.distantBody(this);
            case LATER_START -> LocalityLaw.laterStart(this);
            case REPEATED_LOCK, REPEATED_JOINT, WELDED_PAIR, MOVING_FLOOR -> IndifferenceLaw.all(this);
            case MASS_SWEEP, SPEED_SWEEP, COUNT_SWEEP, SUBSTEPS -> ContinuityLaw.take(this, measure);
        };
    }

    Experiment start(WorldPlan variant) {
        Scene scene = variant.build();
        tamper.accept(scene);
        return new Experiment(variant, scene);
    }

    /** If one of the runs exploded, it is evidence of that instead. */
    Evidence evidence(Measure measure, Peak peak, Experiment... runs) {
        for (Experiment run : runs) {
            if (run.explosion() != null) {
                return new Evidence(
                        new Reading(specimen, measure, peak.value, run.tick(), peak.subject, run.explosion()),
                        List.of(run.plan));
            }
        }
        return new Evidence(
                new Reading(specimen, measure, peak.value, peak.tick, peak.subject, null),
                Arrays.stream(runs).map(run -> run.plan).collect(Collectors.toList()));
    }
}
