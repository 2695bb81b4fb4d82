package dev.firn.scenes.laws.plan;

import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A shape, and its text in a scene file. */
public record ShapePlan(Shape shape, String json) {
    public static ShapePlan box(double halfX, double halfY, double halfZ) {
        return of(Shapes.box(halfX, halfY, halfZ), "box", new Xyz(halfX, halfY, halfZ));
    }

    public static ShapePlan sphere(double radius) {
        return of(Shapes.sphere(radius), "sphere", radius);
    }

    public static ShapePlan capsule(double radius, double halfHeight) {
        return of(Shapes.capsule(radius, halfHeight), "capsule", round(radius, halfHeight));
    }

    public static ShapePlan cylinder(double radius, double halfHeight) {
        return of(Shapes.cylinder(radius, halfHeight), "cylinder", round(radius, halfHeight));
    }

    public static ShapePlan hull(List<Xyz> points, double rounding) {
        return of(
                Shapes.hull(flat(points), rounding),
                "hull",
                new JsonText().put("points", points).put("radius", rounding, 0.0));
    }

    public static ShapePlan mesh(List<Xyz> vertices, int... corners) {
        List<List<Integer>> triangles = IntStream.range(0, corners.length / 3)
                .mapToObj(i -> List.of(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]))
                .toList();
        return of(
                Shapes.mesh(flat(vertices), corners),
                "mesh",
                new JsonText().put("vertices", vertices).put("triangles", triangles));
    }

    public static ShapePlan heightfield(double[][] heights, double spacing) {
        List<List<Double>> rows = Arrays.stream(heights)
                .map(row -> Arrays.stream(row).boxed().toList())
                .toList();
        return of(
                Shapes.heightfield(heights, spacing),
                "heightfield",
                new JsonText().put("heights", rows).put("spacing", spacing));
    }

    private static ShapePlan of(Shape shape, String kind, Object value) {
        return new ShapePlan(shape, new JsonText().put(kind, value).toString());
    }

    private static JsonText round(double radius, double halfHeight) {
        return new JsonText().put("radius", radius).put("halfHeight", halfHeight);
    }

    private static double[] flat(List<Xyz> points) {
        return points.stream()
                .flatMapToDouble(p -> Arrays.stream(new double[] {p.x(), p.y(), p.z()}))
                .toArray();
    }
}
