package dev.firn.physics.support;

/** The one hash behind every fingerprint. */
public final class Hash {
    private Hash() {}

    /** Folds a value in, with the mixing steps of SplitMix64 (Steele, Lea and Flood, 2014). */
    public static long mix(long start, long value) {
        long hash = (start + 0x9E3779B97F4A7C15L) ^ value;
        hash = (hash ^ (hash >>> 30)) * 0xBF58476D1CE4E5B9L;
        hash = (hash ^ (hash >>> 27)) * 0x94D049BB133111EBL;
        return hash ^ (hash >>> 31);
    }
}
