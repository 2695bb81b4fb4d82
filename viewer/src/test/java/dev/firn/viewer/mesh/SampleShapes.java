package dev.firn.viewer.mesh;

import dev.firn.physics.Shape;
import dev.firn.physics.ShapeType;
import dev.firn.physics.Shapes;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Every kind of shape, each about a metre across and round its origin. */
public final class SampleShapes {
    private SampleShapes() {}

    public static List<Shape> all() {
        double[] tetrahedron = {0.4, 0.4, 0.4, 0.4, -0.4, -0.4, -0.4, 0.4, -0.4, -0.4, -0.4, 0.4};
        double[] wedge = {
            -0.6, -0.2, -0.3, 0.6, -0.2, -0.3, 0.6, -0.2, 0.3, -0.6, -0.2, 0.3, -0.6, 0.3, -0.3, -0.6, 0.3, 0.3
        };
        double[] cloud = new Random(7).doubles(3 * 60, -0.5, 0.5).toArray();
        return List.of(
                Shapes.box(0.7, 0.3, 0.5),
                Shapes.sphere(0.6),
                Shapes.capsule(0.3, 0.5),
                Shapes.cylinder(0.6, 0.25),
                Shapes.cone(0.6, 0.5),
                Shapes.taperedCylinder(0.3, 0.6, 0.4),
                Shapes.taperedCapsule(0.45, 0.25, 0.3),
                Shapes.hull(tetrahedron),
                Shapes.hull(cloud),
                Shapes.hull(tetrahedron, 0.25),
                Shapes.hull(wedge, 0.15),
                Shapes.hull(cloud, 0.1));
    }

    /** How far a shape reaches along a unit vector, from its definition and not from any mesh. */
    public static double reach(Shape shape, Vector3dc along) {
        double axial = shape.halfHeight() * Math.abs(along.y());
        return switch (shape.type()) {
            case SPHERE, CAPSULE -> axial + shape.radius();
            case CYLINDER -> axial + shape.radius() * Math.hypot(along.x(), along.z());
            case TAPERED_CYLINDER, TAPERED_CAPSULE -> {
                double out = shape.type() == ShapeType.TAPERED_CAPSULE ? 1 : Math.hypot(along.x(), along.z());
                double up = shape.halfHeight() * along.y();
                yield Math.max(shape.topRadius() * out + up, shape.bottomRadius() * out - up);
            }
            default ->
                shape.radius()
                        + IntStream.range(0, shape.vertexCount())
                                .mapToDouble(
                                        i -> shape.vertex(i, new Vector3d()).dot(along))
                                .max()
                                .orElseThrow();
        };
    }
}
