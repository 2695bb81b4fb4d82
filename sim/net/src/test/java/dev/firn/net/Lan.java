package dev.firn.net;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A host and its guests on a simulated network and clock. Packets take 40 to 60 ms, and one in ten is lost. */
final class Lan {
    static final String CODE = "PUCK";
    static final int VERSION = 7;

    /** Mail for one that its owner has given up is lost. */
    record Address(Peer owner, int port) {}

    @SuppressWarnings("ArrayRecordComponent") // Packets are never compared.
    record Packet(int arrival, Address from, byte[] bytes) {}

    final class Peer implements Transport, Listener<Integer> {
        final List<Packet> inbox = new ArrayList<>();
        final Counter game = portable ? new Counter.Portable(ticks) : new Counter(ticks);
        final List<Integer> events = new ArrayList<>();
        final List<long[]> inputs = new ArrayList<>();
        final List<Integer> left = new ArrayList<>();
        final List<Integer> returned = new ArrayList<>();
        Session<Integer> session;
        byte[] lastSent = {};
        int desync;
        long dumpedTick;
        double clockRate = 1;
        int port;

        /** It also listens on port 0, whichever it sends from. */
        boolean twoAddresses;

        boolean silent;
        boolean deaf;
        boolean failing;

        Address address() {
            return new Address(this, port);
        }

        @Override
        public void send(Object address, ByteBuffer packet) {
            lastSent = new byte[packet.remaining()];
            packet.get(lastSent);
            Address to = (Address) address;
            Peer owner = to.owner();
            if (random.nextInt(10) > 0 && !owner.deaf && (to.port() == owner.port || owner.twoAddresses)) {
                owner.inbox.add(new Packet(now + random.nextInt(40, 60), address(), lastSent));
            }
        }

        @Override
        public Object receive(ByteBuffer packet) {
            if (failing && random.nextInt(3) == 0) {
                throw new UncheckedIOException(new IOException("unreachable"));
            }
            Optional<Packet> due =
                    inbox.stream().filter(each -> each.arrival() <= now).findFirst();
            due.ifPresent(each -> packet.put(each.bytes()));
            due.ifPresent(inbox::remove);
            return due.map(Packet::from).orElse(null);
        }

        @Override
        public void event(int tick, Integer event) {
            events.add(event);
        }

        @Override
        public void confirmed(int tick, long[] given, long fingerprint) {
            inputs.add(given.clone());
        }

        @Override
        public void left(int player) {
            left.add(player);
        }

        @Override
        public void returned(int player) {
            returned.add(player);
        }

        @Override
        public void desync(int tick, byte[] state) {
            desync = tick;
            dumpedTick = ByteBuffer.wrap(state).getLong();
        }

        void crash() {
            silent = true;
            deaf = true;
        }
    }

    final List<Peer> peers = new ArrayList<>();
    final Peer host;
    int now;
    private final Random random = new Random(1);
    private final int ticks;
    private final boolean portable;

    Lan(int players, int ticks, boolean portable) {
        this.ticks = ticks;
        this.portable = portable;
        host = add();
        host.session = Session.host(host, CODE, VERSION, new Terms(players, 60, 2), new byte[] {42}, host.game, host);
    }

    Peer add() {
        Peer peer = new Peer();
        peers.add(peer);
        return peer;
    }

    Peer join(String code, int version, boolean spectating) {
        Peer peer = add();
        peer.session = Session.join(
                peer,
                new Address(host, 0),
                code,
                version,
                spectating,
                setup -> setup[0] == 42 ? peer.game : null,
                peer);
        return peer;
    }

    Peer joinAs(String name) {
        Peer peer = add();
        peer.session = Session.joinAs(name, peer, new Address(host, 0), CODE, VERSION, setup -> peer.game, peer);
        return peer;
    }

    void run(int milliseconds) {
        for (int end = now + milliseconds; now < end; now += 4) {
            for (Peer peer : peers) {
                if (!peer.silent) {
                    peer.session.update(
                            (long) (now * 1e6 * peer.clockRate), () -> (now + 50L * peer.session.player()) / 170);
                }
            }
        }
    }
}
