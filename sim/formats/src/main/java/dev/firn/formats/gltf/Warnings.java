package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.formats.file.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects what is left out or approximated. A warning that applies to many elements is given once, with a count. */
final class Warnings {
    private static final List<String> ALLOWED_ANYWHERE = List.of("name", "extras", "extensions");

    private final Map<String, Set<String>> sentences = new LinkedHashMap<>();

    void add(Element subject, String predicate) {
        sentences.computeIfAbsent(predicate, key -> new LinkedHashSet<>()).add(subject.sentence(predicate));
    }

    /** Warns of every key of the object but these, and returns the object. */
    Element knowing(Element object, String... keys) {
        List<String> known = List.of(keys);
        for (String key : object.keys()) {
            if (!known.contains(key) && !ALLOWED_ANYWHERE.contains(key)) {
                add(
                        object,
                        "has the unknown key " + Spelling.quote(key) + ", which is ignored"
                                + Spelling.hint(key, known));
            }
        }
        return object;
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Set<String> alike : sentences.values()) {
            String first = alike.iterator().next();
            lines.add(alike.size() == 1 ? first : first + " (and " + (alike.size() - 1) + " more like it)");
        }
        return lines;
    }
}
