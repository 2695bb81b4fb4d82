package dev.firn.physics.stream;

/** CRC-32C, which Android 8 lacks, eight bytes at a time (Kounavis and Berry, 2005). */
final class Castagnoli {
    private static final int POLYNOMIAL = 0x82f63b78;

    /** At 256 k + b: what the byte b adds with k more bytes after it. */
    private static final int[] TABLE = new int[256 * Long.BYTES];

    static {
        for (int at = 0; at < TABLE.length; at++) {
            int sum = at < 256 ? at : TABLE[at - 256];
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                sum = (sum >>> 1) ^ (POLYNOMIAL & -(sum & 1));
            }
            TABLE[at] = sum;
        }
    }

    private Castagnoli() {}

    static int of(byte[] bytes, int length) {
        int sum = -1;
        int at = 0;
        for (; at + Long.BYTES <= length; at += Long.BYTES) {
            long before = Integer.toUnsignedLong(sum);
            sum = 0;
            for (int i = 0; i < Long.BYTES; i++) {
                sum ^= TABLE[256 * (Long.BYTES - 1 - i) + ((bytes[at + i] ^ (int) (before >>> (Byte.SIZE * i))) & 255)];
            }
        }
        for (; at < length; at++) {
            sum = (sum >>> Byte.SIZE) ^ TABLE[(sum ^ bytes[at]) & 255];
        }
        return ~sum;
    }
}
