package dev.firn.hockey;

import static dev.firn.hockey.Drill.AWAY;
import static dev.firn.hockey.Drill.HOME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkatingTest {
    private static Drill skating(double x, double speed) {
        return new Drill(Drill.empty().skater(HOME, x, 4, speed, 0));
    }

    @ParameterizedTest
    @CsvSource({"0, 5.6", "0.5, 6.5", "1, 7.4"})
    void hustleSetsTheTopSpeed(double hustle, double speed) {
        Drill drill = skating(-26, 0);
        drill.intents[HOME].move(1, 0).hustle(hustle);
        assertThat(drill.run(7).velocity(HOME).x).isCloseTo(speed, within(0.05));
    }

    @Test
    void aGlideLosesAboutAnEighthASecondAndAStopTakesUnderOne() {
        assertThat(skating(0, 7).run(1).velocity(HOME).x).isCloseTo(0.87 * 7, within(0.02));
        Drill stopping = skating(0, 7.4);
        stopping.intents[HOME].stop(true);
        assertThat(stopping.run(0.95).velocity(HOME).length()).isZero();
    }

    @Test
    void aCarveTurnsMomentumAtSomeCostAndNobodyReversesOnTheSpot() {
        Drill turning = skating(-10, 7);
        turning.intents[HOME].move(0, -0.02);
        Vec3 after = turning.run(1.3).velocity(HOME);
        assertThat(-after.z).isBetween(3.5, 0.9 * 7 * Math.pow(0.87, 1.3));
        Drill reversing = skating(-10, 7);
        reversing.intents[HOME].move(-1, 0);
        assertThat(reversing.run(0.6).velocity(HOME).x).isPositive();
    }

    @Test
    void aBumpLivesOnAsMomentum() {
        Drill drill = new Drill(Drill.empty().skater(HOME, -1, 0, 2.5, 0).skater(AWAY, 0, 0, 0, 0)).run(1);
        assertThat(drill.types()).containsExactly(PlayType.BUMP);
        assertThat(drill.velocity(HOME).x + drill.velocity(AWAY).x).isCloseTo(0.87 * 2.5, within(0.02));
        assertThat(drill.velocity(AWAY).x).isGreaterThan(drill.velocity(HOME).x);
    }

    @Tag("long")
    @Test
    void theBoardsHoldAtFullSpeedAllRound() {
        Drill drill = new Drill(Drill.empty());
        for (int degrees = 3; degrees < 360; degrees += 7) {
            double x = Math.cos(Math.toRadians(degrees));
            double z = Math.sin(Math.toRadians(degrees));
            drill.match.arrange(
                    Drill.empty().skater(HOME, Math.copySign(22, x), Math.copySign(4.5, z), 7.4 * x, 7.4 * z));
            drill.intents[HOME].move(x, z).hustle(1);
            for (int frame = 0; frame < 100; frame++) {
                Vec3 at = drill.step().at(HOME);
                assertThat(Rink.clearance(at.x, at.z)).isGreaterThan(0.3);
            }
        }
    }

    @Test
    void aPileUpOfSixComesApart() {
        Situation ring = Drill.empty();
        int[] six = {0, 4, 1, 5, 2, 6};
        for (int i = 0; i < 6; i++) {
            ring.skater(
                    six[i],
                    3 * Math.cos(i * Math.PI / 3),
                    3 * Math.sin(i * Math.PI / 3),
                    -5 * Math.cos(i * Math.PI / 3),
                    -5 * Math.sin(i * Math.PI / 3));
        }
        Drill drill = new Drill(ring).run(7);
        for (int a : six) {
            assertThat(drill.skater(a).footing()).isEqualTo(Footing.UPRIGHT);
            assertThat(IntStream.of(six)
                            .filter(b -> b != a)
                            .mapToDouble(b -> Math.sqrt(drill.at(a).distanceSquared(drill.at(b)))))
                    .allMatch(distance -> distance > 0.7);
        }
    }

    @Test
    void anyNumbersAndAnyBitsMakeAValidIntent() {
        Intent intent = new Intent()
                .move(Double.POSITIVE_INFINITY, Double.NaN)
                .hustle(9)
                .power(-4)
                .handle(-7)
                .aim(0, -1e-300);
        assertThat(List.of(intent.readMove(new Vec3()).x, intent.hustle(), intent.power(), intent.handle()))
                .containsExactly(1.0, 1.0, 0.0, -1.0);
        assertThat(intent.readAim(new Vec3()).z).isCloseTo(-1, within(1e-9));
        assertThat(intent.hustle(0.5001).bits())
                .isEqualTo(new Intent().bits(intent.bits()).hustle(0.5002).bits());
        Random random = new Random(1);
        Drill drill = new Drill(new Situation().skater(HOME, -1, 0, 0, 0).skater(AWAY, 1, 0, 0, 0));
        for (int frame = 0; frame < 2000; frame++) {
            Stream.of(drill.intents).forEach(each -> each.bits(random.nextLong()));
            assertThat(drill.step().velocity(HOME).length()).isLessThan(7.5);
        }
    }
}
