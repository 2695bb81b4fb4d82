package dev.firn.formats.file;

import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Reads a {@code shape}: an object with one key for the kind of shape, and perhaps a scale. */
final class ShapeReader {
    static final Keys<Draft> KEYS = Keys.<Draft>of()
            .and("box", (draft, value) -> draft.of(value.vector(Shapes::box)))
            .and("sphere", (draft, value) -> draft.of(Shapes.sphere(value.number())))
            .and("capsule", (draft, value) -> draft.of(round(value, Shapes::capsule)))
            .and("cylinder", (draft, value) -> draft.of(round(value, Shapes::cylinder)))
            .and("cone", (draft, value) -> draft.of(round(value, Shapes::cone)))
            .and("taperedCylinder", (draft, value) -> draft.of(tapered(value, Shapes::taperedCylinder)))
            .and("taperedCapsule", (draft, value) -> draft.of(tapered(value, Shapes::taperedCapsule)))
            .and("plane", ShapeReader::plane)
            .and("grid", (draft, value) -> draft.of(GridReader.read(value, draft.assets())))
            .and("hull", (draft, value) -> draft.of(hull(value)))
            .and("mesh", (draft, value) -> draft.ofAll(MeshReader.mesh(value, draft.dynamic(), draft.assets())))
            .and("heightfield", ShapeReader::heightfield)
            .and("scale", ShapeReader::scaled);

    static final Keys<Shape> ROUND_KEYS = Keys.of("radius", "halfHeight");
    static final Keys<Shape> HULL_KEYS = Keys.of("points", "radius", "maxVertices");
    static final Keys<Shape> TAPERED_KEYS = Keys.of("bottomRadius", "topRadius", "halfHeight");

    /** What has been read so far, and what the reading depends on. */
    record Draft(List<Shape> shapes, boolean dynamic, Assets assets) {
        Draft of(Shape shape) {
            return ofAll(List.of(shape));
        }

        Draft ofAll(List<Shape> read) {
            return new Draft(read, dynamic, assets);
        }
    }

    private ShapeReader() {}

    /** One shape, or the hulls of a mesh that is decomposed. */
    static List<Shape> read(Value shape, boolean dynamic, Assets assets) {
        JsonMembers fields = KEYS.read(shape);
        int kinds = fields.values().size() - (fields.find("scale") == null ? 0 : 1);
        if (kinds != 1) {
            throw shape.place()
                    .error(shape + " must have exactly one key for its kind, such as \"box\" or \"sphere\", but has "
                            + kinds);
        }
        return KEYS.apply(fields, new Draft(List.of(), dynamic, assets)).shapes();
    }

    private static Shape round(Value value, BiFunction<Double, Double, Shape> make) {
        JsonMembers fields = ROUND_KEYS.read(value);
        return make.apply(
                fields.require("radius").number(), fields.require("halfHeight").number());
    }

    private static Shape tapered(Value value, Value.Triple<Shape> make) {
        JsonMembers fields = TAPERED_KEYS.read(value);
        return make.apply(
                fields.require("bottomRadius").number(),
                fields.require("topRadius").number(),
                fields.require("halfHeight").number());
    }

    private static Shape hull(Value value) {
        JsonMembers fields = HULL_KEYS.read(value);
        double[] points = fields.require("points").points();
        Value most = fields.find("maxVertices");
        return Shapes.hull(
                most == null ? points : verticesOf(Shapes.simplifiedHull(points, most.integer())),
                fields.number("radius", 0));
    }

    private static double[] verticesOf(Shape hull) {
        return IntStream.range(0, hull.vertexCount())
                .mapToObj(i -> hull.vertex(i, new Vector3d()))
                .flatMapToDouble(at -> Arrays.stream(new double[] {at.x, at.y, at.z}))
                .toArray();
    }

    private static Draft plane(Draft draft, Value value) {
        if (!value.flag()) {
            throw value.mustBe("true");
        }
        refuseDynamic(draft, value);
        return draft.of(Shapes.plane());
    }

    private static Draft heightfield(Draft draft, Value value) {
        refuseDynamic(draft, value);
        return draft.of(MeshReader.heightfield(value));
    }

    private static void refuseDynamic(Draft draft, Value value) {
        if (draft.dynamic()) {
            throw value.place().error(value + " needs a body whose \"type\" is \"static\" or \"kinematic\"");
        }
    }

    private static Draft scaled(Draft draft, Value scale) {
        double[] by = scale.json() instanceof Json.Items
                ? scale.vector()
                : new double[] {scale.number(), scale.number(), scale.number()};
        return draft.ofAll(draft.shapes().stream()
                .map(shape -> shape.scaled(by[0], by[1], by[2]))
                .collect(Collectors.toList()));
    }
}
