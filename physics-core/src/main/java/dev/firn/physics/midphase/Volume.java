package dev.firn.physics.midphase;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.tree.AabbForest;
import org.jspecify.annotations.Nullable;

/** Scratch: one box or a tree of them, at a pose, swept along a vector and padded. */
public final class Volume {
    /** Of the body that it belongs to. */
    int partCount;

    public final Transform pose = new Transform();

    /** In the frame that the pose is given in. */
    public final Vec3 sweep = new Vec3();

    public double padding;

    /** The only box, or the box of the whole tree. */
    public final Aabb box = new Aabb();

    @Nullable
    AabbForest forest;

    /** The tree's root, or the item that the only box stands for. */
    int top;

    /** What is in the only box, in its frame, if that is worth a closer look. */
    @Nullable
    Geometry contents;

    private final Mat3 axes = new Mat3();
    private final Vec3 center = new Vec3();

    /** The caller fills in {@link #box}. */
    public Volume ofBox(int item, @Nullable Geometry inside) {
        partCount = 1;
        forest = null;
        top = item;
        contents = inside;
        return this;
    }

    /** The tree must not be empty. */
    public Volume ofTree(AabbForest nodes, int root) {
        forest = nodes;
        top = root;
        contents = null;
        nodes.bounds(root, box);
        return this;
    }

    /** Makes {@link #box} an AABB of the world. */
    public Volume inWorldAxes() {
        pose.identity();
        sweep.zero();
        padding = 0;
        return this;
    }

    /** The AABB of all of it. */
    public Aabb bounds(Aabb out) {
        return out.set(box).transform(pose, axes, center).sweep(sweep, 1).pad(padding);
    }
}
