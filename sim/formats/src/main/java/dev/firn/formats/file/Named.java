package dev.firn.formats.file;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An item of one of a scene file's lists, which the rest of the file may refer to if it has a name. */
interface Named {
    @Nullable
    String name();

    Value source();

    /** How messages refer to an item: by its name, or else by its position in the list. */
    static Value call(Value item, String kind, int number) {
        String name = nameOf(item.called(kind + " " + number));
        return item.called(kind + " " + (name == null ? number : Spelling.quote(name)));
    }

    static @Nullable String nameOf(Value item) {
        Value name = JsonMembers.peek(item, "name");
        if (name != null && name.text().isEmpty()) {
            throw name.mustBe("at least one character");
        }
        return name == null ? null : name.text();
    }

    /** The named items by name. A repeated name is an error. */
    static <T extends Named> Map<String, T> byName(List<T> items, String kind) {
        Map<String, T> named = new LinkedHashMap<>();
        for (T item : items) {
            String name = item.name();
            T first = name == null ? null : named.put(name, item);
            if (first != null) {
                throw item.source()
                        .place()
                        .error(item.source() + " has the same name as the " + kind + " on line "
                                + first.source().place().line());
            }
        }
        return named;
    }

    /** The item that a value names. */
    static <T> T find(Map<String, T> named, Value reference, String kind) {
        String name = reference.text();
        T item = named.get(name);
        if (item == null) {
            throw reference
                    .place()
                    .error(reference.owner() + " is for " + Spelling.quote(name) + ", but no " + kind + " has that name"
                            + Spelling.hint(name, named.keySet()));
        }
        return item;
    }
}
