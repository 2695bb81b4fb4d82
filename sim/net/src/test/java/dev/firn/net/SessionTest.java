package dev.firn.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    private static final String CODE = "PUCK";
    private static final int TICKS = 1200;

    @SuppressWarnings("ArrayRecordComponent") // Packets are never compared.
    private record Packet(int arrival, Peer from, byte[] bytes) {}

    /** Its packets take 40 to 60 ms, and one in ten is lost. */
    private final class Peer implements Transport, Listener<Integer> {
        final List<Packet> inbox = new ArrayList<>();
        final Counter game = new Counter(TICKS);
        final List<Integer> events = new ArrayList<>();
        final List<long[]> inputs = new ArrayList<>();
        final List<Integer> left = new ArrayList<>();
        Session<Integer> session;
        byte[] lastSent = {};
        int desync;
        long dumpedTick;
        double clockRate = 1;
        boolean silent;

        @Override
        public void send(Object address, ByteBuffer packet) {
            lastSent = new byte[packet.remaining()];
            packet.get(lastSent);
            if (random.nextInt(10) > 0) {
                ((Peer) address).inbox.add(new Packet(now + random.nextInt(40, 60), this, lastSent));
            }
        }

        @Override
        public Object receive(ByteBuffer packet) {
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
        public void desync(int tick, byte[] state) {
            desync = tick;
            dumpedTick = ByteBuffer.wrap(state).getLong();
        }
    }

    private final Random random = new Random(1);
    private final List<Peer> peers = new ArrayList<>();
    private final Peer host = new Peer();
    private int now;

    SessionTest() {
        host.session = Session.host(host, CODE, 7, new Terms(2, 60, 2), new byte[] {42}, host.game, host);
        peers.add(host);
    }

    @Test
    void allEndAlikeAndHearOfEachEventOnceEvenALateSpectator() {
        Peer guest = join(" puck ", 7, false);
        run(10_000);
        Peer spectator = join(CODE, 7, true);
        run(15_000);
        List<Integer> odd = IntStream.range(0, TICKS)
                .filter(tick -> host.inputs.get(tick)[0] % 2 != 0)
                .mapToObj(tick -> tick + 1)
                .toList();
        assertThat(peers).allSatisfy(peer -> {
            assertThat(peer.session.state()).isEqualTo(Session.State.FINISHED);
            assertThat(peer.game.fingerprint()).isEqualTo(host.game.fingerprint());
            assertThat(peer.events).isNotEmpty().isEqualTo(odd);
        });
        assertThat(guest.session.rollbacks()).isGreaterThan(50);
        assertThat(spectator.session.rollbacks()).isZero();
        assertThat(guest.session.ping().roundTripMs()).isCloseTo(104, within(12.0));
        assertThat(guest.session.ping().loss()).isCloseTo(0.1, within(0.04));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.97, 1.03})
    void aGuestsClockIsHeldToTheHosts(double rate) {
        Peer guest = join(CODE, 7, false);
        guest.clockRate = rate;
        run(18_000);
        assertThat(guest.session.tick()).isCloseTo(host.session.tick(), within(3));
        assertThat(host.session.tick()).isGreaterThan(1060);
    }

    @Test
    void otherVersionsOtherCodesAndLatecomersAreTurnedAway() {
        Peer newer = join(CODE, 8, false);
        Peer stranger = join("PACK", 7, false);
        run(6000);
        assertThat(host.session.state()).isEqualTo(Session.State.WAITING);
        join(CODE, 7, false);
        run(1000);
        Peer late = join(CODE, 7, false);
        run(1000);
        assertThat(newer.session.failure()).contains("simulation version 7", "version 8");
        assertThat(stranger.session.failure()).contains("join code");
        assertThat(late.session.failure()).contains("spectator");
    }

    @Test
    void packetsThatAreDamagedOrComeFromElsewhereAreDropped() {
        Peer guest = join(CODE, 7, false);
        Peer elsewhere = new Peer();
        run(2000);
        long before = host.session.droppedPackets();
        byte[] real = guest.lastSent;
        for (int at = 0; at < real.length; at++) {
            byte[] altered = real.clone();
            altered[at] ^= 1;
            host.inbox.add(new Packet(now, guest, altered));
            host.inbox.add(new Packet(now, guest, Arrays.copyOf(real, at)));
        }
        host.inbox.add(new Packet(now, elsewhere, real));
        new Wire(elsewhere, CODE).sendBye(guest, -1, "forged");
        Wire insider = new Wire(guest, CODE);
        IntStream.range(0, 40).forEach(length -> {
            insider.begin(Wire.INPUTS).put(new byte[length % 37]);
            insider.send(host);
        });
        run(22_000);
        assertThat(host.session.droppedPackets() - before).isGreaterThan(2L * real.length + 25);
        assertThat(guest.session.state()).isEqualTo(Session.State.FINISHED);
        assertThat(guest.game.fingerprint()).isEqualTo(host.game.fingerprint());
    }

    @Test
    void aDesyncNamesItsTickAndBothSidesSaveThatState() {
        Peer guest = join(CODE, 7, false);
        guest.game.flawAt = 333;
        run(8000);
        assertThat(peers)
                .allSatisfy(peer ->
                        assertThat(List.of((long) peer.desync, peer.dumpedTick)).containsOnly(333L));
        assertThat(guest.session.failure()).contains("tick 333");
    }

    @Test
    void aSetUpThatIsTooShortFailsTheGuest() {
        Peer guest = new Peer();
        guest.session = Session.join(
                guest,
                host,
                CODE,
                7,
                false,
                setup -> new Counter(ByteBuffer.wrap(setup).getInt()),
                guest);
        peers.add(guest);
        run(2000);
        assertThat(guest.session.failure()).contains("set-up is too short");
    }

    @Test
    void aClockMayStartBelowZero() {
        Peer guest = join(CODE, 7, false);
        guest.session.update(-5_000_000_000L, () -> 0);
        assertThat(guest.lastSent).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPlayerWhoLeavesOrFallsSilentBecomesAbsent(boolean saysSo) {
        Peer guest = join(CODE, 7, false);
        run(3000);
        if (saysSo) {
            guest.session.close();
        }
        guest.silent = true;
        run(25_000);
        assertThat(host.session.state()).isEqualTo(Session.State.FINISHED);
        assertThat(host.left).containsExactly(1);
        assertThat(host.inputs.get(TICKS - 1)[1]).isEqualTo(Simulation.ABSENT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theSyncTestCatchesStateThatASnapshotMisses(boolean leaky) {
        Counter game = new Counter(TICKS);
        game.leaky = leaky;
        SyncTest<Integer> test = new SyncTest<>(game, 3);
        assertThat(IntStream.range(0, 200)
                        .anyMatch(tick ->
                                test.step(new long[] {tick}, event -> {}).isPresent()))
                .isEqualTo(leaky);
    }

    private Peer join(String code, int version, boolean spectating) {
        Peer peer = new Peer();
        peer.session =
                Session.join(peer, host, code, version, spectating, setup -> setup[0] == 42 ? peer.game : null, peer);
        peers.add(peer);
        return peer;
    }

    private void run(int milliseconds) {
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
