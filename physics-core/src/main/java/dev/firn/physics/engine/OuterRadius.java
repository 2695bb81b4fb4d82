package dev.firn.physics.engine;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Compounds;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.tree.AabbForest;

/** Bounds how far a compound's parts reach from a point, by branch and bound in its tree. */
final class OuterRadius implements AabbForest.Visitor {
    private final Colliders colliders;
    private final Compounds compounds;
    private final Transform pose = new Transform();
    private final Vec3 center = new Vec3();
    private final Vec3 vector = new Vec3();

    /** Of the parts that were measured; and of those, and the branches that were passed over. */
    private double measured;

    private double bound;

    OuterRadius(WorldState state) {
        colliders = state.colliders;
        compounds = state.compounds;
    }

    double of(int compound, Vec3 point) {
        center.set(point);
        measured = 0;
        bound = 0;
        compounds.trees.visit(compounds.root(compound), this);
        return Math.max(bound, measured);
    }

    /** The furthest branch counts as the nearest. */
    @Override
    public double distanceTo(double[] boxes, int at) {
        double corner = furthestCorner(boxes, at);
        if (corner > (1 + Tolerances.OUTER_RADIUS_SHARE) * measured) {
            return -corner;
        }
        bound = Math.max(bound, corner);
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public double limit() {
        return -measured;
    }

    @Override
    public void visit(int collider) {
        double ball = colliders.localCenter(collider, pose, vector).sub(center).length()
                + colliders.geometry(collider).outerRadius();
        AabbForest trees = compounds.trees;
        measured = Math.max(
                measured,
                Math.min(
                        ball,
                        furthestCorner(
                                trees.doubles, colliders.getInt(collider, Colliders.LEAF) * trees.doubleStride)));
    }

    private double furthestCorner(double[] boxes, int at) {
        return vector.set(
                        Math.max(center.x - boxes[at], boxes[at + 3] - center.x),
                        Math.max(center.y - boxes[at + 1], boxes[at + 4] - center.y),
                        Math.max(center.z - boxes[at + 2], boxes[at + 5] - center.z))
                .length();
    }
}
