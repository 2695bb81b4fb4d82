package dev.firn.scenes.laws.plan;

import dev.firn.physics.math.Quat;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One object of a scene file, on one line. Its strings are our own, and need no escapes. */
final class JsonText {
    private final StringJoiner members = new StringJoiner(", ", "{", "}");

    /** Leaves the key out if the value is null. */
    JsonText put(String key, @Nullable Object value) {
        if (value != null) {
            members.add('"' + key + "\": " + of(value));
        }
        return this;
    }

    /** Leaves the key out if it has the value that the reader assumes. */
    JsonText put(String key, Object value, Object assumed) {
        return of(value).equals(of(assumed)) ? this : put(key, value);
    }

    /** {@code TURN_X} is {@code turnX}. */
    static String word(Enum<?> choice) {
        String[] pieces = choice.name().split("_", -1);
        StringBuilder word = new StringBuilder(pieces[0].toLowerCase(Locale.ROOT));
        for (int i = 1; i < pieces.length; i++) {
            word.append(pieces[i].charAt(0)).append(pieces[i].substring(1).toLowerCase(Locale.ROOT));
        }
        return word.toString();
    }

    private static String of(Object value) {
        if (value instanceof Double number) {
            // An open end of a range is null. Adding zero drops the sign of a negative zero.
            return number.isInfinite() ? "null" : Double.toString(number + 0.0);
        } else if (value instanceof Xyz v) {
            return of(List.of(v.x(), v.y(), v.z()));
        } else if (value instanceof Quat q) {
            return of(List.of(q.x, q.y, q.z, q.w));
        } else if (value instanceof Collection<?> items) {
            return items.stream().map(JsonText::of).collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof Enum<?> choice) {
            return of(word(choice));
        } else if (value instanceof ShapePlan shape) {
            return shape.json();
        }
        return value instanceof String text ? '"' + text + '"' : value.toString();
    }

    @Override
    public String toString() {
        return members.toString();
    }
}
