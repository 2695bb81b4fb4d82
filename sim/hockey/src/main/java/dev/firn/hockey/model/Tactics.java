package dev.firn.hockey.model;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** How one side's bots and goalie play: a value for each {@link Knob}. Immutable. */
public final class Tactics {
    /** The easiest level. */
    public static final Tactics EASY = new Tactics(knob -> knob.easy);

    /** The default. */
    public static final Tactics NORMAL = new Tactics(knob -> knob.normal);

    /** The hardest level. */
    public static final Tactics HARD = new Tactics(knob -> knob.hard);

    private final Map<Knob, Double> values = new EnumMap<>(Knob.class);

    private Tactics(ToDoubleFunction<Knob> valueOf) {
        for (Knob knob : Knob.values()) {
            values.put(knob, valueOf.applyAsDouble(knob));
        }
    }

    /** A changed copy. */
    public Tactics with(Knob changed, double value) {
        if (!(value >= changed.least && value <= changed.most)) {
            throw new IllegalArgumentException(
                    changed.key() + " must be from " + changed.least + " to " + changed.most + ", but was " + value);
        }
        return new Tactics(knob -> knob == changed ? value : get(knob));
    }

    /** One value. */
    public double get(Knob knob) {
        return Objects.requireNonNull(values.get(knob));
    }
}
