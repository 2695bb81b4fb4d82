package dev.firn.net;

import static dev.firn.net.Lan.CODE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.net.Lan.Packet;
import dev.firn.net.Lan.Peer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    private static final int TICKS = 1200;

    private final Lan lan = new Lan(2, TICKS, false);
    private final Peer host = lan.host;

    @Test
    void allEndAlikeAndHearOfEachEventOnceEvenALateSpectator() {
        Peer guest = lan.join(" puck ", 7, false);
        lan.run(10_000);
        Peer spectator = lan.join(CODE, 7, true);
        lan.run(15_000);
        List<Integer> odd = IntStream.range(0, TICKS)
                .filter(tick -> host.inputs.get(tick)[0] % 2 != 0)
                .mapToObj(tick -> tick + 1)
                .toList();
        assertThat(lan.peers).allSatisfy(peer -> {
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
        Peer guest = lan.join(CODE, 7, false);
        guest.clockRate = rate;
        lan.run(18_000);
        assertThat(guest.session.tick()).isCloseTo(host.session.tick(), within(3));
        assertThat(host.session.tick()).isGreaterThan(1060);
    }

    @Test
    void otherVersionsOtherCodesAndLatecomersAreTurnedAway() {
        Peer newer = lan.join(CODE, 8, false);
        Peer stranger = lan.join("PACK", 7, false);
        lan.run(6000);
        assertThat(host.session.state()).isEqualTo(Session.State.WAITING);
        lan.join(CODE, 7, false);
        lan.run(1000);
        Peer late = lan.join(CODE, 7, false);
        lan.run(1000);
        assertThat(newer.session.failure()).contains("simulation version 7", "version 8");
        assertThat(stranger.session.failure()).contains("join code");
        assertThat(late.session.failure()).contains("spectator");
    }

    @Test
    void packetsThatAreDamagedOrComeFromElsewhereAreDropped() {
        Peer guest = lan.join(CODE, 7, false);
        Peer elsewhere = lan.new Peer();
        lan.run(2000);
        long before = host.session.droppedPackets();
        byte[] real = guest.lastSent;
        for (int at = 0; at < real.length; at++) {
            byte[] altered = real.clone();
            altered[at] ^= 1;
            host.inbox.add(new Packet(lan.now, guest.address(), altered));
            host.inbox.add(new Packet(lan.now, guest.address(), Arrays.copyOf(real, at)));
        }
        host.inbox.add(new Packet(lan.now, elsewhere.address(), real));
        new Wire(elsewhere, CODE).sendRefusal(guest.address(), "forged");
        new Wire(elsewhere, CODE).sendFarewell(guest.address(), 0, -1, "forged");
        Wire insider = new Wire(guest, CODE);
        IntStream.range(0, 40).forEach(length -> {
            insider.begin(Wire.INPUTS).put(new byte[length % 37]);
            insider.send(host.address());
        });
        lan.run(22_000);
        assertThat(host.session.droppedPackets() - before).isGreaterThan(2L * real.length + 25);
        assertThat(guest.session.state()).isEqualTo(Session.State.FINISHED);
        assertThat(guest.game.fingerprint()).isEqualTo(host.game.fingerprint());
    }

    @Test
    void aDesyncNamesItsTickAndBothSidesSaveThatState() {
        Peer guest = lan.join(CODE, 7, false);
        guest.game.flawAt = 333;
        lan.run(8000);
        assertThat(lan.peers)
                .allSatisfy(peer ->
                        assertThat(List.of((long) peer.desync, peer.dumpedTick)).containsOnly(333L));
        assertThat(guest.session.failure()).contains("tick 333");
    }

    @Test
    void aSetUpThatIsTooShortFailsTheGuest() {
        Peer guest = lan.add();
        guest.session = Session.join(
                guest,
                host.address(),
                CODE,
                7,
                false,
                setup -> new Counter(ByteBuffer.wrap(setup).getInt()),
                guest);
        lan.run(2000);
        assertThat(guest.session.failure()).contains("set-up is too short");
    }

    @Test
    void aClockMayStartBelowZero() {
        Peer guest = lan.join(CODE, 7, false);
        guest.session.update(-5_000_000_000L, () -> 0);
        assertThat(guest.lastSent).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPlayerWhoLeavesOrFallsSilentBecomesAbsent(boolean saysSo) {
        Peer guest = lan.join(CODE, 7, false);
        lan.run(3000);
        if (saysSo) {
            guest.session.close();
        }
        guest.silent = true;
        lan.run(25_000);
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
}
