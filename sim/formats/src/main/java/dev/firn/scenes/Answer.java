package dev.firn.scenes;

import dev.firn.physics.Hit;
import dev.firn.physics.Hits;
import dev.firn.physics.Shape;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The result of one of a scene's queries, with enough of the query to draw it.
 *
 * @param start where the query starts
 * @param end where its ray or shape stopped; the start, if it does not travel
 * @param shape the shape that was cast or tested, or null for a point or a body
 * @param rotation the shape's
 * @param hits copies of what it found, nearest or deepest first
 */
public record Answer(
        Vector3dc start, Vector3dc end, @Nullable Shape shape, Quaternionfc rotation, List<Hit> hits) {
    public Answer {
        start = new Vector3d(start);
        end = new Vector3d(end);
        hits = hits.stream()
                .map(Answer::copy)
                .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList));
    }

    /** The hit as a list, which is empty if it holds nothing. */
    public static List<Hit> list(Hit hit) {
        return hit.exists() ? List.of(hit) : List.of();
    }

    /** The hits as a list. */
    public static List<Hit> list(Hits hits) {
        return IntStream.range(0, hits.count())
                .mapToObj(hits::get)
                .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList));
    }

    private static Hit copy(Hit hit) {
        Hit copy = new Hit();
        copy.set(hit);
        return copy;
    }
}
