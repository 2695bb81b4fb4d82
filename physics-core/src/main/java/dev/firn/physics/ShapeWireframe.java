package dev.firn.physics;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;

/** Places a shape's wireframe in the world, and hands it to a {@link DebugDraw}. */
final class ShapeWireframe {
    private final DebugDraw out;
    private final Vec3 start = new Vec3();
    private final Vec3 end = new Vec3();

    ShapeWireframe(DebugDraw out) {
        this.out = out;
    }

    void draw(Shape shape, Transform pose, int rgb) {
        shape.geometry()
                .draw((from, to) ->
                        out.line(start.set(from).transform(pose), end.set(to).transform(pose), rgb));
    }
}
