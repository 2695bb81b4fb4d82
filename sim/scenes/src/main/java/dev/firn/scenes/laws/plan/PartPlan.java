package dev.firn.scenes.laws.plan;

import dev.firn.physics.ShapeType;
import dev.firn.physics.math.Quat;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** A shape in its body's frame. Nothing may change its rotation. */
public record PartPlan(ShapePlan shape, Xyz position, Quat rotation) {
    public PartPlan(ShapePlan shape, Xyz position) {
        this(shape, position, new Quat());
    }

    public PartPlan(ShapePlan shape) {
        this(shape, Xyz.ZERO);
    }

    public double volume() {
        return shape.shape().volume();
    }

    /** In its body's frame. */
    public Xyz centroid() {
        return Xyz.of(shape.shape().massProperties(1).centerOfMass(new Vector3d()))
                .rotated(rotation)
                .plus(position);
    }

    /** Itself, or a box for each cell of a grid. */
    public List<PartPlan> convexPieces() {
        if (shape.shape().type() != ShapeType.GRID) {
            return List.of(this);
        }
        double size = shape.shape().cellSize();
        List<PartPlan> pieces = new ArrayList<>();
        shape.shape().forEachCell((x, y, z, block) -> {
            double height = shape.shape().blocks().get(block).boxes()[4];
            Xyz middle = new Xyz(x + 0.5, y + height / 2, z + 0.5).times(size);
            pieces.add(new PartPlan(
                    ShapePlan.box(size / 2, height * size / 2, size / 2),
                    middle.rotated(rotation).plus(position),
                    rotation));
        });
        return pieces;
    }

    /** Grows a box in its body's frame until it holds this part. */
    void growBounds(Vector3d min, Vector3d max) {
        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        shape.shape()
                .bounds(
                        new Vector3d(position.x(), position.y(), position.z()),
                        new Quaternionf(rotation.x, rotation.y, rotation.z, rotation.w),
                        low,
                        high);
        min.set(Math.min(min.x, low.x), Math.min(min.y, low.y), Math.min(min.z, low.z));
        max.set(Math.max(max.x, high.x), Math.max(max.y, high.y), Math.max(max.z, high.z));
    }
}
