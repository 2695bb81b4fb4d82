package dev.firn.physics;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.zip.CRC32C;

/** Alters a saved world's bytes, going by the format as the manual gives it. */
final class SavedBytes {
    private static final int HEADER = 16;

    private SavedBytes() {}

    static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] resealed(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, bytes.length - 4);
        view(bytes).putInt(bytes.length - 4, (int) crc.getValue());
        return bytes;
    }

    /** A copy that says that this simulation saved it. */
    static byte[] ofSimulation(byte[] original, int version) {
        byte[] bytes = original.clone();
        fieldsOf(bytes).get("simulation version").putInt(0, version);
        return resealed(bytes);
    }

    /** A copy in which the columns that a test of table and column name picks hold nonsense. */
    static byte[] withNonsenseIn(byte[] original, BiPredicate<String, String> picks) {
        byte[] bytes = original.clone();
        ByteBuffer tables = fieldsOf(bytes).get("tables");
        while (tables.hasRemaining()) {
            Map<String, ByteBuffer> table = fieldsOf(take(tables, tables.getInt()));
            String name = StandardCharsets.UTF_8.decode(table.get("name")).toString();
            ByteBuffer columns = table.get("columns");
            fieldsOf(take(columns, columns.getInt())).forEach((column, cells) -> {
                if (picks.test(name, column)) {
                    byte[] nonsense = new byte[cells.remaining()];
                    Arrays.fill(nonsense, (byte) 0x7E);
                    cells.put(nonsense);
                }
            });
        }
        return resealed(bytes);
    }

    private static Map<String, ByteBuffer> fieldsOf(byte[] whole) {
        return fieldsOf(take(view(whole).position(HEADER), whole.length - HEADER - 4));
    }

    private static Map<String, ByteBuffer> fieldsOf(ByteBuffer record) {
        Map<String, ByteBuffer> fields = new LinkedHashMap<>();
        while (record.hasRemaining()) {
            String name =
                    StandardCharsets.UTF_8.decode(take(record, record.get())).toString();
            take(record, 1);
            fields.put(name, take(record, record.getInt()));
        }
        return fields;
    }

    private static ByteBuffer take(ByteBuffer from, int count) {
        ByteBuffer taken = from.slice(from.position(), count).order(ByteOrder.LITTLE_ENDIAN);
        from.position(from.position() + count);
        return taken;
    }
}
