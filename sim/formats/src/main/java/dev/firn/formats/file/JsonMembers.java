package dev.firn.formats.file;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The checked members of an object in a scene file, under the spelling that its {@link Keys} give them. */
record JsonMembers(Value object, Map<String, Value> values) {
    /** Looks up a key in an unchecked object. For keys that decide how the others are read. */
    static @Nullable Value peek(Value object, String key) {
        if (object.json() instanceof Json.Members written) {
            for (Json.Member member : written.members()) {
                if (key.equalsIgnoreCase(member.key()) && !(member.value() instanceof Json.Null)) {
                    return new Value(object.file(), member.value(), '"' + key + '"', object.owner());
                }
            }
        }
        return null;
    }

    @Nullable
    Value find(String key) {
        return values.get(key);
    }

    Value require(String key) {
        Value value = find(key);
        if (value == null) {
            throw object.place().error(object + " needs \"" + key + '"');
        }
        return value;
    }

    <T> T get(String key, Function<Value, T> read, T otherwise) {
        Value value = find(key);
        return value == null ? otherwise : read.apply(value);
    }

    double number(String key, double otherwise) {
        return get(key, Value::number, otherwise);
    }

    /** The items of a list that may be left out. */
    List<Value> items(String key) {
        return get(key, Value::items, List.of());
    }

    void refuseBoth(String one, String other) {
        if (find(one) != null && find(other) != null) {
            throw require(other).place().error(object + " has both \"" + one + "\" and \"" + other + "\"; keep one");
        }
    }

    void refuseWithout(String key, String needed) {
        if (find(key) != null && find(needed) == null) {
            throw require(key).place().error(require(key) + " needs \"" + needed + "\" beside it");
        }
    }
}
