package dev.firn.physics.stream;

import dev.firn.physics.support.Require;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Reads a record that a {@link FieldWriter} wrote. Every length is checked against the bytes that are really there, and an
 * inner record is parsed only when it is visited, so memory and recursion stay in proportion to the input's size.
 */
public final class Fields {
    /** A field's bytes besides its name and contents. */
    static final int HEAD_BYTES = 2 + Integer.BYTES;

    static final String SIMULATION_VERSION = "simulation version";

    private static final int MAX_FIELDS = 1024;

    private record Field(byte type, ByteBuffer contents) {}

    private final Map<String, Field> fields = new TreeMap<>();

    public Fields(ByteBuffer record) {
        while (record.hasRemaining()) {
            String name = nameIn(take(record, Byte.toUnsignedInt(record.get())));
            byte type = take(record, 1).get();
            if (fields.put(name, new Field(type, takeSized(record))) != null) {
                throw new IllegalArgumentException("a record has \"" + name + "\" twice");
            }
            Require.within("the number of a record's fields", fields.size(), 1, MAX_FIELDS);
        }
    }

    public boolean has(String name) {
        return fields.containsKey(name);
    }

    public List<String> names() {
        return List.copyOf(fields.keySet());
    }

    public byte[] bytes(String name) {
        ByteBuffer contents = contents(name, FieldType.BYTES);
        byte[] values = new byte[contents.remaining()];
        contents.get(values);
        return values;
    }

    public String text(String name) {
        return StandardCharsets.UTF_8.decode(contents(name, FieldType.TEXT)).toString();
    }

    /** A text that names something, and so is fit to be shown in a message. */
    public String name(String field) {
        return nameIn(contents(field, FieldType.TEXT));
    }

    public int[] ints(String name) {
        ByteBuffer contents = contents(name, FieldType.INTS);
        int[] values = new int[contents.remaining() / Integer.BYTES];
        contents.asIntBuffer().get(values);
        return values;
    }

    public long[] longs(String name) {
        ByteBuffer contents = contents(name, FieldType.LONGS);
        long[] values = new long[contents.remaining() / Long.BYTES];
        contents.asLongBuffer().get(values);
        return values;
    }

    public float[] floats(String name) {
        ByteBuffer contents = contents(name, FieldType.FLOATS);
        float[] values = new float[contents.remaining() / Float.BYTES];
        contents.asFloatBuffer().get(values);
        return values;
    }

    public double[] doubles(String name) {
        ByteBuffer contents = contents(name, FieldType.DOUBLES);
        double[] values = new double[contents.remaining() / Double.BYTES];
        contents.asDoubleBuffer().get(values);
        return values;
    }

    /** Exactly so many finite numbers. */
    public double[] numbers(String name, int count) {
        double[] values = doubles(name);
        requireCount(name, values.length, count);
        if (!Arrays.stream(values).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException("\"" + name + "\" has a number that is not finite");
        }
        return values;
    }

    public double number(String name) {
        return numbers(name, 1)[0];
    }

    public int integer(String name) {
        int[] values = ints(name);
        requireCount(name, values.length, 1);
        return values[0];
    }

    public boolean flag(String name) {
        return Require.within(name, integer(name), 0, 1) == 1;
    }

    /** Refuses a version after {@code newest}, whose fields may mean something else. */
    public int simulationVersion(int newest) {
        int found = Require.within(SIMULATION_VERSION, integer(SIMULATION_VERSION), 0, Integer.MAX_VALUE);
        if (found > newest) {
            throw new TooNew(SIMULATION_VERSION, found, newest);
        }
        return found;
    }

    public void forEach(String name, Consumer<Fields> visitor) {
        ByteBuffer contents = contents(name, FieldType.RECORDS);
        while (contents.hasRemaining()) {
            visitor.accept(new Fields(takeSized(contents)));
        }
    }

    /** The only record of a field. */
    public Fields record(String name) {
        ByteBuffer contents = contents(name, FieldType.RECORDS);
        Fields only = new Fields(takeSized(contents));
        if (contents.hasRemaining()) {
            throw new IllegalArgumentException("\"" + name + "\" has more than one record");
        }
        return only;
    }

    /** How many bytes a field's contents take, whatever its type; 0 if there is no such field. */
    public int sizeOf(String name) {
        Field field = fields.get(name);
        return field == null ? 0 : field.contents().remaining();
    }

    public static void requireCount(String name, int found, long needed) {
        if (found != needed) {
            throw new IllegalArgumentException("\"" + name + "\" has " + found + " values instead of " + needed);
        }
    }

    private ByteBuffer contents(String name, FieldType type) {
        Field field = fields.get(name);
        if (field == null) {
            throw new IllegalArgumentException("\"" + name + "\" is missing");
        }
        if (field.type() != type.code || field.contents().remaining() % type.unitBytes != 0) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" does not hold " + type.name().toLowerCase(Locale.ROOT));
        }
        return field.contents().slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    private static String nameIn(ByteBuffer bytes) {
        char[] name = new char[Require.within("the length of a name", bytes.remaining(), 1, 255)];
        for (int i = 0; i < name.length; i++) {
            name[i] = (char) Require.within("a character of a name", bytes.get(), ' ', '~');
        }
        return new String(name);
    }

    private static ByteBuffer takeSized(ByteBuffer from) {
        return take(from, take(from, Integer.BYTES).getInt());
    }

    private static ByteBuffer take(ByteBuffer from, int count) {
        if (count < 0 || count > from.remaining()) {
            throw new IllegalArgumentException("a length of " + Integer.toUnsignedLong(count) + " bytes runs past the "
                    + from.remaining() + " that are left");
        }
        ByteBuffer taken = Buffers.view(from, from.position(), count);
        Buffers.moveTo(from, from.position() + count);
        return taken;
    }
}
