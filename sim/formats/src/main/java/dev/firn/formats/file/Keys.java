package dev.firn.formats.file;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The keys that one section of a scene file may have, each with its effect on the {@code T} being built.
 * Keys take effect in the table's order, so their order in a file means nothing.
 */
final class Keys<T> {
    private final Map<String, BiFunction<T, Value, T>> effects;

    private Keys(Map<String, BiFunction<T, Value, T>> effects) {
        this.effects = effects;
    }

    /** Starts a table with the keys that the section's reader looks up by itself. */
    static <T> Keys<T> of(String... lookedUp) {
        return new Keys<T>(Map.of()).andLookedUp(lookedUp);
    }

    Keys<T> andLookedUp(String... lookedUp) {
        Keys<T> keys = this;
        for (String name : lookedUp) {
            keys = keys.and(name, (built, value) -> built);
        }
        return keys;
    }

    Keys<T> and(String name, BiFunction<T, Value, T> effect) {
        Map<String, BiFunction<T, Value, T>> more = new LinkedHashMap<>(effects);
        more.put(name, effect);
        return new Keys<>(more);
    }

    List<String> names() {
        return List.copyOf(effects.keySet());
    }

    /** Reads an object of this section, refusing any key that is unknown or given twice. */
    JsonMembers read(Value object) {
        if (!(object.json() instanceof Json.Members written)) {
            throw object.mustBe("an object in { }");
        }
        Map<String, Value> found = new LinkedHashMap<>();
        for (Json.Member member : written.members()) {
            Place place = new Place(object.file(), member.line());
            String name = known(member.key());
            if (name == null) {
                throw place.error("unknown key " + Spelling.quote(member.key()) + " in " + object
                        + Spelling.hint(member.key(), effects.keySet()));
            }
            Value value = new Value(object.file(), member.value(), '"' + name + '"', object.owner());
            Value earlier = found.put(name, value);
            if (earlier != null) {
                throw place.error(value + " is given twice; the first is on line "
                        + earlier.json().line());
            }
        }
        // Programs that write JSON put null for what they have not set.
        found.values().removeIf(value -> value.json() instanceof Json.Null);
        return new JsonMembers(object, found);
    }

    /** Applies the keys that are present. */
    T apply(JsonMembers fields, T start) {
        T built = start;
        for (Map.Entry<String, BiFunction<T, Value, T>> key : effects.entrySet()) {
            Value value = fields.find(key.getKey());
            if (value != null) {
                T before = built;
                built = value.blame(() -> key.getValue().apply(before, value));
            }
        }
        return built;
    }

    private @Nullable String known(String written) {
        for (String name : effects.keySet()) {
            if (name.equalsIgnoreCase(written)) {
                return name;
            }
        }
        return null;
    }
}
