package dev.firn.physics.stream;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;

/**
 * What every binary format is wrapped in: a signature, a version, the whole length, one record, and a CRC-32C of all that
 * comes before it. Like everything in this package, it refuses bytes with an {@link IllegalArgumentException}.
 */
public enum Envelope {
    WORLD("FIRNWRLD", "saved world", 1),
    RECORDING("FIRNRCRD", "recording", 1);

    public static final int HEADER_BYTES = 16;
    public static final int MAX_BYTES = 1 << 30;

    private static final int SIGNATURE_BYTES = 8;
    private static final int VERSION_AT = 8;
    private static final int LENGTH_AT = 12;
    private static final int OVERHEAD = HEADER_BYTES + Integer.BYTES;

    private final String signature;
    private final String noun;
    private final int version;

    Envelope(String signature, String noun, int version) {
        this.signature = signature;
        this.noun = noun;
        this.version = version;
    }

    public byte[] seal(FieldWriter contents) {
        ByteBuffer record = contents.bytes();
        int length = FieldWriter.checkedSize((long) record.remaining() + OVERHEAD);
        ByteBuffer out = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        out.put(signature.getBytes(StandardCharsets.US_ASCII))
                .putInt(version)
                .putInt(length)
                .put(record);
        return out.putInt(checksum(out.array())).array();
    }

    /** Whether bytes start with this format's signature. */
    public boolean isSignedIn(byte[] start) {
        return new String(start, StandardCharsets.ISO_8859_1).startsWith(signature);
    }

    /** The whole length, from the header alone, so that what is foreign, too new or too large need not be read. */
    public int declaredLength(byte[] start) {
        if (start.length == 0) {
            throw new IllegalArgumentException("it is empty, so not a " + noun);
        }
        requireSignature(new String(start, 0, Math.min(start.length, SIGNATURE_BYTES), StandardCharsets.ISO_8859_1));
        if (start.length < HEADER_BYTES) {
            throw new IllegalArgumentException("the " + noun + " is cut short, after " + start.length + " bytes");
        }
        ByteBuffer header = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN);
        long found = Integer.toUnsignedLong(header.getInt(VERSION_AT));
        if (found > version) {
            throw tooNew(new TooNew("format version", found, version));
        }
        if (found == 0) {
            throw damage("there is no format version 0");
        }
        long length = Integer.toUnsignedLong(header.getInt(LENGTH_AT));
        if (length < OVERHEAD || length > MAX_BYTES) {
            throw damage("it claims " + length + " bytes, and the limits are " + OVERHEAD + " and " + MAX_BYTES);
        }
        return (int) length;
    }

    /** Checks the envelope, then hands its record, a view of {@code bytes}, to the reader. */
    public <T> T open(byte[] bytes, Function<Fields, T> reader) {
        int length = declaredLength(bytes);
        if (bytes.length < length) {
            throw new IllegalArgumentException(
                    "the " + noun + " is cut short, after " + bytes.length + " of its " + length + " bytes");
        }
        if (bytes.length > length) {
            throw damage("it goes on after its " + length + " bytes");
        }
        ByteBuffer all = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (all.getInt(length - Integer.BYTES) != checksum(bytes)) {
            throw damage("its checksum does not match");
        }
        try {
            return reader.apply(new Fields(Buffers.view(all, HEADER_BYTES, length - OVERHEAD)));
        } catch (TooNew e) {
            throw tooNew(e);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("the " + noun + " is inconsistent: " + e.getMessage(), e);
        }
    }

    private void requireSignature(String found) {
        if (!signature.startsWith(found)) {
            for (Envelope other : values()) {
                if (other.signature.equals(found)) {
                    throw new IllegalArgumentException("it is a " + other.noun + ", not a " + noun);
                }
            }
            throw new IllegalArgumentException("it is not a Firn " + noun + ": it does not start with " + signature);
        }
    }

    private IllegalArgumentException tooNew(TooNew cause) {
        return new IllegalArgumentException("the " + noun + " " + cause.getMessage(), cause);
    }

    private IllegalArgumentException damage(String sign) {
        return new IllegalArgumentException("the " + noun + " is damaged: " + sign);
    }

    private static int checksum(byte[] bytes) {
        return Castagnoli.of(bytes, bytes.length - Integer.BYTES);
    }
}
