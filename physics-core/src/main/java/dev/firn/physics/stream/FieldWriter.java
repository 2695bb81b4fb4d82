package dev.firn.physics.stream;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Builds a record. Each field is its name's length, its name, its type, its contents' length and its contents. */
public final class FieldWriter {
    private ByteBuffer out = ByteBuffer.allocate(0);

    public FieldWriter putBytes(String name, byte[] values) {
        begin(name, FieldType.BYTES, values.length).put(values);
        return this;
    }

    public FieldWriter putText(String name, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        begin(name, FieldType.TEXT, bytes.length).put(bytes);
        return this;
    }

    public FieldWriter putInts(String name, int... values) {
        begin(name, FieldType.INTS, values.length).asIntBuffer().put(values);
        return this;
    }

    public FieldWriter putFlag(String name, boolean value) {
        return putInts(name, value ? 1 : 0);
    }

    public FieldWriter putSimulationVersion(int version) {
        return putInts(Fields.SIMULATION_VERSION, version);
    }

    public FieldWriter putLongs(String name, long... values) {
        begin(name, FieldType.LONGS, values.length).asLongBuffer().put(values);
        return this;
    }

    /** Here and in {@link #putDoubles} every NaN is written alike, since its sign differs between x86 and ARM. */
    public FieldWriter putFloats(String name, float... values) {
        ByteBuffer room = begin(name, FieldType.FLOATS, values.length);
        for (float value : values) {
            room.putInt(Float.floatToIntBits(value));
        }
        return this;
    }

    public FieldWriter putDoubles(String name, double... values) {
        ByteBuffer room = begin(name, FieldType.DOUBLES, values.length);
        for (double value : values) {
            room.putLong(Double.doubleToLongBits(value));
        }
        return this;
    }

    public FieldWriter putRecords(String name, List<FieldWriter> records) {
        long size = records.stream()
                .mapToLong(record -> Integer.BYTES + record.out.position())
                .sum();
        ByteBuffer contents = begin(name, FieldType.RECORDS, size);
        records.forEach(record -> contents.putInt(record.out.position()).put(record.bytes()));
        return this;
    }

    /** A view of what has been written. */
    public ByteBuffer bytes() {
        return Buffers.view(out, 0, out.position());
    }

    public Fields fields() {
        return new Fields(bytes());
    }

    static int checkedSize(long bytes) {
        if (bytes > Envelope.MAX_BYTES) {
            throw new IllegalStateException(
                    "it would take at least " + bytes + " bytes, but the limit is " + Envelope.MAX_BYTES);
        }
        return (int) bytes;
    }

    /** Writes a field's head, and returns the room for its contents. */
    private ByteBuffer begin(String name, FieldType type, long count) {
        byte[] label = name.getBytes(StandardCharsets.US_ASCII);
        int size = checkedSize(count * type.unitBytes);
        int end = checkedSize((long) out.position() + Fields.HEAD_BYTES + label.length + size);
        if (end > out.capacity()) {
            int capacity = (int) Math.min(Envelope.MAX_BYTES, Math.max(end, 2L * out.capacity()));
            out = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(bytes());
        }
        out.put((byte) label.length).put(label).put(type.code).putInt(size);
        Buffers.moveTo(out, end);
        return Buffers.view(out, end - size, size);
    }
}
