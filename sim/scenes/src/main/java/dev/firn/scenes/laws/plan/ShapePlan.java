package dev.firn.scenes.laws.plan;

import dev.firn.physics.Block;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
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

    public static ShapePlan taperedCylinder(double bottom, double top, double halfHeight) {
        return of(Shapes.taperedCylinder(bottom, top, halfHeight), "taperedCylinder", tapered(bottom, top, halfHeight));
    }

    public static ShapePlan taperedCapsule(double bottom, double top, double halfHeight) {
        return of(Shapes.taperedCapsule(bottom, top, halfHeight), "taperedCapsule", tapered(bottom, top, halfHeight));
    }

    public static ShapePlan plane() {
        return of(Shapes.plane(), "plane", true);
    }

    /** Each entry is a box of cells: its least corner, its greatest, and 0 for cubes or 1 for slabs. */
    public static ShapePlan grid(double cellSize, List<int[]> boxes) {
        Shape shape = Shapes.grid(cellSize, List.of(Block.CUBE, Block.of(0, 0, 0, 1, 0.5, 1)));
        List<JsonText> cells = new ArrayList<>();
        for (int[] box : boxes) {
            int[] size = IntStream.range(0, 3)
                    .map(axis -> box[3 + axis] - box[axis] + 1)
                    .toArray();
            int[] blocks = IntStream.generate(() -> box[6])
                    .limit((long) size[0] * size[1] * size[2])
                    .toArray();
            shape = shape.withCells(box[0], box[1], box[2], size[0], size[1], size[2], blocks);
            cells.add(new JsonText()
                    .put("from", List.of(box[0], box[1], box[2]))
                    .put("to", List.of(box[3], box[4], box[5]))
                    .put("block", box[6], 0));
        }
        List<JsonText> blocks =
                List.of(new JsonText(), new JsonText().put("boxes", List.of(List.of(0.0, 0.0, 0.0, 1.0, 0.5, 1.0))));
        return of(
                shape,
                "grid",
                new JsonText().put("cellSize", cellSize).put("blocks", blocks).put("cells", cells));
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
                .collect(Collectors.toList());
        return of(
                Shapes.mesh(flat(vertices), corners),
                "mesh",
                new JsonText().put("vertices", vertices).put("triangles", triangles));
    }

    public static ShapePlan heightfield(double[][] heights, double spacing) {
        List<List<Double>> rows = Arrays.stream(heights)
                .map(row -> Arrays.stream(row).boxed().collect(Collectors.toList()))
                .collect(Collectors.toList());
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

    private static JsonText tapered(double bottom, double top, double halfHeight) {
        return new JsonText().put("bottomRadius", bottom).put("topRadius", top).put("halfHeight", halfHeight);
    }

    private static double[] flat(List<Xyz> points) {
        return points.stream()
                .flatMapToDouble(p -> Arrays.stream(new double[] {p.x(), p.y(), p.z()}))
                .toArray();
    }
}
