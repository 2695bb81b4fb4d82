package dev.firn.physics.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

class PortableBytesTest {
    @Test
    void theChecksumIsTheJdksAtEveryLength() {
        byte[] bytes = new byte[100];
        new Random(1).nextBytes(bytes);
        for (int length = 0; length <= bytes.length; length++) {
            CRC32C expected = new CRC32C();
            expected.update(bytes, 0, length);
            assertThat(Castagnoli.of(bytes, length)).isEqualTo((int) expected.getValue());
        }
    }

    @Test
    void theNansOfX86AndOfArmAreWrittenAlike() {
        assertThat(new FieldWriter()
                        .putFloats("f", Float.intBitsToFloat(0xffc00000))
                        .putDoubles("d", Double.longBitsToDouble(0xfff8L << 48))
                        .bytes())
                .isEqualTo(new FieldWriter()
                        .putFloats("f", Float.NaN)
                        .putDoubles("d", Double.NaN)
                        .bytes());
    }
}
