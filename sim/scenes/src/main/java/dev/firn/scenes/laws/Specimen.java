package dev.firn.scenes.laws;

import dev.firn.scenes.laws.family.Draws;
import dev.firn.scenes.laws.plan.WorldPlan;

/** One generated world, which depends on these three values and on nothing else. */
public record Specimen(Family family, long seed, int number) {
    private static final int MOST_DRAWS = 1000;
    private static final double GREATEST_MASS_RATIO = 1000;
    /** In metres. */
    private static final double SMALLEST = 0.01;

    private static final double LARGEST = 10;

    /** Such as {@code chains-1-17}. */
    public String name() {
        return family.word() + "-" + seed + "-" + number;
    }

    Draws draws() {
        return new Draws(seed, family.word(), number);
    }

    /** The first world of its draws that is ordinary, and sound at the start. */
    WorldPlan plan() {
        Draws draws = draws();
        for (int i = 0; i < MOST_DRAWS; i++) {
            WorldPlan plan = family.draw(draws);
            if (isOrdinary(plan) && Gauge.isSound(plan)) {
                return plan;
            }
        }
        throw new IllegalStateException("every draw of " + name() + " starts with an overlap or an open joint");
    }

    private static boolean isOrdinary(WorldPlan plan) {
        return plan.massRatio() <= GREATEST_MASS_RATIO
                && plan.dynamicBodies().stream().allMatch(body -> body.size() >= SMALLEST && body.size() <= LARGEST);
    }
}
