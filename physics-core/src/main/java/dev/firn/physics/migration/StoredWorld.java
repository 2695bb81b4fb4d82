package dev.firn.physics.migration;

import dev.firn.physics.engine.PartSpec;
import dev.firn.physics.snapshot.HandlePool;
import dev.firn.physics.stream.Fields;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** The tables of a saved world, and the objects that they refer to by number. */
public final class StoredWorld {
    final IntFunction<Object> handleOf;
    final IntFunction<PartSpec> partOf;

    private final Map<String, Fields> tables = new TreeMap<>();

    public StoredWorld(Fields saved, String field, IntFunction<Object> handleOf, IntFunction<PartSpec> partOf) {
        this.handleOf = handleOf;
        this.partOf = partOf;
        saved.forEach(field, record -> {
            if (tables.put(record.name("name"), record) != null) {
                throw new IllegalArgumentException("the table \"" + record.name("name") + "\" is there twice");
            }
        });
    }

    boolean has(String name) {
        return tables.containsKey(name);
    }

    StoredTable table(String name) {
        Fields record = tables.get(name);
        if (record == null) {
            throw new IllegalArgumentException("the table \"" + name + "\" is missing");
        }
        return new StoredTable(name, record);
    }

    /** Returns the ids that are in use in a stored pool, which an empty pool of today's will then give out in that order. */
    int[] reissueIds(String name, HandlePool pool) {
        return pool.reissue(
                table("generations of " + name).entries(),
                table("free rows of " + name).entries());
    }
}
