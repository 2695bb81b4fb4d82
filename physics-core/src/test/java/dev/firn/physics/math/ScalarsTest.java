package dev.firn.physics.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ScalarsTest {
    @Test
    void roundsAsAJvmDoes() {
        DoubleStream halves = new SplittableRandom(1).longs(2_000, -50, 50).mapToDouble(whole -> whole + 0.5);
        DoubleStream any = new SplittableRandom(2).longs(20_000).mapToDouble(Double::longBitsToDouble);
        DoubleStream ends = DoubleStream.of(0, 0x1p52, -0x1p52, 0x1p63, Double.NEGATIVE_INFINITY, Double.NaN);
        DoubleStream.concat(DoubleStream.concat(halves, any), ends)
                .flatMap(value -> DoubleStream.of(Math.nextDown(value), value, Math.nextUp(value)))
                .forEach(value ->
                        assertThat(Scalars.round(value)).as("%s", value).isEqualTo(Math.round(value)));
    }

    @Test
    void takesEitherZeroAsPositive() {
        assertThat(Scalars.withSignOf(-2, -0.0)).isEqualTo(2);
        assertThat(Scalars.withSignOf(-2, 0.0)).isEqualTo(2);
        assertThat(Scalars.withSignOf(2, -Double.MIN_VALUE)).isEqualTo(-2);
    }
}
