package dev.firn.cli;

import dev.firn.physics.Body;
import dev.firn.physics.Hit;
import dev.firn.physics.Material;
import dev.firn.scenes.Answer;
import dev.firn.scenes.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3i;

/** What a scene's queries find in its world as it is now, as {@code firn run} reports it. */
final class QueryResults {
    private final Map<String, Answer> answers;
    private final Map<Body, String> names = new LinkedHashMap<>();

    QueryResults(Scene scene) {
        answers = scene.askQueries();
        scene.namedBodies().forEach((name, body) -> names.put(body, name));
    }

    List<Report> reports() {
        List<Report> reports = new ArrayList<>();
        answers.forEach((name, answer) -> reports.add(new Report()
                .put("name", name)
                .put("end", list(answer.end()))
                .put("hits", answer.hits().stream().map(this::report).toList())));
        return reports;
    }

    /** A table with a row for each hit, or nothing if there are no queries. */
    String summary() {
        if (answers.isEmpty()) {
            return "";
        }
        TextTable table = new TextTable(2, "query", "found", "distance", "point", "normal");
        answers.forEach((name, answer) -> {
            if (answer.hits().isEmpty()) {
                table.row(TextTable.oneLine(name), "nothing", "", "", "");
            }
            for (Hit hit : answer.hits()) {
                table.row(
                        TextTable.oneLine(name),
                        TextTable.oneLine(names.getOrDefault(
                                hit.body(), "body " + hit.body().id())),
                        rounded(hit.distance()),
                        text(hit.point(new Vector3d())),
                        text(hit.normal(new Vector3d())));
            }
        });
        return "\n" + table;
    }

    private Report report(Hit hit) {
        Material material = hit.material();
        Vector3i cell = new Vector3i();
        Vector3i face = new Vector3i();
        return new Report()
                .put("body", names.get(hit.body()))
                .put("id", hit.body().id())
                .put("part", hit.partIndex())
                .put("triangle", hit.triangle() < 0 ? null : hit.triangle())
                .put("cell", hit.cell(cell) ? List.of(cell.x, cell.y, cell.z) : null)
                .put("face", hit.face(face) ? List.of(face.x, face.y, face.z) : null)
                .put("material", material != null && material.userObject() instanceof String name ? name : null)
                .put("distance", hit.distance())
                .put("point", list(hit.point(new Vector3d())))
                .put("normal", BodyState.widen(hit.normal(new Vector3f())))
                .put("impulse", (double) hit.impulse());
    }

    private static List<Double> list(Vector3dc vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }

    private static String text(Vector3dc vector) {
        return list(vector).stream().map(QueryResults::rounded).collect(Collectors.joining(", "));
    }

    private static String rounded(double number) {
        return String.format(Locale.ROOT, "%.3f", number).replace("-0.000", "0.000");
    }
}
