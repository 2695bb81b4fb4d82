package dev.firn.formats.file;

import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import java.util.List;
import java.util.function.BiFunction;

/** Reads a {@code shape}: an object with one key for the kind of shape, and perhaps a scale. */
final class ShapeReader {
    static final Keys<Draft> KEYS = Keys.<Draft>of()
            .and("box", (draft, value) -> draft.of(value.vector(Shapes::box)))
            .and("sphere", (draft, value) -> draft.of(Shapes.sphere(value.number())))
            .and("capsule", (draft, value) -> draft.of(round(value, Shapes::capsule)))
            .and("cylinder", (draft, value) -> draft.of(round(value, Shapes::cylinder)))
            .and("hull", (draft, value) -> draft.of(hull(value)))
            .and("mesh", (draft, value) -> draft.ofAll(MeshReader.mesh(value, draft.dynamic(), draft.assets())))
            .and("heightfield", ShapeReader::heightfield)
            .and("scale", ShapeReader::scaled);

    static final Keys<Shape> ROUND_KEYS = Keys.of("radius", "halfHeight");
    static final Keys<Shape> HULL_KEYS = Keys.of("points", "radius");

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

    private static Shape hull(Value value) {
        JsonMembers fields = HULL_KEYS.read(value);
        return Shapes.hull(fields.require("points").points(), fields.number("radius", 0));
    }

    private static Draft heightfield(Draft draft, Value value) {
        if (draft.dynamic()) {
            throw value.place().error(value + " needs a body whose \"type\" is \"static\" or \"kinematic\"");
        }
        return draft.of(MeshReader.heightfield(value));
    }

    private static Draft scaled(Draft draft, Value scale) {
        double[] by = scale.json() instanceof Json.Items
                ? scale.vector()
                : new double[] {scale.number(), scale.number(), scale.number()};
        return draft.ofAll(draft.shapes().stream()
                .map(shape -> shape.scaled(by[0], by[1], by[2]))
                .toList());
    }
}
