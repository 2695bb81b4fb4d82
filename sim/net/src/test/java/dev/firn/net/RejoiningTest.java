package dev.firn.net;

import static dev.firn.net.Lan.CODE;
import static dev.firn.net.Lan.VERSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.net.Lan.Peer;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Peers that crash, move, come late or hold the game up. */
class RejoiningTest {
    private static final int TICKS = 2400;

    private static void assertAllFinishAlike(Lan lan) {
        lan.run(60_000);
        assertThat(lan.peers).filteredOn(peer -> !peer.silent).allSatisfy(peer -> {
            assertThat(peer.session.state()).as(peer.session.failure()).isEqualTo(Session.State.FINISHED);
            assertThat(peer.game.fingerprint()).isEqualTo(lan.host.game.fingerprint());
        });
    }

    private static void assertAllPlayedTheLastTick(Lan lan) {
        assertThat(lan.host.inputs.get(TICKS - 1)).doesNotContain(Simulation.ABSENT);
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "true, 8000", "false, 0", "false, 8000"})
    void playersWhoCrashTogetherEachGetTheirOwnSeatBack(boolean portable, int away) {
        Lan lan = new Lan(3, TICKS, portable);
        Peer first = lan.joinAs("first");
        lan.run(1000);
        Peer second = lan.joinAs("second");
        lan.run(5000);
        List.of(first, second).forEach(Peer::crash);
        lan.run(away);
        Peer stranger = lan.joinAs("third");
        Peer secondAgain = lan.joinAs("Second");
        lan.run(500);
        Peer firstAgain = lan.joinAs("first");
        lan.run(500);
        assertThat(stranger.session.failure()).contains("name that had a seat");
        stranger.crash();
        assertAllFinishAlike(lan);
        assertAllPlayedTheLastTick(lan);
        assertThat(List.of(firstAgain.session.player(), secondAgain.session.player()))
                .containsExactly(1, 2);
        assertThat(lan.host.returned).containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void oneWhoRestartsInTheLobbyTakesOneSeatThoughAllHaveOneName() {
        Lan lan = new Lan(3, TICKS, true);
        Peer first = lan.join(CODE, VERSION, false);
        lan.run(1000);
        first.crash();
        Peer again = lan.join(CODE, VERSION, false);
        lan.run(3000);
        assertThat(again.session.player()).isOne();
        assertThat(lan.host.session.state()).isEqualTo(Session.State.WAITING);
        lan.join(CODE, VERSION, false);
        assertAllFinishAlike(lan);
        assertThat(lan.host.left).isEmpty();
    }

    @Test
    void oneWhoWasOnlySlowInTheLobbyGetsAnotherSeat() {
        Lan lan = new Lan(3, TICKS, true);
        Peer slow = lan.join(CODE, VERSION, false);
        lan.run(1000);
        slow.silent = true;
        lan.join(CODE, VERSION, false);
        lan.run(2500);
        slow.silent = false;
        assertAllFinishAlike(lan);
        assertThat(slow.session.player()).isEqualTo(2);
        assertThat(lan.host.left).isEmpty();
    }

    @Test
    void addressesMayChangeAndReceivesFailWithoutAnyoneLeaving() {
        Lan lan = new Lan(2, TICKS, true);
        lan.host.twoAddresses = true;
        lan.host.port = 9;
        Peer guest = lan.joinAs("guest");
        lan.peers.forEach(peer -> peer.failing = true);
        for (int move = 0; move < 40; move++) {
            guest.port++;
            lan.run(100 * (move % 9 + 1));
        }
        assertAllFinishAlike(lan);
        assertThat(lan.host.left).isEmpty();
    }

    @Test
    void oneWhoComesHalfAnHourLateRunsOnlyThePresent() {
        Lan lan = new Lan(1, 110_000, true);
        lan.run(1_800_000);
        Peer late = lan.join(CODE, VERSION, true);
        lan.run(3000);
        assertThat(late.session.tick()).isCloseTo(lan.host.session.tick(), within(20));
        assertThat(late.inputs).hasSizeLessThan(200);
        assertAllFinishAlike(lan);
    }

    @Test
    void aPeerThatSendsPacketsButNoInputIsDropped() {
        Lan lan = new Lan(3, TICKS, true);
        lan.joinAs("honest");
        lan.run(1000);
        Peer idler = lan.joinAs("idler");
        lan.run(3000);
        idler.crash();
        ByteBuffer packet =
                ByteBuffer.wrap(idler.lastSent, 9, idler.lastSent.length - 13).slice();
        Wire wire = new Wire(idler, CODE);
        for (int i = 0; i < 70; i++) {
            // The same inputs, in a packet with the next number.
            wire.begin(Wire.INPUTS)
                    .put(packet.putInt(Long.BYTES, packet.getInt(Long.BYTES) + 1)
                            .duplicate());
            wire.send(lan.host.address());
            lan.run(100);
        }
        assertThat(lan.host.left).containsExactly(2);
        assertAllFinishAlike(lan);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGuestThatIsNotToldOfAgreementDoesNotFinish(boolean differs) {
        Lan lan = new Lan(2, TICKS, true);
        Peer guest = lan.joinAs("guest");
        guest.game.flawAt = differs ? TICKS : -1;
        while (guest.session.confirmedTick() < TICKS) {
            lan.run(4);
        }
        guest.deaf = true;
        guest.inbox.clear();
        lan.run(12_000);
        assertThat(guest.session.state()).isEqualTo(Session.State.FAILED);
        assertThat(lan.host.session.hasEnded()).isTrue();
    }

    @Test
    void aGuestHearsAtOnceThatTheHostHasClosed() {
        Lan lan = new Lan(2, TICKS, true);
        Peer guest = lan.joinAs("guest");
        lan.run(2000);
        lan.host.session.close();
        lan.run(100);
        assertThat(guest.session.failure()).isEqualTo("the host has left");
    }
}
