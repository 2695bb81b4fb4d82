package dev.firn.net;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The peer that the others join. Its clock is the session's. */
final class Host<E> extends Session<E> {
    /** How many ticks a guest's inputs may be ahead of the host. */
    private static final int MOST_LEAD = 256;

    /** How many departed peers are remembered, so that each can be told the reason if it sends again. */
    private static final int MOST_FAREWELLS = 32;

    private final class Peer {
        final Link link;
        final int seat;
        final int[] acknowledged = new int[terms.players()];
        final Tape fingerprints = new Tape();
        int checked;
        boolean gone;
        int desync = -1;

        Peer(Object address, int seat) {
            link = new Link(address, now);
            this.seat = seat;
        }
    }

    private final int version;
    private final byte[] setup;
    private final Timeline<E> line;
    private final List<Peer> peers = new ArrayList<>();
    private final Deque<Peer> departed = new ArrayDeque<>();
    private Ping lastPing = new Ping(0, 0, 0);

    Host(Transport transport, String joinCode, int version, Terms terms, byte[] setup, Timeline<E> line) {
        super(transport, joinCode);
        this.version = version;
        this.terms = terms;
        this.setup = setup;
        this.line = line;
        timeline = line;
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
        for (int repeat = 0; repeat < 3 && state != State.FINISHED; repeat++) {
            peers.forEach(peer -> wire.sendBye(peer.link.address, -1, "the host has left"));
        }
        if (!hasEnded()) {
            fail("the session was closed");
        }
    }

    @Override
    void read(Object sender, byte kind, ByteBuffer body) {
        Peer peer = find(peers, sender);
        if (kind == Wire.JOIN) {
            admit(sender, peer, body);
        } else if (peer != null && kind == Wire.INPUTS) {
            takeInputs(peer, body);
        } else if (peer != null && kind == Wire.BYE) {
            peer.gone = true;
        } else {
            wire.drop();
            Peer former = kind == Wire.INPUTS ? find(departed, sender) : null;
            if (former != null) {
                sayFarewell(former);
            }
        }
    }

    @Override
    void exchange() {
        for (int i = peers.size() - 1; i >= 0; i--) {
            Peer peer = peers.get(i);
            check(peer);
            if (peer.gone || peer.link.silence(now) > TIMEOUT) {
                dismiss(peer);
            } else if (state == State.RUNNING) {
                sendInputs(peer);
            }
        }
        if (line.isOver() && peers.stream().allMatch(peer -> peer.checked == line.confirmed())) {
            state = State.FINISHED;
        }
    }

    @Override
    double pace(Timeline<E> unused, double ticks) {
        return ticks;
    }

    @Override
    void fillIn(Timeline<E> unused) {
        for (int seat = 1; seat < terms.players(); seat++) {
            while (!isTaken(seat) && line.inputs[seat].size() < line.inputs[0].size()) {
                line.inputs[seat].add(Simulation.ABSENT);
            }
        }
    }

    private void admit(Object sender, @Nullable Peer known, ByteBuffer body) {
        int protocol = body.getInt();
        int theirs = body.getInt();
        boolean spectating = body.get() != 0;
        // Answering a short request would let a forged address use the host for an amplification attack.
        Terms.require("a request's padding", body.remaining(), MAX_SETUP_BYTES, Transport.MAX_BYTES);
        int seat = spectating
                ? -1
                : IntStream.range(1, terms.players())
                        .filter(free -> !isTaken(free))
                        .findFirst()
                        .orElse(-1);
        if (protocol != Wire.PROTOCOL || theirs != version) {
            wire.sendBye(
                    sender,
                    -1,
                    "the host has simulation version " + version + " and protocol " + Wire.PROTOCOL
                            + ", but this is version " + theirs + " and protocol " + protocol);
        } else if (known != null) {
            welcome(known);
        } else if (!spectating && (seat < 0 || state != State.WAITING)) {
            wire.sendBye(sender, -1, "the session has all its players; join as a spectator");
        } else if (spectating && peers.stream().filter(peer -> peer.seat < 0).count() == MAX_SPECTATORS) {
            wire.sendBye(sender, -1, "the session has its limit of " + MAX_SPECTATORS + " spectators");
        } else {
            Peer peer = new Peer(sender, seat);
            peers.add(peer);
            welcome(peer);
            startIfFull();
        }
    }

    private void welcome(Peer peer) {
        peer.link.hear(now);
        wire.begin(Wire.WELCOME)
                .put((byte) peer.seat)
                .put((byte) terms.players())
                .putShort((short) terms.tickRate())
                .put((byte) terms.inputDelay())
                .put(setup);
        wire.send(peer.link.address);
    }

    private void startIfFull() {
        if (IntStream.range(1, terms.players()).allMatch(this::isTaken)) {
            state = State.RUNNING;
        }
    }

    private void takeInputs(Peer peer, ByteBuffer body) {
        int start = body.position();
        body.position(start + Link.HEADER_BYTES);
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

        peer.link.read(body.position(start), now);
        for (int seat = 0; seat < terms.players(); seat++) {
            peer.acknowledged[seat] = Math.max(peer.acknowledged[seat], body.getInt());
        }
        peer.fingerprints.read(body, line.tick() + MOST_LEAD);
        if (peer.seat >= 0 && state == State.RUNNING) {
            line.inputs[peer.seat].read(body, line.tick() + MOST_LEAD);
        }
    }

    private void check(Peer peer) {
        while (peer.desync < 0 && peer.checked < Math.min(line.confirmed(), peer.fingerprints.size())) {
            if (peer.fingerprints.get(peer.checked) == line.fingerprints.get(peer.checked)) {
                peer.checked++;
            } else {
                peer.desync = peer.checked + 1;
                peer.gone = true;
                line.reportDesync(peer.desync);
            }
        }
    }

    private void sendInputs(Peer peer) {
        ByteBuffer out = wire.begin(Wire.INPUTS);
        peer.link.write(out, now, line.tick());
        out.putInt(peer.seat < 0 ? 0 : line.inputs[peer.seat].size())
                .putInt(peer.fingerprints.size())
                .putInt(peer.checked);
        for (int seat = 0; seat < terms.players(); seat++) {
            line.inputs[seat].write(out, seat == peer.seat ? line.inputs[seat].size() : peer.acknowledged[seat]);
        }
        wire.send(peer.link.address);
    }

    private void dismiss(Peer peer) {
        lastPing = ping();
        peers.remove(peer);
        departed.addFirst(peer);
        if (departed.size() > MOST_FAREWELLS) {
            departed.removeLast();
        }
        if (!peer.gone || peer.desync >= 0) {
            sayFarewell(peer);
        }
    }

    private void sayFarewell(Peer peer) {
        wire.sendBye(
                peer.link.address,
                peer.desync,
                peer.desync < 0
                        ? "the host heard nothing for too long, and dropped this peer"
                        : "the games differ from tick " + peer.desync);
    }

    private boolean isTaken(int seat) {
        for (int i = 0; i < peers.size(); i++) {
            if (peers.get(i).seat == seat) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Peer find(Collection<Peer> among, Object address) {
        return among.stream()
                .filter(peer -> peer.link.address.equals(address))
                .findFirst()
                .orElse(null);
    }
}
