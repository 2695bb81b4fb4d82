package dev.firn.net;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/** A compressed state on its way to a late guest, in pieces of a packet each. The guest asks for those that it lacks, so the host keeps no timers. */
final class Parcel {
    /** Compressed, and not. */
    static final int MOST_BYTES = 64 << 20;

    static final int MOST_STATE_BYTES = 4 * MOST_BYTES;

    /** The most pieces of one request. */
    static final int MOST_ASKED = 16;

    static final Parcel EMPTY = new Parcel(new byte[0]);

    private static final int PIECE_BYTES = 1024;

    private final byte[] bytes;
    private final BitSet missing = new BitSet();

    /** Requests go round the missing pieces, so that each has a round trip to come in before it is asked for again. */
    private int nextAsked;

    private int lastAskedAt = Integer.MIN_VALUE / 2;

    private Parcel(byte[] bytes) {
        this.bytes = bytes;
    }

    static Parcel of(byte[] state) {
        try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(state))) {
            return new Parcel(drain(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Parcel awaited(int length) {
        Parcel parcel = new Parcel(new byte[length]);
        parcel.missing.set(0, parcel.pieces());
        return parcel;
    }

    int length() {
        return bytes.length;
    }

    int pieces() {
        return (bytes.length + PIECE_BYTES - 1) / PIECE_BYTES;
    }

    boolean isWhole() {
        return missing.isEmpty();
    }

    /** Writes the numbers of the next missing pieces, and returns whether it did. A new round starts once the last request is {@code pause} old. */
    boolean ask(ByteBuffer out, int now, int pause) {
        if (missing.nextSetBit(nextAsked) < 0 && now - lastAskedAt >= pause) {
            nextAsked = 0;
        }
        int asked = 0;
        for (int piece = missing.nextSetBit(nextAsked);
                piece >= 0 && asked < MOST_ASKED;
                piece = missing.nextSetBit(nextAsked), asked++) {
            out.putInt(piece);
            nextAsked = piece + 1;
            lastAskedAt = now;
        }
        return asked > 0;
    }

    void write(ByteBuffer out, int piece) {
        out.putInt(piece).put(bytes, piece * PIECE_BYTES, lengthOf(piece));
    }

    void read(ByteBuffer in) {
        int piece = Terms.require("a piece's number", in.getInt(), 0, pieces() - 1);
        Terms.require("a piece's length", in.remaining(), lengthOf(piece), lengthOf(piece));
        in.get(bytes, piece * PIECE_BYTES, lengthOf(piece));
        missing.clear(piece);
    }

    byte[] open() {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes))) {
            return drain(in);
        } catch (IOException e) {
            throw new IllegalArgumentException("its state is damaged", e);
        }
    }

    private static byte[] drain(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] some = new byte[8 * PIECE_BYTES];
        for (int count = in.read(some); count >= 0 && all.size() < MOST_STATE_BYTES; count = in.read(some)) {
            all.write(some, 0, count);
        }
        return all.toByteArray();
    }

    private int lengthOf(int piece) {
        return Math.min(PIECE_BYTES, bytes.length - piece * PIECE_BYTES);
    }
}
