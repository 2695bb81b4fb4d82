package dev.firn.scenes.file;

import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads a {@code shape}: an object whose one key is the kind of shape. */
final class ShapeReader {
    static final Keys<Optional<Shape>> KEYS = Keys.<Optional<Shape>>of()
            .and("box", (none, value) -> Optional.of(value.vector(Shapes::box)))
            .and("sphere", (none, value) -> Optional.of(Shapes.sphere(value.number())))
            .and("capsule", (none, value) -> Optional.of(round(value, Shapes::capsule)))
            .and("cylinder", (none, value) -> Optional.of(round(value, Shapes::cylinder)))
            .and("hull", (none, value) -> Optional.of(hull(value)))
            .and("mesh", (none, value) -> unsupported(value))
            .and("heightfield", (none, value) -> unsupported(value));

    static final Keys<Shape> ROUND_KEYS = Keys.of("radius", "halfHeight");
    static final Keys<Shape> HULL_KEYS = Keys.of("points", "radius");

    private ShapeReader() {}

    static Shape read(Value shape) {
        Fields fields = KEYS.read(shape);
        if (fields.values().size() != 1) {
            throw shape.place()
                    .error(shape + " must have exactly one key, such as \"box\" or \"sphere\", but has "
                            + fields.values().size());
        }
        return KEYS.apply(fields, Optional.empty()).orElseThrow();
    }

    private static Shape round(Value value, BiFunction<Double, Double, Shape> make) {
        Fields fields = ROUND_KEYS.read(value);
        return make.apply(
                fields.require("radius").number(), fields.require("halfHeight").number());
    }

    private static Shape hull(Value value) {
        Fields fields = HULL_KEYS.read(value);
        double[] xyz = fields.require("points").items().stream()
                .flatMapToDouble(point -> Arrays.stream(point.vector()))
                .toArray();
        return Shapes.hull(xyz, fields.number("radius", 0));
    }

    private static Optional<Shape> unsupported(Value value) {
        throw value.place().error(value + " is not supported by this version of Firn, whose shapes are all convex");
    }
}
