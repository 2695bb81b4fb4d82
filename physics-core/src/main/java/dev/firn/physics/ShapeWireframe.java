package dev.firn.physics;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Draws shapes as wire. */
final class ShapeWireframe {
    private static final int SEGMENTS = 24;

    private final DebugDraw out;
    private final Vec3 from = new Vec3();
    private final Vec3 to = new Vec3();
    private final Vector3d corner = new Vector3d();
    private Transform place = new Transform();
    private int rgb;

    ShapeWireframe(DebugDraw out) {
        this.out = out;
    }

    void draw(Shape shape, Transform where, int colour) {
        place = where;
        rgb = colour;
        switch (shape.type()) {
            case SPHERE, CAPSULE, CYLINDER -> drawRound(shape);
            case BOX, HULL ->
                IntStream.range(0, shape.faceCount()).forEach(face -> drawFace(shape, shape.faceVertices(face)));
            case MESH, HEIGHTFIELD ->
                IntStream.range(0, shape.triangleCount())
                        .filter(shape::hasTriangle)
                        .forEach(triangle -> drawFace(
                                shape,
                                IntStream.range(0, 3)
                                        .map(i -> shape.triangleVertex(triangle, i))
                                        .toArray()));
        }
    }

    /** An edge between two faces is drawn by one of them. */
    private void drawFace(Shape shape, int[] vertices) {
        for (int i = 0; i < vertices.length; i++) {
            int next = vertices[(i + 1) % vertices.length];
            if (vertices[i] < next || shape.faceCount() == 0) {
                shape.vertex(vertices[i], corner);
                from.set(corner.x, corner.y, corner.z);
                shape.vertex(next, corner);
                to.set(corner.x, corner.y, corner.z);
                emit();
            }
        }
    }

    private void drawRound(Shape shape) {
        double radius = shape.radius();
        double half = shape.halfHeight();
        for (int i = 0; i < SEGMENTS; i++) {
            double x = radius * Trig.cos(2 * Math.PI * i / SEGMENTS);
            double y = radius * Trig.sin(2 * Math.PI * i / SEGMENTS);
            double nextX = radius * Trig.cos(2 * Math.PI * (i + 1) / SEGMENTS);
            double nextY = radius * Trig.sin(2 * Math.PI * (i + 1) / SEGMENTS);
            line(x, half, y, nextX, half, nextY);
            if (half > 0) {
                line(x, -half, y, nextX, -half, nextY);
            }
            if (half > 0 && i % (SEGMENTS / 4) == 0) {
                line(x, -half, y, x, half, y);
            }
            if (shape.type() != ShapeType.CYLINDER) {
                double end = i < SEGMENTS / 2 ? half : -half;
                line(x, end + y, 0, nextX, end + nextY, 0);
                line(0, end + y, x, 0, end + nextY, nextX);
            }
        }
    }

    private void line(double x, double y, double z, double toX, double toY, double toZ) {
        from.set(x, y, z);
        to.set(toX, toY, toZ);
        emit();
    }

    private void emit() {
        out.line(from.transform(place), to.transform(place), rgb);
    }
}
