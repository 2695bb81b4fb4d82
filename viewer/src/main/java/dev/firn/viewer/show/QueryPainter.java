package dev.firn.viewer.show;

import dev.firn.physics.Hit;
import dev.firn.physics.Shape;
import dev.firn.scenes.Answer;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.mesh.Form;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Draws a query as its path, its shape where that ends, and a pin along the normal at each hit. */
final class QueryPainter {
    private static final Colour COLOUR = Colour.of(0xe0249a);
    private static final Shading LINE = Shading.plain(COLOUR, 0);

    /** A line's radius, as a share of the picture's height, since a ray has no size of its own. */
    private static final double THICKNESS = 0.0014;

    private final Map<Shape, Form> forms = new WeakHashMap<>();

    void draw(Answer answer, Frame frame) {
        Solids solids = frame.solids();
        double radius = THICKNESS * frame.view().span();
        solids.addRod(answer.start(), answer.end(), radius, LINE);
        Shape shape = answer.shape();
        if (shape != null) {
            solids.add(
                    forms.computeIfAbsent(shape, Form::of),
                    answer.end(),
                    new Quaternionf(answer.rotation()).normalize(),
                    Shading.of(COLOUR.withAlpha(0.12), ScenePalette.marking(shape), 0));
        }
        for (Hit hit : answer.hits()) {
            Vector3d point = hit.point(new Vector3d());
            solids.add(Form.sphere(4 * radius), point, LINE);
            solids.addRod(point, hit.normal(new Vector3d()).mul(20 * radius).add(point), radius, LINE);
        }
    }
}
