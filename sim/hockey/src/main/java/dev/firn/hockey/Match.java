package dev.firn.hockey;

import dev.firn.character.rig.Pose;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.game.Game;
import dev.firn.hockey.game.Observer;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.GoalieMove;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.pose.GoaliePoser;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.Body;
import dev.firn.physics.SavedWorld;
import dev.firn.physics.World;
import dev.firn.physics.math.Transform;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game of hockey. Its course depends on its settings and the intents that it is given, and on nothing else. Reading it, poses
 * included, changes nothing.
 *
 * <p>One thread at a time may use a match; separate matches share nothing but the executor that you give them.
 */
public final class Match {
    /** Frames in a second of play. */
    public static final int FRAME_RATE = Tuning.FRAME_RATE;

    private final MatchSettings settings;
    private final Game game;
    private final Sheet sheet;
    private final Referee referee;
    private final Observer observer;
    private final GoaliePoser goaliePoser;
    private final List<Player> skaters;

    /** The skaters, and then the goalies. */
    private final List<Player> players;

    /** Separate from the game's ledger, so that a replay of the intents alone has the same fingerprint. */
    private final Ledger brainLedger = new Ledger();

    private final @Nullable Brain[] brains;
    private final Intent[] thoughts;
    private final @Nullable Intent[] given;
    private final @Nullable Intent[] allBots;

    private Match(MatchSettings settings) {
        this.settings = settings;
        game = new Game(settings.terms(), settings.executor());
        sheet = game.sheet;
        referee = game.referee;
        observer = new Observer(game);
        goaliePoser = new GoaliePoser(sheet.goalie(Side.HOME).humanoid());
        skaters = List.copyOf(sheet.roster().all);
        players = Stream.<Player>concat(skaters.stream(), sheet.goalies().stream())
                .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList));
        brains = settings.createBrains(skaters, brainLedger);
        thoughts = new Intent[players.size()];
        Arrays.setAll(thoughts, i -> new Intent());
        given = new Intent[players.size()];
        allBots = new Intent[skaters.size()];
        sheet.possession().magnetism.value = settings.magnetism();
        if (settings.isShootout()) {
            referee.lineUpShooter();
        } else {
            sheet.setFooting(sheet.roster().extraAttacker(Side.HOME), Footing.OFF);
            sheet.setFooting(sheet.roster().extraAttacker(Side.AWAY), Footing.OFF);
            referee.lineUp();
        }
    }

    /** A match that is lined up for its opening faceoff, or its first attempt. */
    public static Match create(MatchSettings settings) {
        return new Match(settings);
    }

    /** The settings that it was created with. */
    public MatchSettings settings() {
        return settings;
    }

    /** Plays one frame with a brain or a bot on every skater. Once the match is over it does nothing. */
    public void step() {
        step(allBots);
    }

    /**
     * Plays one frame. Once the match is over it does nothing.
     *
     * @param intents one for each of {@link #skaters}, or null where a brain or a bot should play; they are read and not kept. Two more may follow, for the home goalie and the away one.
     */
    public void step(@Nullable Intent[] intents) {
        if (intents.length != skaters.size() && intents.length != players.size()) {
            throw new IllegalArgumentException("intents must have one entry for each of the " + skaters.size()
                    + " skaters, and may have two more for the goalies, but had " + intents.length);
        }
        if (isOver()) {
            sheet.book().turnPage();
            return;
        }
        for (int i = 0; i < given.length; i++) {
            Intent intent = i < intents.length ? intents[i] : null;
            Brain brain = brains[i];
            thoughts[i].bits(intent == null ? 0 : intent.bits());
            given[i] = intent == null && brain == null ? null : thoughts[i];
            if (intent == null
                    && brain != null
                    && (i < skaters.size()
                            ? sheet.roster().get(i).isOnSkates()
                            : players.get(i).footing() != Footing.OFF)) {
                brain.think(this, players.get(i), thoughts[i]);
            }
        }
        game.step(given);
    }

    /** What a person or a brain asked of a skater in the last step, or null if a bot played. These are all that a replay needs. The two goalies follow the skaters. */
    public @Nullable Intent lastIntent(int skater) {
        return given[skater];
    }

    /** Writes what a player did in the last step, whether a person, a brain or a bot played them, and returns {@code out}. */
    public Intent playedIntent(Player player, Intent out) {
        return out.bits(game.played(placeOf(player)).bits());
    }

    /**
     * Makes the puck live in a situation.
     *
     * @throws IllegalArgumentException if it names a skater that the match lacks; nothing has changed then
     */
    public void arrange(Situation situation) {
        situation.applyTo(game);
    }

    /** Stops play, and lines up for a faceoff at centre ice. It does nothing unless the puck is live, nor in a shootout. A replay must do so at the same frame. Its penalties are in {@link #playAt} until the next step. */
    public void callFaceoff() {
        if (phase() == Phase.PLAY && !isShootout()) {
            referee.lineUpAtCentre();
            game.liftBlades();
        }
    }

    /** How firmly a carried puck follows the blade now. */
    public double magnetism() {
        return sheet.possession().magnetism.value;
    }

    /** Changes {@link MatchSettings#withMagnetism the magnetism} in mid-game. A replay must do so at the same frame. */
    public void setMagnetism(double magnetism) {
        MatchSettings.requireMagnetism(magnetism);
        sheet.possession().magnetism.value = magnetism;
    }

    /** How many frames have been played, stoppages included. */
    public long frame() {
        return game.world.tick();
    }

    /** From 1 to 3, or 4 for overtime. */
    public int period() {
        return referee.clock.period();
    }

    /** What is left of the period or, in a shootout, of the attempt. The clock stops with the play. */
    public double secondsLeft() {
        return referee.secondsLeft();
    }

    /** Whether it has come to a shootout. */
    public boolean isShootout() {
        return referee.shootout.hasBegun();
    }

    /** Whether it has ended. */
    public boolean isOver() {
        return phase() == Phase.OVER;
    }

    /** Who has won, by goals or else by the shootout; null in a tie, and until it is over. */
    public @Nullable Side winner() {
        int lead = sheet.book().lead(PlayType.GOAL, Side.HOME);
        lead = lead != 0 ? lead : sheet.book().lead(PlayType.SHOOTOUT_GOAL, Side.HOME);
        return !isOver() || lead == 0 ? null : lead > 0 ? Side.HOME : Side.AWAY;
    }

    /** Whether the puck is live. */
    public Phase phase() {
        return referee.phase();
    }

    /** Why play last stopped; {@link PlayType#FACEOFF} before it has. */
    public PlayType lastWhistle() {
        return referee.whistle();
    }

    /** The goals that a side has scored, outside a shootout. */
    public int score(Side side) {
        return count(PlayType.GOAL, side);
    }

    /** How many plays of a kind a side has made. */
    public int count(PlayType type, Side side) {
        return sheet.book().tally(type, side).value;
    }

    /** How many plays the last frame had. After a restore there are none. */
    public int playCount() {
        return sheet.book().size();
    }

    /** One of those, in the order that they happened. */
    public Play playAt(int index) {
        return sheet.book().get(index);
    }

    /** How long a skater has left in the penalty box; 0 if they are not in it. */
    public double penaltySeconds(Player skater) {
        return skater.isGoalie()
                ? 0
                : referee.discipline.framesLeft(sheet.roster().get(skater.index())) * Tuning.FRAME_SECONDS;
    }

    /** The side whose penalty will be called when it next touches the puck, if any. */
    public @Nullable Side delayedPenalty() {
        return referee.fouls.delayedAgainst();
    }

    /** The world, to read and draw. Bodies' user objects are {@link Player}s and {@link dev.firn.hockey.model.Piece}s; ragdolls have none. Do not step it. */
    public World world() {
        return game.world;
    }

    /** Every skater, by {@link Player#index}: the home side, its extra attacker, the away side, and its extra attacker. */
    public List<Player> skaters() {
        return skaters;
    }

    /** The goalie of a side. */
    public Player goalie(Side side) {
        return sheet.goalie(side);
    }

    /** What that goalie is doing. */
    public GoalieMove goalieMove(Side side) {
        return sheet.goalie(side).move();
    }

    /** The puck's body. */
    public Body puck() {
        return sheet.puck().body();
    }

    /** The skater who has the puck, or null while it is loose. */
    public @Nullable Player carrier() {
        return sheet.possession().carrier();
    }

    /**
     * Writes and resolves a player's pose, and where their {@link dev.firn.hockey.model.Stick} is. Nothing is posed until it is asked for.
     *
     * @param out a pose of the skeleton of {@link Player#humanoid}
     */
    public Pose pose(Player player, Pose out, Transform stick) {
        out.requireOf(player.humanoid().skeleton());
        return player.isGoalie()
                ? goaliePoser.pose(sheet.goalie(player.side()), out, stick)
                : sheet.tumbles().get(player.index()).show(out, stick);
    }

    /** How many numbers {@link #observe} writes. */
    public int observationSize() {
        return observer.size();
    }

    /** Writes the match as a side sees it, attacking +x with its own players first, and returns {@code out}. The manual has the layout. */
    public float[] observe(Side side, float[] out) {
        requireRoom(out, observer.size());
        observer.write(side, out);
        return out;
    }

    /** How many numbers {@link #observeAs} writes. */
    public int skaterObservationSize() {
        return observer.sizeForSkater();
    }

    /** Like {@link #observe}, for one skater, who comes first among their side. Seven numbers about them follow. */
    public float[] observeAs(Player skater, float[] out) {
        if (placeOf(skater) >= skaters.size()) {
            throw new IllegalArgumentException("skater must not be a goalie, who is given their side's observation");
        }
        requireRoom(out, observer.sizeForSkater());
        observer.write(sheet.roster().get(skater.index()), out);
        return out;
    }

    /** A hash of the world and of the game's own state. Matches that agree on it have not diverged. */
    public long fingerprint() {
        return sheet.ledger().mixInto(game.world.fingerprint());
    }

    /** The world as {@link World#save(byte[])} gives it, with the game's own state attached: for {@link #load}, or for comparing two that have diverged. */
    public byte[] dump() {
        long[] values = sheet.ledger().save(new long[0]);
        ByteBuffer attachment = ByteBuffer.allocate(Long.BYTES * values.length);
        attachment.asLongBuffer().put(values);
        return game.world.save(attachment.array());
    }

    /**
     * Becomes the match that was dumped, in any process. That must have had the same settings and simulation version. Brains keep their own state.
     *
     * @throws IllegalArgumentException if the bytes are damaged, or of another version or size of teams; nothing has changed then
     */
    public void load(byte[] dump) {
        SavedWorld saved = SavedWorld.read(dump);
        long[] values = sheet.ledger().save(new long[0]);
        if (saved.simulationVersion() != World.SIMULATION_VERSION
                || saved.attachment().length != Long.BYTES * values.length) {
            throw new IllegalArgumentException(
                    "the dump is not of a match with these teams and this simulation version");
        }
        ByteBuffer.wrap(saved.attachment()).asLongBuffer().get(values);
        game.world.restore(saved);
        sheet.ledger().restore(values);
        game.afterRestore();
    }

    /** A new snapshot of the match as it is now. */
    public MatchSnapshot snapshot() {
        MatchSnapshot snapshot = new MatchSnapshot();
        snapshot(snapshot);
        return snapshot;
    }

    /** Overwrites a snapshot with the match as it is now, brains included. It allocates only to grow. */
    public void snapshot(MatchSnapshot into) {
        game.world.snapshot(into.world);
        into.settings = settings;
        into.game = sheet.ledger().save(into.game);
        into.brains = brainLedger.save(into.brains);
        into.brainLedger = brainLedger;
        into.intents = into.intents.length == 3 * given.length ? into.intents : new long[3 * given.length];
        for (int i = 0; i < given.length; i++) {
            into.intents[3 * i] = game.played(i).bits();
            into.intents[3 * i + 1] = thoughts[i].bits();
            into.intents[3 * i + 2] = given[i] == null ? 0 : 1;
        }
    }

    /**
     * Puts everything back as it was at the snapshot, which can be used again. It may be of a twin: another match with the same teams, seed, length and rules.
     * That allocates, and the twin goes the same way only if its bots are the same too. Brains of another kind keep their own state.
     *
     * @throws IllegalArgumentException if the snapshot is empty, or of a match that is no twin
     */
    public void restore(MatchSnapshot snapshot) {
        MatchSettings taken = snapshot.settings;
        if (taken == null) {
            throw new IllegalArgumentException("the snapshot is empty");
        }
        if (!settings.hasTermsOf(taken)) {
            throw new IllegalArgumentException(
                    "the snapshot was taken of another match, whose teams, seed, length or rules differ");
        }
        // First, since only this can still refuse.
        if (brainLedger.equals(snapshot.brainLedger) || areLikeOwnBrains(snapshot.brains)) {
            brainLedger.restore(snapshot.brains);
        }
        game.world.restore(snapshot.world);
        sheet.ledger().restore(snapshot.game);
        for (int i = 0; i < given.length; i++) {
            game.played(i).bits(snapshot.intents[3 * i]);
            thoughts[i].bits(snapshot.intents[3 * i + 1]);
            given[i] = snapshot.intents[3 * i + 2] == 0 ? null : thoughts[i];
        }
        game.afterRestore();
    }

    /** A ledger's save ends with a hash of its entries' types. */
    private boolean areLikeOwnBrains(long[] saved) {
        long[] own = brainLedger.save(new long[0]);
        return own.length == saved.length && own[own.length - 1] == saved[saved.length - 1];
    }

    private int placeOf(Player player) {
        int place = players.indexOf(player);
        if (place < 0) {
            throw new IllegalArgumentException("the player is not of this match");
        }
        return place;
    }

    private static void requireRoom(float[] out, int size) {
        if (out.length < size) {
            throw new IllegalArgumentException("out must hold " + size + " numbers, but held " + out.length);
        }
    }
}
