package dev.firn.net;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The peer that the others join. Its clock is the session's, and it supplies the inputs of every seat whose player cannot. */
final class Host<E> extends Session<E> {
    /** How many ticks a guest's inputs may be ahead of the host. */
    private static final int MOST_LEAD = 256;

    /** How many departed peers are remembered, so that each can be told the reason if it sends again. */
    private static final int MOST_FAREWELLS = 32;

    /** A guest who agrees on the end and is then silent for this many milliseconds has heard so, and its goodbye was lost. */
    private static final int LINGER = 1000;

    /** A longer time between two updates is the host's own delay, and no guest's. */
    private static final int LONGEST_WAIT = 100;

    private final int version;
    private final byte[] setup;
    private final Timeline<E> line;
    private final Seating seating;
    private final List<Attendee> peers = new ArrayList<>();
    private final Deque<Attendee> departed = new ArrayDeque<>();
    private Ping lastPing = new Ping(0, 0, 0);
    private int exchangedAt;

    Host(Transport transport, String joinCode, int version, Terms terms, byte[] setup, Timeline<E> line) {
        super(transport, joinCode);
        this.version = version;
        this.terms = terms;
        this.setup = setup;
        this.line = line;
        timeline = line;
        seating = new Seating(terms.players());
        player = 0;
        startIfFull();
    }

    @Override
    public Ping ping() {
        return peers.stream()
                .map(peer -> peer.link.ping())
                .max(Comparator.comparingDouble(Ping::roundTripMs))
                .orElse(lastPing);
    }

    @Override
    public void close() {
        peers.forEach(peer -> wire.sendFarewell(peer.link.address, peer.token, -1, "the host has left"));
        peers.clear();
        if (!hasEnded()) {
            fail("the session was closed");
        }
    }

    @Override
    void read(Object sender, byte kind, ByteBuffer body) {
        if (kind == Wire.JOIN) {
            admit(sender, body);
            return;
        }
        long token = body.getLong();
        Attendee peer = find(peers, token);
        if (peer != null && kind == Wire.INPUTS) {
            takeInputs(peer, sender, body);
        } else if (peer != null && kind == Wire.FETCH) {
            sendPieces(peer, sender, body);
        } else if (peer != null && kind == Wire.FAREWELL) {
            peer.gone = true;
        } else {
            wire.drop();
            Attendee former = kind == Wire.INPUTS ? find(departed, token) : null;
            if (former != null) {
                sayFarewell(former, sender);
            }
        }
    }

    @Override
    void exchange() {
        int waited = Math.min(LONGEST_WAIT, now - exchangedAt);
        exchangedAt = now;
        for (int i = peers.size() - 1; i >= 0; i--) {
            Attendee peer = peers.get(i);
            check(peer);
            peer.noteWait(isWaitingFor(peer), waited);
            if (peer.gone || peer.holdUp > TIMEOUT || peer.link.silence(now) > (agrees(peer) ? LINGER : TIMEOUT)) {
                dismiss(peer);
            } else if (state == State.RUNNING) {
                handOverSeat(peer);
                sendInputs(peer);
            }
        }
        if (line.isOver() && peers.isEmpty()) {
            state = State.FINISHED;
        }
    }

    @Override
    double pace(Timeline<E> unused, double ticks) {
        return ticks;
    }

    @Override
    boolean suppliesInput(Timeline<E> unused) {
        return true;
    }

    @Override
    void fillIn(Timeline<E> unused) {
        for (int seat = 1; seat < terms.players(); seat++) {
            Attendee holder = seating.holder(seat);
            if (holder == null || !holder.isPlaying()) {
                line.inputs[seat].fill(Simulation.ABSENT, line.inputs[0].size());
            }
        }
    }

    private void admit(Object sender, ByteBuffer body) {
        int protocol = body.getInt();
        int theirs = body.getInt();
        boolean spectating = body.get() != 0;
        // Answering a short request would let a forged address use the host for an amplification attack.
        Terms.require("a request's padding", body.remaining(), MAX_SETUP_BYTES, Transport.MAX_BYTES);
        if (protocol != Wire.PROTOCOL || theirs != version) {
            wire.sendRefusal(
                    sender,
                    "the host has simulation version " + version + " and protocol " + Wire.PROTOCOL
                            + ", but this is version " + theirs + " and protocol " + protocol);
            return;
        }
        long token = body.getLong();
        long name = body.getLong();
        int askingFor = body.getInt();
        Attendee known = find(peers, token);
        Attendee former = find(departed, token);
        if (known != null) {
            welcome(known, sender);
        } else if (former != null) {
            sayFarewell(former, sender);
        } else if (!spectating) {
            seat(sender, token, name, askingFor);
        } else if (peers.stream().filter(peer -> peer.seat < 0).count() == MAX_SPECTATORS) {
            wire.sendFarewell(sender, token, -1, "the session has its limit of " + MAX_SPECTATORS + " spectators");
        } else {
            enter(sender, token, -1);
        }
    }

    private void seat(Object sender, long token, long name, int askingFor) {
        int seat = seating.choose(name, askingFor, now, state != State.WAITING);
        if (seat == Seating.FULL) {
            wire.sendFarewell(
                    sender,
                    token,
                    -1,
                    "the session has all its players; join as a spectator, or under the name that had a seat");
        } else if (seat != Seating.UNDECIDED) {
            Attendee silent = seating.holder(seat);
            if (silent != null) {
                dismiss(silent);
            }
            seating.take(enter(sender, token, seat), name);
            startIfFull();
        }
    }

    private Attendee enter(Object sender, long token, int seat) {
        Parcel parcel = line.packConfirmed();
        int start = parcel.length() > 0 ? line.confirmed() : 0;
        Attendee peer = new Attendee(new Link(sender, now), token, seat, terms.players(), start, parcel);
        peer.firstInput = state == State.WAITING ? 0 : -1;
        peers.add(peer);
        welcome(peer, sender);
        return peer;
    }

    private void welcome(Attendee peer, Object sender) {
        peer.link.hear(sender, now);
        wire.begin(Wire.WELCOME, peer.token)
                .put((byte) peer.seat)
                .put((byte) terms.players())
                .putShort((short) terms.tickRate())
                .put((byte) terms.inputDelay())
                .putInt(peer.start)
                .putInt(peer.parcel.length())
                .put(setup);
        wire.send(peer.link.address);
    }

    private void startIfFull() {
        if (seating.isFull()) {
            state = State.RUNNING;
        }
    }

    private void sendPieces(Attendee peer, Object sender, ByteBuffer body) {
        Terms.require("a request's length", body.remaining(), 0, Integer.BYTES * Parcel.MOST_ASKED);
        peer.link.hear(sender, now);
        while (body.hasRemaining()) {
            int piece = Terms.require("a piece's number", body.getInt(), 0, peer.parcel.pieces() - 1);
            peer.parcel.write(wire.begin(Wire.PIECE, peer.token).putInt(peer.start), piece);
            wire.send(peer.link.address);
        }
    }

    /** Once a player who came back has caught up, their inputs count from as far ahead as it takes to tell them and hear from them. */
    private void handOverSeat(Attendee peer) {
        if (peer.seat >= 0
                && !peer.isPlaying()
                && peer.link.hasSpoken()
                && peer.link.likelyTick(now, terms.tickRate()) > line.confirmed() - Wire.LONGEST_RUN) {
            int roundTrip = (int) (peer.link.ping().roundTripMs() * terms.tickRate() / 1000);
            Tape tape = line.inputs[peer.seat];
            tape.fill(Simulation.ABSENT, line.inputs[0].size() + Math.min(roundTrip, Timeline.MOST_AHEAD));
            peer.firstInput = tape.size();
        }
    }

    private void takeInputs(Attendee peer, Object sender, ByteBuffer body) {
        int start = body.position();
        Wire.at(body, start + Link.HEADER_BYTES);
        for (int seat = 0; seat < terms.players(); seat++) {
            Terms.require(
                    "an acknowledgement",
                    body.getInt(),
                    0,
                    seat == peer.seat ? Integer.MAX_VALUE : line.inputs[seat].size());
        }
        Tape.skip(body);
        Tape.skip(body);
        Terms.require("what is left over", body.remaining(), 0, 0);

        if (peer.link.read(Wire.at(body, start), now)) {
            peer.link.address = sender;
        }
        peer.parcel = Parcel.EMPTY;
        for (int seat = 0; seat < terms.players(); seat++) {
            peer.acknowledged[seat] = Math.max(peer.acknowledged[seat], body.getInt());
        }
        peer.fingerprints.read(body, line.tick() + MOST_LEAD);
        if (peer.isPlaying() && state == State.RUNNING) {
            line.inputs[peer.seat].read(body, line.tick() + MOST_LEAD);
        }
    }

    private void check(Attendee peer) {
        while (peer.desync < 0 && peer.checked < Math.min(line.confirmed(), peer.fingerprints.size())) {
            if (peer.fingerprints.get(peer.checked) == line.fingerprints.get(peer.checked)) {
                peer.checked++;
                peer.holdUp = line.isOver() ? 0 : peer.holdUp;
            } else {
                peer.desync = peer.checked + 1;
                peer.gone = true;
                line.reportDesync(peer.desync);
            }
        }
    }

    private boolean agrees(Attendee peer) {
        return line.isOver() && peer.checked == line.confirmed();
    }

    /** At the end it waits for everyone. */
    private boolean isWaitingFor(Attendee peer) {
        return line.isOver()
                || (peer.isPlaying() && !line.mayAdvance() && line.inputs[peer.seat].size() <= line.confirmed());
    }

    private void sendInputs(Attendee peer) {
        ByteBuffer out = wire.begin(Wire.INPUTS, peer.token);
        peer.link.write(out, now, line.tick());
        out.put((byte) peer.seat)
                .putInt(peer.firstInput)
                .putInt(peer.seat < 0 ? 0 : line.inputs[peer.seat].size())
                .putInt(peer.fingerprints.size())
                .putInt(peer.checked);
        for (int seat = 0; seat < terms.players(); seat++) {
            Tape tape = line.inputs[seat];
            tape.write(
                    out,
                    peer.acknowledged[seat],
                    seat == peer.seat && peer.isPlaying() ? peer.firstInput : tape.size());
        }
        wire.send(peer.link.address);
    }

    /** One that has only been quiet in the lobby may simply ask again. */
    private void dismiss(Attendee peer) {
        lastPing = ping();
        peers.remove(peer);
        if (peer.seat >= 0) {
            seating.vacate(peer.seat);
        }
        if (agrees(peer) || (state == State.WAITING && !peer.gone)) {
            return;
        }
        peer.parcel = Parcel.EMPTY;
        departed.addFirst(peer);
        if (departed.size() > MOST_FAREWELLS) {
            departed.removeLast();
        }
        if (!peer.gone || peer.desync >= 0) {
            sayFarewell(peer, peer.link.address);
        }
    }

    private void sayFarewell(Attendee peer, Object address) {
        wire.sendFarewell(
                address,
                peer.token,
                peer.desync,
                peer.desync < 0
                        ? "the host waited too long for this peer, and dropped it"
                        : "the games differ from tick " + peer.desync);
    }

    private static @Nullable Attendee find(Collection<Attendee> among, long token) {
        return among.stream().filter(peer -> peer.token == token).findFirst().orElse(null);
    }
}
