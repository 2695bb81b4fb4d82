package dev.firn.hockey;

import dev.firn.hockey.game.Game;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Whistle;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.Body;
import dev.firn.physics.World;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game of hockey. Its course depends on its settings and the intents that it is given, and on nothing else.
 *
 * <p>One thread at a time may use a match; separate matches share nothing but the executor that you give them.
 */
public final class Match {
    /** Frames in a second of play. */
    public static final int FRAME_RATE = Tuning.FRAME_RATE;

    private final MatchSettings settings;
    private final Game game;
    private final long frames;
    private final List<Player> skaters;
    private final @Nullable Intent[] allBots;

    private Match(MatchSettings settings) {
        this.settings = settings;
        game = new Game(settings.perTeam(), settings.seed(), settings.magnetism(), settings.executor());
        frames = Math.max(1, Math.round(settings.seconds() * FRAME_RATE));
        Player[] players = new Player[game.roster.size()];
        Arrays.setAll(players, game.roster::get);
        skaters = List.of(players);
        allBots = new Intent[players.length];
    }

    /** A match that is lined up for the opening faceoff. */
    public static Match create(MatchSettings settings) {
        return new Match(settings);
    }

    /** The settings that it was created with. */
    public MatchSettings settings() {
        return settings;
    }

    /** Plays one frame with a bot on every skater. Once the match is over it does nothing. */
    public void step() {
        step(allBots);
    }

    /**
     * Plays one frame. Once the match is over it does nothing.
     *
     * @param intents one for each of {@link #skaters}, or null where a bot should play; they are read and not kept
     */
    public void step(@Nullable Intent[] intents) {
        if (intents.length != skaters.size()) {
            throw new IllegalArgumentException("intents must have one entry for each of the " + skaters.size()
                    + " skaters, but had " + intents.length);
        }
        if (!isOver()) {
            game.step(intents);
        }
    }

    /** How many frames have been played. */
    public long frame() {
        return game.world.tick();
    }

    /** What the clock shows. It runs through stoppages. */
    public double secondsLeft() {
        return (double) (frames - frame()) / FRAME_RATE;
    }

    /** Whether the clock has run out. */
    public boolean isOver() {
        return frame() >= frames;
    }

    /** Whether the puck is live. */
    public Phase phase() {
        return game.referee.phase();
    }

    /** Why play last stopped. */
    public Whistle lastWhistle() {
        return game.referee.whistle();
    }

    /** The goals that a side has scored. */
    public int score(Side side) {
        return game.referee.goals(side);
    }

    /** A side's shots on goal: its goals, and the pucks that would have gone in but for the goalie. */
    public int shots(Side side) {
        return game.referee.shots(side);
    }

    /** The hard collisions with opponents in which a side's skater brought more of the speed. */
    public int hits(Side side) {
        return game.hits.landedBy(side);
    }

    /** The world, to read and draw. Each body's user object is a {@link Player} or a {@link Piece}. Do not step it. */
    public World world() {
        return game.world;
    }

    /** Every skater, the home side first. The goalies are not among them. */
    public List<Player> skaters() {
        return skaters;
    }

    /** The goalie of a side. */
    public Player goalie(Side side) {
        return Goalie.of(side, game.goalies);
    }

    /** The puck's body. */
    public Body puck() {
        return game.puck.body();
    }

    /** The skater who has the puck, or null while it is loose. */
    public @Nullable Player carrier() {
        return game.possession.carrier();
    }

    /** A hash of the world and of the game's own state. Matches that agree on it have not diverged. */
    public long fingerprint() {
        return game.ledger.mixInto(game.world.fingerprint());
    }

    /** A new snapshot of the match as it is now. */
    public MatchSnapshot snapshot() {
        MatchSnapshot snapshot = new MatchSnapshot();
        snapshot(snapshot);
        return snapshot;
    }

    /** Overwrites a snapshot with the match as it is now. It allocates only to grow. */
    public void snapshot(MatchSnapshot into) {
        game.world.snapshot(into.world);
        into.game = game.ledger.save(into.game);
    }

    /**
     * Puts everything back as it was at the snapshot, which can be used again.
     *
     * @throws IllegalArgumentException if the snapshot is empty, or of another match
     */
    public void restore(MatchSnapshot snapshot) {
        game.world.restore(snapshot.world);
        game.ledger.restore(snapshot.game);
    }
}
