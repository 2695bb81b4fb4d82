package dev.firn.scenes.laws;

import dev.firn.scenes.laws.family.CalmBuilds;
import dev.firn.scenes.laws.family.CalmBuilds.Knobs;
import dev.firn.scenes.laws.family.Draws;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * See {@link Law#CONTINUITY}. It is tried on the calm build of the world's family, at the world's own scale. The result is
 * how far the load has moved at the end. A jump is a share of that, or of the load's size if that is more.
 */
final class ContinuityLaw {
    private static final int INTERVALS = 8;
    /** They leave a smooth result 1/2048 of its change over the whole sweep. */
    private static final int HALVINGS = 8;

    /** Under a lighter load, a chain of three links really does swing unlike one of four. */
    private static final double LEAST_COUNTED_RATIO = 50;

    private static final List<Integer> MORE_SUBSTEPS = List.of(8, 16);
    private static final int REFERENCE_SUBSTEPS = 64;

    private record Ending(Experiment run, Xyz moved, double scale) {}

    private final Examination examination;
    private final Knobs knobs;
    private final Peak worst = new Peak();
    private List<Experiment> witnesses = List.of();
    private @Nullable Experiment exploded;

    private ContinuityLaw(Examination examination) {
        this.examination = examination;
        Specimen world = examination.specimen();
        knobs = Knobs.any(new Draws(world.seed(), world.family().word() + " knobs", world.number()));
    }

    static List<Evidence> take(Examination examination, Measure measure) {
        ContinuityLaw law = new ContinuityLaw(examination);
        Knobs own = law.knobs;
        if (examination.specimen().family().calm(law.builds(own)) == null) {
            return List.of();
        }
        switch (measure) {
            case MASS_SWEEP ->
                law.sweep(share -> new Knobs(StrictMath.pow(Knobs.GREATEST_RATIO, share), own.pace(), own.count()));
            case SPEED_SWEEP -> law.sweep(share -> new Knobs(own.ratio(), share, own.count()));
            case COUNT_SWEEP -> law.sweepCount();
            default -> law.refine();
        }
        List<Experiment> runs = law.exploded == null ? law.witnesses : List.of(law.exploded);
        return List.of(examination.evidence(measure, law.worst, runs.toArray(new Experiment[0])));
    }

    /** Closes in on the step of the sweep that is least like its neighbours. A jump stays as the step narrows, and a slope goes. */
    private void sweep(DoubleFunction<Knobs> setting) {
        List<Ending> results = new ArrayList<>();
        for (int i = 0; i <= INTERVALS; i++) {
            results.add(run(setting.apply((double) i / INTERVALS), null));
        }
        int odd = 0;
        for (int i = 1; i < INTERVALS; i++) {
            odd = oddness(results, i) > oddness(results, odd) ? i : odd;
        }
        Xyz usual = usualStep(results, odd);
        Ending low = results.get(odd);
        Ending high = results.get(odd + 1);
        double from = (double) odd / INTERVALS;
        double width = 1.0 / INTERVALS;
        for (int i = 0; i < HALVINGS; i++) {
            width /= 2;
            usual = usual.times(0.5);
            Ending middle = run(setting.apply(from + width), null);
            if (step(low, middle).distance(usual) > step(middle, high).distance(usual)) {
                high = middle;
            } else {
                low = middle;
                from += width;
            }
        }
        Knobs at = setting.apply(from);
        offer(step(low, high).length(), () -> describe(at), low, high);
    }

    private static double oddness(List<Ending> results, int index) {
        return step(results.get(index), results.get(index + 1)).distance(usualStep(results, index));
    }

    /** The shorter of the steps beside one. A jump is in at most one of them. */
    private static Xyz usualStep(List<Ending> results, int index) {
        int left = index == 0 ? 1 : index - 1;
        int right = index == INTERVALS - 1 ? index - 1 : index + 1;
        Xyz before = step(results.get(left), results.get(left + 1));
        Xyz after = step(results.get(right), results.get(right + 1));
        return before.length() < after.length() ? before : after;
    }

    private static Xyz step(Ending from, Ending to) {
        return to.moved.minus(from.moved);
    }

    /** A count cannot be halved, so the jump is how much one step differs from the one before it. */
    private void sweepCount() {
        List<Ending> results = new ArrayList<>();
        for (int count = Knobs.FEWEST; count <= Knobs.MOST; count++) {
            Knobs at = new Knobs(Math.max(knobs.ratio(), LEAST_COUNTED_RATIO), knobs.pace(), count);
            results.add(0, run(at, null));
            if (results.size() >= 3) {
                double jump = step(results.get(1), results.get(0)).distance(step(results.get(2), results.get(1)));
                offer(jump, () -> describe(at), results.get(2), results.get(1), results.get(0));
            }
        }
    }

    /** The error is the distance from the result with very many substeps. */
    private void refine() {
        Ending reference = run(knobs, REFERENCE_SUBSTEPS);
        Ending coarser = run(knobs, null);
        for (int substeps : MORE_SUBSTEPS) {
            Ending finer = run(knobs, substeps);
            double added =
                    step(reference, finer).length() - step(reference, coarser).length();
            offer(added, () -> substeps + " substeps, " + describe(knobs), coarser, finer, reference);
            coarser = finer;
        }
    }

    private void offer(double distance, Supplier<String> where, Ending... compared) {
        double share = distance / compared[0].scale;
        if (share > worst.value || witnesses.isEmpty()) {
            witnesses = List.of(compared).stream().map(Ending::run).collect(Collectors.toList());
        }
        worst.offer(share, compared[0].run.tick(), where);
    }

    private Ending run(Knobs setting, @Nullable Integer substeps) {
        CalmBuilds builds = builds(setting);
        WorldPlan plan = Objects.requireNonNull(examination.specimen().family().calm(builds));
        plan.substeps = substeps;
        Experiment run = examination.start(plan);
        run.runUntil(builds.ticks());
        if (exploded == null && run.explosion() != null) {
            exploded = run;
        }
        List<BodyPlan> bodies = plan.dynamicBodies();
        BodyPlan load = bodies.get(bodies.size() - 1);
        Xyz moved = run.center(load.name).minus(load.center());
        return new Ending(run, moved, Math.max(load.size(), moved.length()));
    }

    private CalmBuilds builds(Knobs setting) {
        return new CalmBuilds(examination.specimen().draws(), setting);
    }

    private static String describe(Knobs at) {
        return String.format(Locale.ROOT, "mass ratio %.4g, pace %.3f, %d pieces", at.ratio(), at.pace(), at.count());
    }
}
