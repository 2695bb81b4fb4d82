package dev.firn.formats.gltf;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Vec3;

/**
 * The transform of a glTF node: p' = basis p + origin. Unlike the engine's {@code Transform}, it may scale, mirror and
 * shear. Its two values are shared, and must not be changed.
 */
record NodeTransform(Mat3 basis, Vec3 origin) {
    static final NodeTransform IDENTITY = linear(Bases.IDENTITY);

    static NodeTransform linear(Mat3 basis) {
        return new NodeTransform(basis, new Vec3());
    }

    /** From a column-major 4×4 matrix. */
    static NodeTransform load(double[] m, int at) {
        return new NodeTransform(
                Bases.ofAxes(new Vec3().load(m, at), new Vec3().load(m, at + 4), new Vec3().load(m, at + 8)),
                new Vec3().load(m, at + 12));
    }

    /** Transforms a point in place, and returns it. */
    Vec3 apply(Vec3 point) {
        return point.transform(basis).add(origin);
    }

    /** A transformed copy of points given as x, y, z, x, y, z… */
    double[] points(double[] xyz) {
        double[] moved = new double[xyz.length];
        Vec3 point = new Vec3();
        for (int at = 0; at < xyz.length; at += 3) {
            apply(point.load(xyz, at)).store(moved, at);
        }
        return moved;
    }

    /** The transform that applies {@code inner}, then this. */
    NodeTransform times(NodeTransform inner) {
        return new NodeTransform(Bases.product(basis, inner.basis), apply(new Vec3().set(inner.origin)));
    }

    NodeTransform inverse() {
        Mat3 inverse = Bases.inverse(basis);
        return new NodeTransform(
                inverse, new Vec3().set(origin).transform(inverse).negate());
    }

    /** Without scale, shear or mirroring. Of the four rotations whose axes are parallel to its own, the nearest to a guess. */
    NodeTransform rigid(Mat3 guess) {
        Mat3 axes = Bases.orthonormal(basis, guess);
        return new NodeTransform(axes, origin).times(linear(Bases.flipsToward(axes, guess)));
    }
}
