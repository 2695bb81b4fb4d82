package dev.firn.net;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Locale;
import java.util.zip.CRC32C;

/**
 * Frames packets: a hash of the join code, a kind, the body, and a CRC-32C. This framing, and the start of a
 * {@link #JOIN} and of a {@link #BYE}, must never change, so that different versions can refuse each other with a
 * message.
 */
final class Wire {
    static final int PROTOCOL = 1;

    static final byte JOIN = 1;
    static final byte WELCOME = 2;
    static final byte INPUTS = 3;
    static final byte BYE = 4;

    /** The most numbers of one stream in a packet. Four streams of them fit. */
    static final int LONGEST_RUN = 32;

    private static final int FRAME_BYTES = Long.BYTES + 1 + Integer.BYTES;

    /** The most packets read in one update, so that a flood cannot stop the game. */
    private static final int MOST_READS = 1024;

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
    private final CRC32C crc = new CRC32C();
    private long dropped;

    Wire(Transport transport, String joinCode) {
        this.transport = transport;
        if (joinCode.isBlank()) {
            throw new IllegalArgumentException("the join code must not be blank");
        }
        try {
            byte[] text = joinCode.strip().toUpperCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8);
            code = ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }

    ByteBuffer begin(byte kind) {
        return out.clear().putLong(code).put(kind);
    }

    void send(Object address) {
        transport.send(address, out.putInt(checksum(out, out.position())).flip());
    }

    /** With a tick, if the reason is a desync, and otherwise −1. */
    void sendBye(Object address, int desyncTick, String reason) {
        begin(BYE).putInt(desyncTick).put(reason.getBytes(StandardCharsets.UTF_8));
        send(address);
    }

    void receiveAll(Reader reader) {
        for (int reads = 0; reads < MOST_READS; reads++) {
            Object sender = transport.receive(in.clear());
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
                reader.read(sender, in.get(Long.BYTES), in.limit(end).position(Long.BYTES + 1));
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

    private int checksum(ByteBuffer packet, int length) {
        crc.reset();
        crc.update(packet.array(), packet.arrayOffset(), length);
        return (int) crc.getValue();
    }
}
