package dev.firn.scenes.laws;

import dev.firn.scenes.laws.family.Draws;
import dev.firn.scenes.laws.plan.WorldPlan;

/** One generated world, which depends on these three values and on nothing else. */
public record Specimen(Family family, long seed, int number) {
    private static final int MOST_DRAWS = 1000;

    /** Such as {@code chains-1-17}. */
    public String name() {
        return family.word() + "-" + seed + "-" + number;
    }

    Draws draws() {
        return new Draws(seed, family.word(), number);
    }

    /** The first world of its draws that is sound at the start. */
    WorldPlan plan() {
        Draws draws = draws();
        for (int i = 0; i < MOST_DRAWS; i++) {
            WorldPlan plan = family.draw(draws);
            if (Gauge.isSound(plan)) {
                return plan;
            }
        }
        throw new IllegalStateException("every draw of " + name() + " starts with an overlap or an open joint");
    }
}
