package dev.firn.net;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A peer that has joined a host, and keeps its clock in step with the host's. */
final class Guest<E> extends Session<E> {
    private static final int ASKING_PERIOD = 100;

    /** How long it gives the pieces of a state to come, in milliseconds. */
    private static final int FETCHING_PERIOD = 200;

    /**
     * The share by which its clock runs fast or slow for each tick that it is off the host's, and the greatest such
     * share.
     */
    private static final double CORRECTION = 0.02;

    private static final double MOST_CORRECTION = 0.1;

    /** Further behind than this many ticks, it catches up at once. */
    private static final double FAR_BEHIND = 8;

    /** What it asks of a host. */
    record Request(int version, boolean spectating, String name) {}

    /** Marks its packets both ways, so that neither side depends on the other's address. */
    private final long token = new SecureRandom().nextLong();

    private final Link link;
    private final Request request;
    private final Function<byte[], Simulation<E>> maker;
    private final Listener<E> listener;
    private @Nullable Simulation<E> simulation;

    /** The tick that it starts from, or −1 until it is welcome, and the state there. */
    private int start = -1;

    private Parcel parcel = Parcel.EMPTY;

    /** The first tick whose input it supplies; −1 until the host has said. */
    private int firstInput = -1;

    private int askedAt = -ASKING_PERIOD;
    private int inputsTaken;
    private int fingerprintsTaken;
    private int fingerprintsChecked = -1;

    Guest(
            Transport transport,
            Object host,
            String joinCode,
            Request request,
            Function<byte[], Simulation<E>> maker,
            Listener<E> listener) {
        super(transport, joinCode);
        link = new Link(host, 0);
        this.request = request;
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
        wire.sendFarewell(link.address, token, -1, "");
    }

    @Override
    void read(Object sender, byte kind, ByteBuffer body) {
        Timeline<E> line = timeline;
        if (kind == Wire.REFUSAL && start < 0 && !hasEnded()) {
            takeFarewell(null, body);
        } else if (kind == Wire.REFUSAL || hasEnded() || body.getLong() != token) {
            wire.drop();
        } else if (kind == Wire.WELCOME) {
            takeWelcome(body);
        } else if (kind == Wire.PIECE) {
            takePiece(body);
        } else if (kind == Wire.FAREWELL) {
            takeFarewell(line, body);
        } else if (kind != Wire.INPUTS) {
            wire.drop();
        } else if (line != null) {
            takeInputs(line, body);
        }
    }

    @Override
    void exchange() {
        Timeline<E> line = timeline;
        if (line != null && line.isOver() && fingerprintsChecked >= line.confirmed()) {
            state = State.FINISHED;
            close();
        } else if (link.silence(now) > TIMEOUT) {
            fail(
                    start < 0
                            ? "the host did not answer; check its address and the join code"
                            : "the host has gone silent");
        } else if (line != null && state == State.RUNNING) {
            sendInputs(line);
        } else if (!parcel.isWhole()) {
            if (parcel.ask(wire.begin(Wire.FETCH, token), now, FETCHING_PERIOD)) {
                wire.send(link.address);
            }
        } else if (now - askedAt >= ASKING_PERIOD) {
            askedAt = now;
            wire.begin(Wire.JOIN)
                    .putInt(Wire.PROTOCOL)
                    .putInt(request.version())
                    .put((byte) (request.spectating() ? 1 : 0))
                    .putLong(token)
                    .putLong(Wire.hash(request.name()))
                    .putInt(now)
                    .put(new byte[MAX_SETUP_BYTES]);
            wire.send(link.address);
        }
    }

    /** One that supplies no input never predicts: it runs confirmed ticks only. */
    @Override
    double pace(Timeline<E> line, double ticks) {
        boolean following = !suppliesInput(line);
        double behind = following
                ? line.known() - line.tick() - FAR_BEHIND / 2
                : link.likelyTick(now, terms.tickRate()) - line.tick() - blend();
        double paced = behind > FAR_BEHIND
                ? behind - FAR_BEHIND / 2
                : ticks * (1 + Math.max(-MOST_CORRECTION, Math.min(MOST_CORRECTION, CORRECTION * behind)));
        return following ? Math.min(paced, line.known() - line.tick() - blend()) : paced;
    }

    @Override
    boolean suppliesInput(Timeline<E> line) {
        return player >= 0 && firstInput >= 0 && line.inputs[player].size() >= firstInput;
    }

    @Override
    void fillIn(Timeline<E> line) {
        // Only the host supplies inputs for players who have left.
    }

    /** One that lost its place in the lobby is welcomed again, perhaps to another seat and a later tick. */
    private void takeWelcome(ByteBuffer body) {
        int seat = body.get();
        Terms offered = new Terms(body.get(), body.getShort(), body.get());
        requireSeat(seat, offered);
        int first = Terms.require("the first tick", body.getInt(), 0, Integer.MAX_VALUE / 2);
        int length = Terms.require("the state's length", body.getInt(), 0, first == 0 ? 0 : Parcel.MOST_BYTES);
        link.hear(link.address, now);
        if (state == State.WAITING && first > start) {
            byte[] setup = new byte[body.remaining()];
            body.get(setup);
            terms = offered;
            start = first;
            parcel = Parcel.awaited(length);
            timeline = null;
            try {
                simulation = simulation == null ? maker.apply(setup) : simulation;
                player = seat;
            } catch (IllegalArgumentException e) {
                cannotMake(e.getMessage());
            } catch (BufferUnderflowException e) {
                // Uncaught, this would count as a malformed packet, and the set-up would be requested again for ever.
                cannotMake("its set-up is too short");
            }
            beginIfWhole();
        }
    }

    private void takePiece(ByteBuffer body) {
        if (body.getInt() == start && timeline == null) {
            parcel.read(body);
            link.hear(link.address, now);
            beginIfWhole();
        }
    }

    private void beginIfWhole() {
        if (simulation == null || !parcel.isWhole()) {
            return;
        }
        try {
            if (start > 0 && simulation instanceof PortableSimulation<E> portable) {
                portable.importState(parcel.open());
            } else if (start > 0) {
                throw new IllegalArgumentException("it comes as a state, which this simulation cannot take");
            }
            timeline = new Timeline<>(simulation, listener, terms, start);
            fingerprintsTaken = start;
            parcel = Parcel.EMPTY;
        } catch (IllegalArgumentException | BufferUnderflowException e) {
            cannotMake(e.getMessage());
        }
    }

    private void cannotMake(@Nullable String reason) {
        fail("the host's game cannot be made here: " + reason);
    }

    private int requireSeat(int seat, Terms offered) {
        return request.spectating()
                ? Terms.require("the seat", seat, -1, -1)
                : Terms.require("the seat", seat, 1, offered.players() - 1);
    }

    private void takeInputs(Timeline<E> line, ByteBuffer body) {
        int header = body.position();
        Wire.at(body, header + Link.HEADER_BYTES);
        int seat = requireSeat(body.get(), terms);
        int first = body.getInt();
        int inputs = body.getInt();
        int taken = Terms.require("the fingerprints taken", body.getInt(), start, line.confirmed());
        int checked = Terms.require("the fingerprints checked", body.getInt(), 0, taken);
        int runs = body.position();
        for (int each = 0; each < terms.players(); each++) {
            Tape.skip(body);
        }
        Terms.require("what is left over", body.remaining(), 0, 0);

        link.read(Wire.at(body, header), now);
        player = state == State.WAITING ? seat : player;
        firstInput = Math.max(firstInput, first);
        inputsTaken = Math.max(inputsTaken, inputs);
        fingerprintsTaken = Math.max(fingerprintsTaken, taken);
        fingerprintsChecked = Math.max(fingerprintsChecked, checked);
        Wire.at(body, runs);
        for (int each = 0; each < terms.players(); each++) {
            line.inputs[each].read(body, each == player && firstInput >= 0 ? firstInput : Integer.MAX_VALUE);
        }
        state = State.RUNNING;
    }

    private void takeFarewell(@Nullable Timeline<E> line, ByteBuffer body) {
        int desync = Terms.require("the tick of a desync", body.getInt(), -1, confirmedTick());
        if (desync > start && desync > 0 && line != null) {
            line.reportDesync(desync);
        }
        fail(StandardCharsets.UTF_8.decode(body).toString().replaceAll("\\p{Cc}", " "));
    }

    private void sendInputs(Timeline<E> line) {
        ByteBuffer out = wire.begin(Wire.INPUTS, token);
        link.write(out, now, line.tick());
        for (Tape tape : line.inputs) {
            out.putInt(tape.size());
        }
        line.fingerprints.write(out, fingerprintsTaken, line.confirmed());
        Tape own = line.inputs[Math.max(0, player)];
        own.write(out, Math.max(start, inputsTaken), suppliesInput(line) ? own.size() : 0);
        wire.send(link.address);
    }
}
