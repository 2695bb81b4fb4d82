package dev.firn.cli.replay;

import dev.firn.cli.golden.Simulation;
import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;

/** A match between bots, which its settings decide. */
public record MatchSubject(MatchSettings settings) implements Subject {
    static MatchSubject read(Fields fields) {
        long[] seed = fields.longs("seed");
        Fields.requireCount("seed", seed.length, 1);
        return new MatchSubject(MatchSettings.defaults()
                .withPerTeam(fields.integer("per team"))
                .withSeed(seed[0])
                .withSeconds(fields.number("seconds"))
                .withMagnetism(fields.number("magnetism")));
    }

    @Override
    public String title() {
        return "the match of seed " + settings.seed();
    }

    @Override
    public Simulation start(TickExecutor executor) {
        return Simulation.of(Match.create(settings.withExecutor(executor)));
    }

    @Override
    public FieldWriter fields() {
        return new FieldWriter()
                .putInts("per team", settings.perTeam())
                .putLongs("seed", settings.seed())
                .putDoubles("seconds", settings.seconds())
                .putDoubles("magnetism", settings.magnetism());
    }
}
