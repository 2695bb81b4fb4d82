package dev.firn.net;

import java.nio.ByteBuffer;

/** The timing of the packets between this peer and one other. Times are in milliseconds, and may wrap. */
final class Link {
    static final int HEADER_BYTES = 5 * Integer.BYTES;

    /** The weight of the newest round trip, as in TCP. */
    private static final double FRESHNESS = 0.125;

    Object address;
    private int sent;
    private int received;
    private int newest;
    private int theirTime;
    private int heardAt;
    private int theirTick;
    private double roundTrip = -1;
    private double jitter;

    /** Which of the 64 packets up to the newest have come. */
    private long recent;

    Link(Object address, int now) {
        this.address = address;
        heardAt = now;
    }

    void write(ByteBuffer out, int now, int tick) {
        out.putInt(++sent)
                .putInt(now)
                .putInt(theirTime)
                .putInt(newest == 0 ? -1 : now - heardAt)
                .putInt(tick);
    }

    /** Returns whether the packet is the newest so far. */
    boolean read(ByteBuffer in, int now) {
        int number = in.getInt();
        int time = in.getInt();
        int echo = in.getInt();
        int held = in.getInt();
        int tick = in.getInt();
        long ahead = (long) number - newest;
        if (ahead <= 0) {
            long bit = ahead > -Long.SIZE ? 1L << -ahead : 0;
            received += (bit & ~recent) != 0 ? 1 : 0;
            recent |= bit;
            return false;
        }
        recent = (ahead < Long.SIZE ? recent << ahead : 0) | 1;
        // Those that came while it was joining were not read, and were not lost.
        received += hasSpoken() ? 1 : number;
        newest = number;
        theirTime = time;
        theirTick = tick;
        heardAt = now;
        if (held >= 0) {
            int sample = Math.max(0, now - echo - held);
            jitter += roundTrip < 0 ? 0 : FRESHNESS * (Math.abs(sample - roundTrip) - jitter);
            roundTrip = roundTrip < 0 ? sample : roundTrip + FRESHNESS * (sample - roundTrip);
        }
        return true;
    }

    /** For the packets of joining, which have no numbers. They count only until a numbered one has come. */
    void hear(Object from, int now) {
        if (!hasSpoken()) {
            address = from;
            heardAt = now;
        }
    }

    boolean hasSpoken() {
        return newest > 0;
    }

    int silence(int now) {
        return now - heardAt;
    }

    /** Where the other peer is likely to be now. */
    double likelyTick(int now, int tickRate) {
        return theirTick + (silence(now) + Math.max(0, roundTrip) / 2) * tickRate / 1000;
    }

    Ping ping() {
        return new Ping(Math.max(0, roundTrip), jitter, newest == 0 ? 0 : 1 - (double) received / newest);
    }
}
