package dev.firn.hockey.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class IntentTest {
    private static final double[] GARBAGE = {
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.MAX_VALUE,
        -1e30,
        Double.MIN_VALUE,
        -0.0,
        0.3,
        -7
    };

    @Test
    void anyNumbersComeOutInRange() {
        for (double a : GARBAGE) {
            for (double b : GARBAGE) {
                Intent intent =
                        new Intent().move(a, b).aim(a, b).hustle(a).power(a).lift(a);

                assertThat(Math.hypot(intent.moveX(), intent.moveZ())).isBetween(0.0, 1.01);
                assertThat(Math.hypot(intent.aimX(), intent.aimZ())).isBetween(0.0, 1.001);
                assertThat(List.of(intent.hustle(), intent.power(), intent.lift()))
                        .allMatch(share -> share >= 0 && share <= 1);
            }
        }
    }

    @Test
    void clampingKeepsTheDirection() {
        Intent intent = new Intent().move(300, -400).aim(-3e-9, 4e-9);

        assertThat(new double[] {intent.moveX(), intent.moveZ()})
                .containsExactly(new double[] {0.6, -0.8}, within(0.004));
        assertThat(new double[] {intent.aimX(), intent.aimZ()})
                .containsExactly(new double[] {-0.6, 0.8}, within(0.0003));
    }

    @Test
    void nearlyEqualNumbersAreTheSameIntent() {
        Intent one =
                new Intent().move(0.25, -1e-9).aim(1, 2).hustle(0.3).power(0.3).lift(0.3);
        Intent other = new Intent()
                .move(0.2501, 1e-9)
                .aim(1, 2.00001)
                .hustle(0.3001)
                .power(0.3001)
                .lift(0.3001);

        assertThat(one).usingRecursiveComparison().isEqualTo(other);
    }
}
