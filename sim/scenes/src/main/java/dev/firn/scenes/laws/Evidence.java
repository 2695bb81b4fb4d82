package dev.firn.scenes.laws;

import dev.firn.scenes.laws.plan.WorldPlan;
import java.util.List;

/** A reading, with the world that it was taken in, or the worlds that were compared. */
record Evidence(Reading reading, List<WorldPlan> worlds) {}
