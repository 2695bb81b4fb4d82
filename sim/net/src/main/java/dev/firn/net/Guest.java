package dev.firn.net;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A peer that has joined a host, and keeps its clock in step with the host's. */
final class Guest<E> extends Session<E> {
    private static final int ASKING_PERIOD = 100;

    /**
     * The share by which its clock runs fast or slow for each tick that it is off the host's, and the greatest such
     * share.
     */
    private static final double CORRECTION = 0.02;

    private static final double MOST_CORRECTION = 0.1;

    /** Further behind than this many ticks, it catches up at once. */
    private static final double FAR_BEHIND = 8;

    /** How long it waits, once the game is over, for the host to say that it agrees, in milliseconds. */
    private static final int LINGER = 1000;

    private final Link link;
    private final int version;
    private final boolean spectating;
    private final Function<byte[], Simulation<E>> maker;
    private final Listener<E> listener;
    private int askedAt = -ASKING_PERIOD;
    private int inputsTaken;
    private int fingerprintsTaken;
    private int fingerprintsChecked;

    Guest(
            Transport transport,
            Object host,
            String joinCode,
            int version,
            boolean spectating,
            Function<byte[], Simulation<E>> maker,
            Listener<E> listener) {
        super(transport, joinCode);
        link = new Link(host, 0);
        this.version = version;
        this.spectating = spectating;
        this.maker = maker;
        this.listener = listener;
    }

    @Override
    public Ping ping() {
        return link.ping();
    }

    @Override
    public void close() {
        if (!hasEnded()) {
            fail("the session was closed");
        }
        for (int repeat = 0; repeat < 3; repeat++) {
            wire.sendBye(link.address, -1, "");
        }
    }

    @Override
    void read(Object sender, byte kind, ByteBuffer body) {
        Timeline<E> line = timeline;
        if (!sender.equals(link.address) || hasEnded()) {
            wire.drop();
        } else if (kind == Wire.WELCOME) {
            takeWelcome(body);
        } else if (kind == Wire.INPUTS && line != null) {
            takeInputs(line, body);
        } else if (kind == Wire.BYE) {
            takeBye(line, body);
        } else {
            wire.drop();
        }
    }

    @Override
    void exchange() {
        Timeline<E> line = timeline;
        boolean over = line != null && line.isOver();
        if (over && (fingerprintsChecked >= confirmedTick() || link.silence(now) > LINGER)) {
            state = State.FINISHED;
        } else if (link.silence(now) > TIMEOUT) {
            fail(
                    line == null
                            ? "the host did not answer; check its address and the join code"
                            : "the host has gone silent");
        } else if (line != null && state == State.RUNNING) {
            sendInputs(line);
        } else if (now - askedAt >= ASKING_PERIOD) {
            askedAt = now;
            wire.begin(Wire.JOIN)
                    .putInt(Wire.PROTOCOL)
                    .putInt(version)
                    .put((byte) (spectating ? 1 : 0))
                    .put(new byte[MAX_SETUP_BYTES]);
            wire.send(link.address);
        }
    }

    /** A spectator never predicts: it runs confirmed ticks only. */
    @Override
    double pace(Timeline<E> line, double ticks) {
        double behind = spectating
                ? line.known() - line.tick() - FAR_BEHIND / 2
                : link.likelyTick(now, terms.tickRate()) - line.tick() - blend();
        double paced = behind > FAR_BEHIND
                ? behind - FAR_BEHIND / 2
                : ticks * (1 + Math.max(-MOST_CORRECTION, Math.min(MOST_CORRECTION, CORRECTION * behind)));
        return spectating ? Math.min(paced, line.known() - line.tick() - blend()) : paced;
    }

    @Override
    void fillIn(Timeline<E> line) {
        // Only the host supplies inputs for players who have left.
    }

    private void takeWelcome(ByteBuffer body) {
        int seat = body.get();
        Terms offered = new Terms(body.get(), body.getShort(), body.get());
        Terms.require("the seat", seat, spectating ? -1 : 1, spectating ? -1 : offered.players() - 1);
        link.hear(now);
        if (timeline == null) {
            byte[] setup = new byte[body.remaining()];
            body.get(setup);
            try {
                timeline = new Timeline<>(maker.apply(setup), listener, offered);
                terms = offered;
                player = seat;
            } catch (IllegalArgumentException e) {
                fail("the host's game cannot be made here: " + e.getMessage());
            } catch (BufferUnderflowException e) {
                // Uncaught, this would count as a malformed packet, and the set-up would be requested again for ever.
                fail("the host's game cannot be made here: its set-up is too short");
            }
        }
    }

    private void takeInputs(Timeline<E> line, ByteBuffer body) {
        int start = body.position();
        body.position(start + Link.HEADER_BYTES);
        int inputs = Terms.require("the inputs taken", body.getInt(), 0, player < 0 ? 0 : line.inputs[player].size());
        int taken = Terms.require("the fingerprints taken", body.getInt(), 0, line.confirmed());
        int checked = Terms.require("the fingerprints checked", body.getInt(), 0, taken);
        int runs = body.position();
        for (int seat = 0; seat < terms.players(); seat++) {
            Tape.skip(body);
        }
        Terms.require("what is left over", body.remaining(), 0, 0);

        link.read(body.position(start), now);
        inputsTaken = Math.max(inputsTaken, inputs);
        fingerprintsTaken = Math.max(fingerprintsTaken, taken);
        fingerprintsChecked = Math.max(fingerprintsChecked, checked);
        body.position(runs);
        for (int seat = 0; seat < terms.players(); seat++) {
            line.inputs[seat].read(body, seat == player ? 0 : Integer.MAX_VALUE);
        }
        state = State.RUNNING;
    }

    private void takeBye(@Nullable Timeline<E> line, ByteBuffer body) {
        int desync = Terms.require("the tick of a desync", body.getInt(), -1, confirmedTick());
        if (desync > 0 && line != null) {
            line.reportDesync(desync);
        }
        fail(StandardCharsets.UTF_8.decode(body).toString().replaceAll("\\p{Cc}", " "));
    }

    private void sendInputs(Timeline<E> line) {
        ByteBuffer out = wire.begin(Wire.INPUTS);
        link.write(out, now, line.tick());
        for (Tape tape : line.inputs) {
            out.putInt(tape.size());
        }
        line.fingerprints.write(out, fingerprintsTaken);
        line.inputs[Math.max(0, player)].write(out, player < 0 ? line.inputs[0].size() : inputsTaken);
        wire.send(link.address);
    }
}
