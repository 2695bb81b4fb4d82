package dev.firn.scenes.laws;

import dev.firn.physics.Body;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * See {@link Law#INDIFFERENCE}. A shift is a share of the furthest that any body has moved, or of the largest body's size
 * if that is more.
 *
 * <p>Chaos would magnify rounding into any shift at all. So a twin of the world is run first, with its gravity, speeds and
 * masses slightly off, and worlds are compared only for as long as the twin stays close.
 */
final class IndifferenceLaw {
    private static final int TICKS = 3 * Experiment.SECOND;
    private static final double NUDGE = 3e-4;
    /** The shift of the twin at which chaos has set in: a fifth of the bound. */
    private static final double CHAOS = 2e-3;

    /** Chaos starts before it shows, so only this share of the time until then is used. */
    private static final double CALM_SHARE = 2.0 / 3;

    private static final int FEWEST_TICKS = 5;

    private final Examination examination;
    private final WorldPlan plan;
    private final List<BodyPlan> bodies;
    private final Experiment plain;
    /** By tick: where each body is, and what a shift is a share of. */
    private final List<List<Xyz>> path = new ArrayList<>();

    private final List<Double> scales = new ArrayList<>();

    private IndifferenceLaw(Examination examination) {
        this.examination = examination;
        plan = examination.plan().copy();
        bodies = plan.dynamicBodies();
        for (BodyPlan body : bodies) {
            // Damping is a drag against the world's own frame.
            body.linearDamping = 0;
            body.angularDamping = 0;
        }
        plain = examination.start(plan);
    }

    static List<Evidence> all(Examination examination) {
        IndifferenceLaw law = new IndifferenceLaw(examination);
        int ticks = law.recordWhileCalm();
        List<Evidence> found = new ArrayList<>();
        if (ticks >= FEWEST_TICKS) {
            Xyz drift = Xyz.X.times(Math.sqrt(law.plan.gravity.length() * law.scales.get(0)));
            found.addAll(law.compare(Measure.REPEATED_LOCK, Restatements::repeatLocks, Xyz.ZERO, ticks));
            found.addAll(law.compare(Measure.REPEATED_JOINT, Restatements::repeatJoints, Xyz.ZERO, ticks));
            found.addAll(law.compare(Measure.WELDED_PAIR, Restatements::weldPairs, Xyz.ZERO, ticks));
            found.addAll(law.compare(Measure.MOVING_FLOOR, copy -> Restatements.moveRoom(copy, drift), drift, ticks));
        }
        return found;
    }

    /** Returns the number of ticks that can be compared. */
    private int recordWhileCalm() {
        Experiment twin = examination.start(nudged());
        double scale = bodies.stream().mapToDouble(BodyPlan::size).max().orElse(1);
        Peak chaos = new Peak();
        do {
            List<Xyz> centers =
                    bodies.stream().map(body -> plain.center(body.name)).collect(Collectors.toList());
            path.add(centers);
            for (int i = 0; i < centers.size(); i++) {
                scale = Math.max(scale, centers.get(i).distance(path.get(0).get(i)));
            }
            scales.add(scale);
            measureShift(twin, Xyz.ZERO, chaos);
        } while (chaos.value < CHAOS && plain.stepUntil(TICKS) && twin.stepUntil(TICKS));
        return (int) (CALM_SHARE * (path.size() - 1));
    }

    private WorldPlan nudged() {
        WorldPlan twin = plan.copy();
        twin.gravity = plan.gravity.plus(new Xyz(0.6, -1, 0.8), NUDGE * plan.gravity.length());
        for (int i = 0; i < twin.bodies.size(); i++) {
            BodyPlan body = twin.bodies.get(i);
            body.velocity = body.velocity.times(1 - NUDGE);
            body.spin = body.spin.times(1 - NUDGE);
            body.mass *= 1 + NUDGE * (i % 3 - 1);
        }
        return twin;
    }

    private List<Evidence> compare(Measure measure, Predicate<WorldPlan> restate, Xyz drift, int ticks) {
        WorldPlan restated = plan.copy();
        if (!restate.test(restated)) {
            return List.of();
        }
        Experiment run = examination.start(restated);
        Peak shift = new Peak();
        while (run.stepUntil(ticks)) {
            measureShift(run, drift, shift);
        }
        return List.of(examination.evidence(measure, shift, plain, run));
    }

    private void measureShift(Experiment run, Xyz drift, Peak shift) {
        int tick = (int) run.tick();
        for (int i = 0; i < bodies.size(); i++) {
            String name = bodies.get(i).name;
            Xyz center = wholeCenter(run, name).plus(drift, -(double) tick / Experiment.SECOND);
            shift.offer(center.distance(path.get(tick).get(i)) / scales.get(tick), tick, () -> name);
        }
    }

    private static Xyz wholeCenter(Experiment run, String name) {
        String otherName = Restatements.otherHalf(name);
        Body other = run.scene.namedBodies().get(otherName);
        return other == null
                ? run.center(name)
                : run.center(name)
                        .toward(
                                run.center(otherName),
                                other.mass()
                                        / (other.mass() + run.scene.body(name).mass()));
    }
}
