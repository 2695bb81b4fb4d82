package dev.firn.recording;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.net.Simulation;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;
import java.util.List;
import java.util.stream.Stream;

/** A match, determined by its settings and its logged intents. A replay needs no brain, since its intents are in the log. */
public record MatchSubject(MatchSettings settings, IntentLog intents) implements Subject {
    private static final String RULES_OFF = "rules off";

    public static MatchSubject read(Fields fields) {
        long[] seed = fields.longs("seed");
        Fields.requireCount("seed", seed.length, 1);
        MatchSettings settings = MatchSettings.defaults()
                .withPerTeam(fields.integer("per team"))
                .withSeed(seed[0])
                .withSeconds(fields.number("seconds"))
                .withMagnetism(fields.number("magnetism"));
        if (fields.has("attempts")) {
            settings = settings.withShootoutOf(fields.integer("attempts"));
        }
        Fields off = fields.record(RULES_OFF);
        for (Rule rule : Rule.values()) {
            settings = settings.withRule(rule, !off.has(rule.name()));
        }
        for (Side side : Side.values()) {
            Fields knobs = fields.record(side.name());
            Tactics tactics = Tactics.NORMAL;
            for (Knob knob : Knob.values()) {
                tactics = knobs.has(knob.key()) ? tactics.with(knob, knobs.number(knob.key())) : tactics;
            }
            settings = settings.withTactics(side, tactics);
        }
        return new MatchSubject(
                settings, IntentLog.read(fields.longs("intents"), 2 * (settings.perTeam() + 1) + IntentLog.GOALIES));
    }

    @Override
    public String title() {
        return "the " + (settings.isShootout() ? "shootout" : "match") + " of seed " + settings.seed();
    }

    @Override
    public Simulation<?> start(TickExecutor executor) {
        return MatchSimulation.following(intents, Match.create(settings.withExecutor(executor)));
    }

    @Override
    public FieldWriter fields() {
        FieldWriter off = new FieldWriter();
        Stream.of(Rule.values())
                .filter(rule -> !settings.hasRule(rule))
                .forEach(rule -> off.putFlag(rule.name(), true));
        FieldWriter fields = new FieldWriter()
                .putInts("per team", settings.perTeam())
                .putLongs("seed", settings.seed())
                .putDoubles("seconds", settings.seconds())
                .putDoubles("magnetism", settings.magnetism())
                .putRecords(RULES_OFF, List.of(off))
                .putLongs("intents", intents.triples());
        for (Side side : Side.values()) {
            FieldWriter knobs = new FieldWriter();
            Stream.of(Knob.values())
                    .forEach(knob ->
                            knobs.putDoubles(knob.key(), settings.tactics(side).get(knob)));
            fields.putRecords(side.name(), List.of(knobs));
        }
        return settings.isShootout() ? fields.putInts("attempts", settings.shootoutAttempts()) : fields;
    }
}
