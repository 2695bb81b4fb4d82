package dev.firn.viewer.show;

import dev.firn.physics.Body;
import dev.firn.physics.Fingerprints;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.ShapeType;
import dev.firn.scenes.play.Prop;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Marking;
import dev.firn.viewer.draw.Shading;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How the bodies of a scene look: what moves is coloured, what sleeps is dimmed, and a sensor is seen through. */
final class ScenePalette {
    private static final List<Colour> DYNAMIC = IntStream.of(
                    0xf0a63a, 0xe56b45, 0x4fa3dc, 0xf3cd62, 0x52b99a, 0xe08d50, 0x858ce0)
            .mapToObj(Colour::of)
            .toList();
    private static final Colour STATIC = Colour.of(0xb4bcc4);
    private static final Colour KINEMATIC = Colour.of(0xb56fc4);
    private static final Colour SENSOR = Colour.of(0x35d07f).withAlpha(0.2);
    private static final Colour WATER = Colour.of(0x2a8fd8).withAlpha(0.3);
    private static final Colour ASLEEP = Colour.of(0x565e6b);
    private static final float DIMMING = 0.45f;
    private static final int SHADES = 4;
    private static final float SHADE_STEP = 0.18f;
    private static final double GLOSS = 0.35;

    private ScenePalette() {}

    static @Nullable Shading material(Body body, int index, Part part) {
        if (body.isWater()) {
            return Shading.plain(WATER, 1);
        }
        if (body.userObject() instanceof Prop prop) {
            return prop == Prop.FENCE
                    ? null
                    : Shading.of(colourOf(prop), prop == Prop.GROUND ? Marking.GRID : marking(part.shape()), 0.05);
        }
        if (body.isSensor(index)) {
            return Shading.of(SENSOR, marking(part.shape()), GLOSS);
        }
        return switch (body.type()) {
            case STATIC -> Shading.of(STATIC, Marking.GRID, 0);
            case KINEMATIC -> moving(body, part, KINEMATIC);
            case DYNAMIC -> moving(body, part, shade(DYNAMIC.get(scatter(body.id())), index, part));
        };
    }

    private static Colour colourOf(Prop prop) {
        return Colour.of(
                switch (prop) {
                    case GROUND -> 0x8fb574;
                    case WOOD -> 0xb98d5f;
                    case CRATE -> 0xf0a63a;
                    case PLATFORM -> 0xb56fc4;
                    case ROCK, WATER, FENCE -> 0x9a9ea6;
                });
    }

    private static Shading moving(Body body, Part part, Colour colour) {
        return Shading.of(body.isAsleep() ? colour.toward(ASLEEP, DIMMING) : colour, marking(part.shape()), GLOSS);
    }

    /** Hulls have no marking, so those of one body are told apart by their shades. */
    private static Colour shade(Colour colour, int index, Part part) {
        return part.shape().type() == ShapeType.HULL
                ? colour.toward(Colour.WHITE, index % SHADES * SHADE_STEP)
                : colour;
    }

    static Marking marking(Shape shape) {
        return switch (shape.type()) {
            case BOX -> Marking.EDGES;
            case SPHERE -> Marking.BALL;
            case CAPSULE, CYLINDER, TAPERED_CAPSULE, TAPERED_CYLINDER -> Marking.WHEEL;
            case GRID -> Marking.CELLS;
            case PLANE -> Marking.GRID;
            case HULL, MESH, HEIGHTFIELD -> Marking.PLAIN;
        };
    }

    /** A colour's index for an id. Taking them in turn would paint stripes across a regular stack. */
    private static int scatter(int id) {
        return Math.floorMod(Fingerprints.mix(0, id), DYNAMIC.size());
    }
}
