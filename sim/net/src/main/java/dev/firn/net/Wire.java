package dev.firn.net;

import java.io.UncheckedIOException;
import java.nio.Buffer;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Frames packets: a hash of the join code, a kind, the body, and a CRC-32C. This framing, and the start of a
 * {@link #JOIN} and of a {@link #REFUSAL}, must never change, so that different versions can refuse each other with a
 * message. Every other body starts with the guest's token.
 */
final class Wire {
    static final int PROTOCOL = 2;

    static final byte JOIN = 1;
    static final byte WELCOME = 2;
    static final byte INPUTS = 3;
    static final byte REFUSAL = 4;
    static final byte FAREWELL = 5;
    static final byte FETCH = 6;
    static final byte PIECE = 7;

    /** The most numbers of one stream in a packet. Four streams of them fit. */
    static final int LONGEST_RUN = 32;

    private static final int CRC_32C = 0x82f63b78;
    private static final int FRAME_BYTES = Long.BYTES + 1 + Integer.BYTES;

    /** The most packets read in one update, so that a flood cannot stop the game. */
    private static final int MOST_READS = 1024;

    /** Nothing acknowledges a farewell, so it is sent this often. */
    private static final int FAREWELLS = 3;

    interface Reader {
        /**
         * For a malformed body it may underflow the buffer or throw an {@link IllegalArgumentException}, but only
         * before it has changed anything.
         */
        void read(Object sender, byte kind, ByteBuffer body);
    }

    private final Transport transport;
    private final long code;
    private final ByteBuffer out = ByteBuffer.allocate(Transport.MAX_BYTES);
    private final ByteBuffer in = ByteBuffer.allocate(Transport.MAX_BYTES + 1);
    private long dropped;

    Wire(Transport transport, String joinCode) {
        this.transport = transport;
        if (stripped(joinCode).isEmpty()) {
            throw new IllegalArgumentException("the join code must not be blank");
        }
        code = hash(joinCode);
    }

    /** Of a code or a name, whatever its letter case and the spaces round it. */
    static long hash(String words) {
        try {
            byte[] text = stripped(words).toUpperCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8);
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }

    ByteBuffer begin(byte kind) {
        return cleared(out).putLong(code).put(kind);
    }

    ByteBuffer begin(byte kind, long token) {
        return begin(kind).putLong(token);
    }

    void send(Object address) {
        out.putInt(checksum(out, out.position()));
        transport.send(address, at(limited(out, out.position()), 0));
    }

    void sendRefusal(Object address, String reason) {
        begin(REFUSAL).putInt(-1).put(reason.getBytes(StandardCharsets.UTF_8));
        send(address);
    }

    /** With a tick, if the reason is a desync, and otherwise −1. */
    void sendFarewell(Object address, long token, int desyncTick, String reason) {
        for (int repeat = 0; repeat < FAREWELLS; repeat++) {
            begin(FAREWELL, token).putInt(desyncTick).put(reason.getBytes(StandardCharsets.UTF_8));
            send(address);
        }
    }

    void receiveAll(Reader reader) {
        for (int reads = 0; reads < MOST_READS; reads++) {
            Object sender = receive();
            if (sender == null) {
                return;
            }
            int end = in.position() - Integer.BYTES;
            if (in.position() < FRAME_BYTES
                    || !in.hasRemaining()
                    || in.getLong(0) != code
                    || in.getInt(end) != checksum(in, end)) {
                drop();
                continue;
            }
            try {
                reader.read(sender, in.get(Long.BYTES), at(limited(in, end), Long.BYTES + 1));
            } catch (BufferUnderflowException | IllegalArgumentException malformed) {
                drop();
            }
        }
    }

    void drop() {
        dropped++;
    }

    long dropped() {
        return dropped;
    }

    /** A receive that fails has lost a packet, and no more. */
    private @Nullable Object receive() {
        try {
            return transport.receive(cleared(in));
        } catch (UncheckedIOException lost) {
            drop();
            return null;
        }
    }

    /** This and the rest are what Android 8 lacks. It moves a buffer to a position, and returns it. */
    static ByteBuffer at(ByteBuffer buffer, int position) {
        ((Buffer) buffer).position(position);
        return buffer;
    }

    private static ByteBuffer limited(ByteBuffer buffer, int limit) {
        ((Buffer) buffer).limit(limit);
        return buffer;
    }

    private static ByteBuffer cleared(ByteBuffer buffer) {
        return at(limited(buffer, buffer.capacity()), 0);
    }

    private static String stripped(String text) {
        return text.replaceAll("^\\p{javaWhitespace}+|\\p{javaWhitespace}+$", "");
    }

    private static int checksum(ByteBuffer packet, int length) {
        int sum = -1;
        for (int bit = 0; bit < Byte.SIZE * length; bit++) {
            sum ^= bit % Byte.SIZE == 0 ? packet.get(bit / Byte.SIZE) & 255 : 0;
            sum = (sum >>> 1) ^ (CRC_32C & -(sum & 1));
        }
        return ~sum;
    }
}
