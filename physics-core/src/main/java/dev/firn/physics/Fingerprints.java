package dev.firn.physics;

import dev.firn.physics.support.Hash;

/** Working with the numbers that {@link World#fingerprint} returns. */
public final class Fingerprints {
    private Fingerprints() {}

    /** Sixteen hexadecimal digits. */
    public static String text(long fingerprint) {
        String digits = Long.toHexString(fingerprint);
        return "0000000000000000".substring(digits.length()) + digits;
    }

    /** Folds a piece of your game's own state into a fingerprint. The order matters. */
    public static long mix(long fingerprint, long value) {
        return Hash.mix(fingerprint, value);
    }
}
