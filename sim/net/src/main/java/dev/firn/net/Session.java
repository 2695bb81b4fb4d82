package dev.firn.net;

import java.nio.ByteBuffer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One peer's part in a game over a network. The host relays every player's inputs, and checks every peer's fingerprints. A session
 * has no thread and no clock of its own: call {@link #update} at least once a tick.
 *
 * <p>The join code keeps strangers and stray packets out. Nothing is encrypted, so it is no defence against an eavesdropper.
 */
public abstract sealed class Session<E> implements AutoCloseable permits Host, Guest {
    /** The most bytes of set-up that a host can hand to its guests. */
    public static final int MAX_SETUP_BYTES = 512;

    /** The most spectators. */
    public static final int MAX_SPECTATORS = 16;

    /** A peer that is silent for this many milliseconds has left. */
    static final int TIMEOUT = 5000;

    /** The longest time between two packets, in billionths of a tick. */
    private static final long SILENCE = 1_200_000_000L;

    /** The most ticks run in one update, which bounds the time that it takes. */
    private static final int MOST_TICKS = 120;

    /** How a session stands. */
    public enum State {
        /** For the host to answer, or for the players to come. */
        WAITING,
        RUNNING,
        /** The game is over, and the host has found that this peer agrees on every tick. */
        FINISHED,
        /** See {@link Session#failure}. */
        FAILED
    }

    final Wire wire;
    State state = State.WAITING;

    @Nullable
    Timeline<E> timeline;

    Terms terms = new Terms(1, 60, 0);
    int player = -1;
    int now;
    private String failure = "";
    private boolean started;
    private long firstNanos;
    private long lastNanos;
    private long lastSentNanos;
    private double due;

    Session(Transport transport, String joinCode) {
        wire = new Wire(transport, joinCode);
    }

    /**
     * Opens a session, which starts once all its players have joined.
     *
     * @param version of the simulation; a guest with another is refused
     * @param setup all that a guest needs to make the same simulation
     */
    public static <E> Session<E> host(
            Transport transport,
            String joinCode,
            int version,
            Terms terms,
            byte[] setup,
            Simulation<E> simulation,
            Listener<E> listener) {
        Terms.require("the length of setup", setup.length, 0, MAX_SETUP_BYTES);
        return new Host<>(
                transport, joinCode, version, terms, setup.clone(), new Timeline<>(simulation, listener, terms, 0));
    }

    /**
     * Asks to join a session. A spectator may come at any time. So may a player who had a seat, under the empty {@linkplain #joinAs name}.
     *
     * @param maker makes the simulation from the host's set-up, or throws an {@link IllegalArgumentException} to refuse that
     */
    public static <E> Session<E> join(
            Transport transport,
            Object hostAddress,
            String joinCode,
            int version,
            boolean spectating,
            Function<byte[], Simulation<E>> maker,
            Listener<E> listener) {
        return new Guest<>(
                transport, hostAddress, joinCode, new Guest.Request(version, spectating, ""), maker, listener);
    }

    /**
     * Like {@link #join}, as a player with a name. Once the game has begun, a seat is kept for the name that took it, so a player who has crashed or been
     * dropped gets the same one back. Players may share a name, and may then swap seats if they are away together.
     */
    public static <E> Session<E> joinAs(
            String name,
            Transport transport,
            Object hostAddress,
            String joinCode,
            int version,
            Function<byte[], Simulation<E>> maker,
            Listener<E> listener) {
        return new Guest<>(transport, hostAddress, joinCode, new Guest.Request(version, false, name), maker, listener);
    }

    /**
     * Reads the packets that have come, rolls back if a prediction was wrong, runs the ticks that are due, and sends.
     *
     * @param nanos a clock, such as {@link System#nanoTime}
     * @param input is asked for this peer's input once for each new tick, while the simulation is at its latest tick
     */
    public final void update(long nanos, LongSupplier input) {
        if (!started) {
            started = true;
            firstNanos = nanos;
            lastSentNanos = nanos - SILENCE;
            lastNanos = nanos;
        }
        now = (int) ((nanos - firstNanos) / 1_000_000);
        double ticks = (nanos - lastNanos) / 1e9 * terms.tickRate();
        lastNanos = nanos;
        if (hasEnded()) {
            return;
        }
        wire.receiveAll(this::read);
        Timeline<E> line = timeline;
        boolean ticked = state == State.RUNNING && line != null && run(line, ticks, input);
        if (!hasEnded() && (ticked || (nanos - lastSentNanos) * terms.tickRate() >= SILENCE)) {
            lastSentNanos = nanos;
            exchange();
        }
    }

    /** How it stands. */
    public final State state() {
        return state;
    }

    /** Whether it has finished or failed. */
    public final boolean hasEnded() {
        return state == State.FINISHED || state == State.FAILED;
    }

    /** Why it failed, in a sentence; empty if it has not. */
    public final String failure() {
        return failure;
    }

    /** Which player this peer is; −1 for a spectator, and until it has been let in. */
    public final int player() {
        return player;
    }

    /** The host's terms. A guest has them once it has been let in. */
    public final Terms terms() {
        return terms;
    }

    /** How many ticks the simulation has run, some of them on predicted inputs. */
    public final int tick() {
        return timeline == null ? 0 : timeline.tick();
    }

    /** How many ticks are final. */
    public final int confirmedTick() {
        return timeline == null ? 0 : timeline.confirmed();
    }

    /** How far it is from this tick to the next, from 0 to 1, for drawing. */
    public final double blend() {
        return Math.max(0, Math.min(1, due));
    }

    /** How often it has rolled back for a wrong prediction. */
    public final long rollbacks() {
        return timeline == null ? 0 : timeline.rollbacks();
    }

    /** How many ticks it has run again. */
    public final long repeatedTicks() {
        return timeline == null ? 0 : timeline.repeatedTicks();
    }

    /** How many packets lacked the code, were malformed, or were of no peer of this session. */
    public final long droppedPackets() {
        return wire.dropped();
    }

    /** For a guest, the link to the host. For the host, the slowest link to a guest. */
    public abstract Ping ping();

    /** Tells the others that this peer has left. The transport stays open. */
    @Override
    public abstract void close();

    abstract void read(Object sender, byte kind, ByteBuffer body);

    /** Checks for silence, and sends. */
    abstract void exchange();

    /** The ticks to run for this much time, with any correction of drift. */
    abstract double pace(Timeline<E> line, double ticks);

    /** Whether it is a player whose own inputs are the next that its seat needs. */
    abstract boolean suppliesInput(Timeline<E> line);

    /** Adds the inputs that this peer supplies for absent players. */
    abstract void fillIn(Timeline<E> line);

    final void fail(String reason) {
        state = State.FAILED;
        failure = reason;
    }

    private boolean run(Timeline<E> line, double ticks, LongSupplier input) {
        fillIn(line);
        line.reconcile();
        due += pace(line, ticks);
        int ran = 0;
        for (; due >= 1 && line.mayAdvance() && ran < MOST_TICKS; ran++, due--) {
            while (suppliesInput(line) && line.inputs[player].size() <= line.tick() + terms.inputDelay()) {
                long given = input.getAsLong();
                if (given == Simulation.ABSENT) {
                    throw new IllegalArgumentException("an input must not be Simulation.ABSENT");
                }
                line.inputs[player].add(given);
            }
            fillIn(line);
            line.advance();
            line.reconcile();
        }
        // Time spent waiting for others is not made up.
        due = Math.min(due, 1);
        return ran > 0;
    }
}
