package dev.firn.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.net.Listener;
import dev.firn.net.Session;
import dev.firn.net.Simulation;
import dev.firn.net.Terms;
import dev.firn.net.Transport;
import dev.firn.net.UdpTransport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real sockets on loopback, behind a link that is slow, lossy and disorderly, on a simulated clock. */
class NetworkTest {
    private static final int FIVE_MINUTES = 5 * 60 * Match.FRAME_RATE;

    private record Held(long due, Object address, ByteBuffer packet) {}

    private final Random random = new Random(3);
    private long millis;

    /** 75 ms each way, give or take 20, with 5% lost and 5% sent twice. */
    private final class Peer implements Transport, Listener<Moment> {
        UdpTransport socket = anySocket();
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
            return game.input(session.player(), game.skaterOf(session.player()), intent);
        }
    }

    private static UdpTransport anySocket() throws IOException {
        return new UdpTransport(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    }

    private Peer host(MatchSettings settings, int players) throws IOException {
        Peer host = new Peer();
        host.game = new NetMatch(Match.create(settings));
        host.session = Session.host(
                host, "CODE", 1, new Terms(players, Match.FRAME_RATE, 2), NetMatch.setup(settings), host.game, host);
        return host;
    }

    /** A spectator has no name. */
    private Peer join(Peer host, String name) throws IOException {
        Peer guest = new Peer();
        Function<byte[], Simulation<Moment>> maker =
                setup -> guest.game = new NetMatch(Match.create(NetMatch.settings(setup)));
        guest.session = name.isEmpty()
                ? Session.join(guest, host.socket.address(), "CODE", 1, true, maker, guest)
                : Session.joinAs(name, guest, host.socket.address(), "CODE", 1, maker, guest);
        return guest;
    }

    private void run(Collection<Peer> peers, int milliseconds) {
        for (long end = millis + milliseconds; millis < end; millis += 8) {
            peers.forEach(Peer::update);
        }
    }

    @Tag("long")
    @Test
    void fiveMinutesEndAlikeWhilePeersAreKilledComeBackAndChangePort() throws IOException {
        Peer host = host(MatchSettings.defaults().withSeconds(240).withRule(Rule.OVERTIME, false), 3);
        Map<String, Peer> peers = new TreeMap<>(Map.of("host", host));
        Map<String, Integer> seats = new TreeMap<>();
        List<String> names = List.of("", "first", "second");
        for (String name : names) {
            peers.put(name, join(host, name));
            run(peers.values(), 1000);
            seats.put(name, peers.get(name).session.player());
        }
        while (millis < 300_000 && !host.game.isOver()) {
            String name = names.get(random.nextInt(names.size()));
            Peer victim = peers.remove(name);
            assertThat(victim.session.failure()).isEmpty();
            victim.socket.close();
            if (random.nextBoolean()) {
                run(peers.values(), random.nextInt(7000));
                victim = join(host, name);
            } else {
                victim.socket = anySocket();
            }
            peers.put(name, victim);
            run(peers.values(), random.nextInt(9000));
        }
        assertThat(millis).isGreaterThanOrEqualTo(300_000);
        while (!host.session.hasEnded()) {
            run(peers.values(), 1000);
        }
        for (Peer peer : peers.values()) {
            peer.socket.close();
            assertThat(peer.session.state()).as(peer.session.failure()).isEqualTo(Session.State.FINISHED);
            assertThat(peer.game.fingerprint()).isEqualTo(host.game.fingerprint());
        }
        seats.forEach(
                (name, seat) -> assertThat(peers.get(name).session.player()).isEqualTo(seat));
        assertThat(host.game.isFreeFor(0, host.game.skaterOf(1)) || host.game.isFreeFor(0, host.game.skaterOf(2)))
                .isFalse();
    }

    @Tag("long")
    @Test
    void aSpectatorWhoComesHalfAnHourInIsLevelWithinThreeSecondsOfTheLinksTime() throws IOException {
        Peer host = host(MatchSettings.defaults(), 1);
        run(List.of(host), 1_800_000);
        Peer late = join(host, "");
        run(List.of(host, late), 3000);
        host.socket.close();
        late.socket.close();
        assertThat(late.session.tick()).isCloseTo(host.session.tick(), within(20));
        assertThat(late.session.state()).isEqualTo(Session.State.RUNNING);
    }

    @Test
    void anInputNamesAnySkaterOfItsSideAndTheEarlierOfTwoPlayersGetsThem() {
        NetMatch game = new NetMatch(Match.create(MatchSettings.defaults().withPerTeam(MatchSettings.MAX_PER_TEAM)));
        Intent wish = new Intent()
                .move(0.6, -0.8)
                .hustle(1)
                .action(Action.SHOOT)
                .aim(1, 2)
                .lift(0.5)
                .backward(true);
        for (Player skater : game.match().skaters().subList(21, 42)) {
            game.step(
                    new long[] {0, game.input(1, skater, wish), NetMatch.ABSENT, game.input(3, skater, new Intent())},
                    moment -> {});
            Intent given =
                    new Intent().bits(game.match().lastIntent(skater.index()).bits());
            assertThat(given.lift()).isCloseTo(0.5, within(0.016));
            assertThat(given.lift(0.5).bits()).isEqualTo(wish.bits());
            assertThat(List.of(game.isFreeFor(1, skater), game.isFreeFor(3, skater)))
                    .containsExactly(true, false);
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
        Peer host = host(settings, players);
        List<Peer> peers = new ArrayList<>(List.of(host));
        while (peers.size() < players) {
            peers.add(join(host, "guest"));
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

    @Tag("long")
    @Test
    void theCommandsPlayAMatchHeadless() throws IOException {
        int port;
        try (UdpTransport probe = anySocket()) {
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

    @Test
    void aDesyncFolderThatCannotBeMadeIsRefusedBeforeTheMatch(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("taken"));
        Invocation.firn(
                        "host",
                        "--headless",
                        "--port",
                        0,
                        "--players",
                        1,
                        "--seconds",
                        0.3,
                        "--per-team",
                        1,
                        "--off",
                        "overtime,shootout",
                        "--desync-dir",
                        file)
                .assertRefused("--desync-dir " + file + " is not a folder");
    }
}
