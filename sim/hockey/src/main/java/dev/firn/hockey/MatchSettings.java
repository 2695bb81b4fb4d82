package dev.firn.hockey;

import dev.firn.character.state.Ledger;
import dev.firn.hockey.game.Game;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.tuning.Handling;
import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.math.Scalars;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a match is made from. It is immutable; each {@code with} method checks its argument and returns a copy. */
public final class MatchSettings {
    /** The most skaters of a side that fit round a faceoff circle. */
    public static final int MAX_PER_TEAM = 20;

    /** The longest regulation time: a day. */
    public static final int MAX_SECONDS = 24 * 60 * 60;

    /** The most attempts of a shootout that has a fixed number. */
    public static final int MAX_SHOOTOUT_ATTEMPTS = 10_000;

    private int perTeam = 5;
    private long seed = 1;
    private double seconds = 3600;
    private double magnetism = Handling.MAGNETISM;
    private boolean shootout;
    private int attempts;
    private final EnumSet<Rule> rules = EnumSet.allOf(Rule.class);
    private final Map<Side, Tactics> tactics = new EnumMap<>(Side.class);
    private final Map<Side, Brain.Factory> sideBrains = new EnumMap<>(Side.class);
    private final Map<Integer, Brain.Factory> skaterBrains = new TreeMap<>();
    private final Map<Side, Brain.Factory> goalieBrains = new EnumMap<>(Side.class);
    private TickExecutor executor = new SerialExecutor();

    private MatchSettings() {}

    /** A whole game of five a side with every rule, between bots of the normal level, with seed 1, on the calling thread. */
    public static MatchSettings defaults() {
        return new MatchSettings();
    }

    /** Skaters on each side, from 1 to {@link #MAX_PER_TEAM} (5). Each side has a goalie and an extra attacker as well. */
    public MatchSettings withPerTeam(int perTeam) {
        require(perTeam >= 1 && perTeam <= MAX_PER_TEAM, "perTeam", "from 1 to " + MAX_PER_TEAM, perTeam);
        return changed(copy -> copy.perTeam = perTeam);
    }

    /** What the bots' choices and the sticks' errors are drawn from (1). */
    public MatchSettings withSeed(long seed) {
        return changed(copy -> copy.seed = seed);
    }

    /** The playing time of the three periods together, up to {@link #MAX_SECONDS} (3,600). Stoppages and overtime come on top. */
    public MatchSettings withSeconds(double seconds) {
        require(seconds > 0 && seconds <= MAX_SECONDS, "seconds", "above 0 and at most " + MAX_SECONDS, seconds);
        return changed(copy -> copy.seconds = seconds);
    }

    /** How firmly a carried puck follows the blade, from 0, not at all, to 1, as if fixed to it (0.72). */
    public MatchSettings withMagnetism(double magnetism) {
        requireMagnetism(magnetism);
        return changed(copy -> copy.magnetism = magnetism);
    }

    /** Switches a rule on or off (on). */
    public MatchSettings withRule(Rule rule, boolean on) {
        return changed(copy -> {
            copy.rules.remove(rule);
            if (on) {
                copy.rules.add(rule);
            }
        });
    }

    /** How a side's bots and goalie play ({@link Tactics#NORMAL}). */
    public MatchSettings withTactics(Side side, Tactics chosen) {
        return changed(copy -> copy.tactics.put(side, Objects.requireNonNull(chosen, "tactics must not be null")));
    }

    /** Has one brain play all of a side's skaters. */
    public MatchSettings withBrain(Side side, Brain.Factory brain) {
        return changed(copy -> copy.sideBrains.put(side, Objects.requireNonNull(brain, "brain must not be null")));
    }

    /** Has a brain play the skater with this {@link Player#index}, whatever plays the rest of the side. */
    public MatchSettings withBrain(int skater, Brain.Factory brain) {
        require(skater >= 0, "skater", "0 or more", skater);
        return changed(copy -> copy.skaterBrains.put(skater, Objects.requireNonNull(brain, "brain must not be null")));
    }

    /** Has a brain play a side's goalie. The manual says what an intent means to one. */
    public MatchSettings withGoalieBrain(Side side, Brain.Factory brain) {
        return changed(copy -> copy.goalieBrains.put(side, Objects.requireNonNull(brain, "brain must not be null")));
    }

    /** Makes the match a shootout and nothing else, of so many attempts; with 0, of three rounds and then sudden death. */
    public MatchSettings withShootoutOf(int attempts) {
        require(
                attempts >= 0 && attempts <= MAX_SHOOTOUT_ATTEMPTS,
                "attempts",
                "from 0 to " + MAX_SHOOTOUT_ATTEMPTS,
                attempts);
        return changed(copy -> {
            copy.shootout = true;
            copy.attempts = attempts;
        });
    }

    /** What runs the engine's work (the calling thread alone). It never changes a result. */
    public MatchSettings withExecutor(TickExecutor executor) {
        return changed(copy -> copy.executor = Objects.requireNonNull(executor, "executor must not be null"));
    }

    /** See {@link #withPerTeam}. */
    public int perTeam() {
        return perTeam;
    }

    /** See {@link #withSeed}. */
    public long seed() {
        return seed;
    }

    /** See {@link #withSeconds}. */
    public double seconds() {
        return seconds;
    }

    /** See {@link #withMagnetism}. */
    public double magnetism() {
        return magnetism;
    }

    /** See {@link #withRule}. */
    public boolean hasRule(Rule rule) {
        return rules.contains(rule);
    }

    /** See {@link #withTactics}. */
    public Tactics tactics(Side side) {
        return tactics.getOrDefault(side, Tactics.NORMAL);
    }

    /** See {@link #withShootoutOf}. */
    public boolean isShootout() {
        return shootout;
    }

    /** See {@link #withShootoutOf}. */
    public int shootoutAttempts() {
        return attempts;
    }

    /** See {@link #withExecutor}. */
    public TickExecutor executor() {
        return executor;
    }

    boolean hasTermsOf(MatchSettings other) {
        return perTeam == other.perTeam
                && seed == other.seed
                && seconds == other.seconds
                && shootout == other.shootout
                && attempts == other.attempts
                && rules.equals(other.rules);
    }

    Game.Terms terms() {
        int frames = (int) Scalars.round(seconds * Match.FRAME_RATE);
        return new Game.Terms(perTeam, seed, frames, attempts, rules, List.of(tactics(Side.HOME), tactics(Side.AWAY)));
    }

    /** One for each skater and then each goalie, or null. A side's brain is made once. */
    @Nullable
    Brain[] createBrains(List<Player> skaters, Ledger ledger) {
        @Nullable Brain[] brains = new Brain[skaters.size() + 2];
        sideBrains.forEach((side, factory) -> {
            Brain brain = factory.create(ledger);
            skaters.stream().filter(skater -> skater.side() == side).forEach(skater -> brains[skater.index()] = brain);
        });
        skaterBrains.forEach((index, factory) -> {
            require(index < skaters.size(), "a brain's skater", "under " + skaters.size(), index);
            brains[index] = factory.create(ledger);
        });
        goalieBrains.forEach(
                (side, factory) -> brains[skaters.size() + (side == Side.HOME ? 0 : 1)] = factory.create(ledger));
        return brains;
    }

    static void requireMagnetism(double magnetism) {
        require(magnetism >= 0 && magnetism <= 1, "magnetism", "from 0 to 1", magnetism);
    }

    static void require(boolean holds, String name, String range, Object value) {
        if (!holds) {
            throw new IllegalArgumentException(name + " must be " + range + ", but was " + value);
        }
    }

    private MatchSettings changed(Consumer<MatchSettings> change) {
        MatchSettings copy = new MatchSettings();
        copy.perTeam = perTeam;
        copy.seed = seed;
        copy.seconds = seconds;
        copy.magnetism = magnetism;
        copy.shootout = shootout;
        copy.attempts = attempts;
        copy.rules.retainAll(rules);
        copy.tactics.putAll(tactics);
        copy.sideBrains.putAll(sideBrains);
        copy.skaterBrains.putAll(skaterBrains);
        copy.goalieBrains.putAll(goalieBrains);
        copy.executor = executor;
        change.accept(copy);
        return copy;
    }
}
