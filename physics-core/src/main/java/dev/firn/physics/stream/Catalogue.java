package dev.firn.physics.stream;

import dev.firn.physics.support.Require;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Numbers records in the order that they come, and keeps equal ones once. */
public final class Catalogue {
    private final Map<ByteBuffer, Integer> numbers = new TreeMap<>();
    private final List<FieldWriter> records = new ArrayList<>();

    public int numberOf(FieldWriter record) {
        return numbers.computeIfAbsent(record.bytes(), unused -> {
            records.add(record);
            return records.size() - 1;
        });
    }

    public List<FieldWriter> records() {
        return Collections.unmodifiableList(records);
    }

    /** What a number that was read refers to. */
    public static <T> T entry(String noun, List<T> entries, int number) {
        return entries.get(Require.within("the number of a " + noun, number, 0, entries.size() - 1));
    }
}
