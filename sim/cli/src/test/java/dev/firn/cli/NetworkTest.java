package dev.firn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.net.Listener;
import dev.firn.net.Session;
import dev.firn.net.Terms;
import dev.firn.net.Transport;
import dev.firn.net.UdpTransport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Real sockets on loopback, behind a link that is slow, lossy and disorderly, on a simulated clock. */
class NetworkTest {
    private static final int FIVE_MINUTES = 5 * 60 * Match.FRAME_RATE;

    private record Held(long due, Object address, ByteBuffer packet) {}

    private final Random random = new Random(3);
    private long millis;

    /** 75 ms each way, give or take 20, with 5% lost and 5% sent twice. */
    private final class Peer implements Transport, Listener<Moment> {
        final UdpTransport socket = new UdpTransport(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        final PriorityQueue<Held> outbox = new PriorityQueue<>(Comparator.comparingLong(Held::due));
        final List<long[]> inputs = new ArrayList<>();
        final List<String> lines = new ArrayList<>();
        final Autopilot bot = new Autopilot();
        NetMatch game;
        Session<Moment> session;
        long fingerprint;

        Peer() throws IOException {}

        @Override
        public void send(Object address, ByteBuffer packet) {
            int draw = random.nextInt(20);
            for (int copy = 0; copy < (draw == 0 ? 0 : draw == 1 ? 2 : 1); copy++) {
                outbox.add(new Held(
                        millis + random.nextInt(55, 96),
                        address,
                        ByteBuffer.allocate(packet.remaining())
                                .put(packet.duplicate())
                                .flip()));
            }
        }

        @Override
        public Object receive(ByteBuffer packet) {
            return socket.receive(packet);
        }

        @Override
        public void confirmed(int tick, long[] given, long after) {
            if (tick <= FIVE_MINUTES) {
                inputs.add(given.clone());
                fingerprint = after;
            }
        }

        @Override
        public void event(int tick, Moment moment) {
            if (tick <= FIVE_MINUTES) {
                lines.add(moment.line());
            }
        }

        void update() {
            while (!outbox.isEmpty() && outbox.peek().due() <= millis) {
                Held held = outbox.remove();
                socket.send(held.address(), held.packet());
            }
            session.update(millis * 1_000_000, this::input);
        }

        /** Like a person, it changes its mind a few times a second. */
        private final Intent intent = new Intent();

        private long input() {
            if (session.tick() % 12 == 0) {
                bot.think(game.match(), game.skaterOf(session.player()), intent.clear());
            }
            return intent.bits();
        }
    }

    @Tag("long")
    @Test
    void twoPeersEndAsALocalRunOfTheSameInputsDoes() throws IOException {
        play(2);
    }

    @Test
    @Tag("long")
    void soDoFour() throws IOException {
        play(4);
    }

    private void play(int players) throws IOException {
        MatchSettings settings = MatchSettings.defaults()
                .withSeed(players)
                .withTactics(Side.AWAY, Tactics.HARD)
                .withRule(Rule.ICING, false);
        List<Peer> peers = new ArrayList<>(List.of(new Peer()));
        Peer host = peers.get(0);
        host.game = new NetMatch(Match.create(settings));
        host.session = Session.host(
                host, "CODE", 1, new Terms(players, Match.FRAME_RATE, 2), NetMatch.setup(settings), host.game, host);
        while (peers.size() < players) {
            Peer guest = new Peer();
            guest.session = Session.join(
                    guest,
                    host.socket.address(),
                    "CODE",
                    1,
                    false,
                    setup -> guest.game = new NetMatch(Match.create(NetMatch.settings(setup))),
                    guest);
            peers.add(guest);
        }
        for (; millis < 330_000 && peers.stream().anyMatch(peer -> peer.inputs.size() < FIVE_MINUTES); millis += 8) {
            peers.forEach(Peer::update);
        }
        NetMatch local = new NetMatch(Match.create(settings));
        List<String> lines = new ArrayList<>();
        host.inputs.forEach(inputs -> local.step(inputs, moment -> lines.add(moment.line())));
        for (Peer peer : peers) {
            peer.socket.close();
            assertThat(peer.inputs)
                    .hasSize(FIVE_MINUTES)
                    .allMatch(inputs -> LongStream.of(inputs).noneMatch(input -> input == NetMatch.ABSENT));
            assertThat(peer.fingerprint).isEqualTo(local.fingerprint());
            assertThat(peer.lines).isNotEmpty().isEqualTo(lines);
            assertThat(peer.session.rollbacks()).isGreaterThan(100);
        }
    }

    @Test
    void theCommandsPlayAMatchHeadless() throws IOException {
        int port;
        try (UdpTransport probe = new UdpTransport(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            port = probe.address().getPort();
        }
        CompletableFuture<Invocation> host = CompletableFuture.supplyAsync(
                () -> Invocation.firn(
                        "host",
                        "--headless",
                        "--port",
                        port,
                        "--code",
                        "abc",
                        "--seconds",
                        0.3,
                        "--per-team",
                        1,
                        "--off",
                        "overtime,shootout",
                        "--json"),
                work -> new Thread(work).start());
        Invocation guest = Invocation.firn("join", "localhost:" + port, "--code", "ABC", "--headless", "--json");
        assertThat(guest.exitCode()).as(guest.err()).isZero();
        assertThat(guest.json().get("fingerprint")).isEqualTo(host.join().json().get("fingerprint"));
        assertThat(host.join().json().get("finished").asBoolean()).isTrue();
        assertThat(host.join().err()).contains(":" + port + " --code abc");
    }
}
