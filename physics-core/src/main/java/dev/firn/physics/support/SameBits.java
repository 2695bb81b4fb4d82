package dev.firn.physics.support;

/** Compares runs of arrays by their bits, as the methods of {@link java.util.Arrays} do that Android 8 lacks. */
public final class SameBits {
    private SameBits() {}

    /** The same run of two arrays. */
    public static boolean areEqual(float[] first, float[] second, int from, int to) {
        for (int at = from; at < to; at++) {
            if (Float.floatToRawIntBits(first[at]) != Float.floatToRawIntBits(second[at])) {
                return false;
            }
        }
        return true;
    }
}
