package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;

/** A transform, as where it takes the three axes and the origin. It may scale, mirror and shear. */
record Affine(Vec x, Vec y, Vec z, Vec origin) {
    static final Affine IDENTITY = scaling(1, 1, 1);

    /** Exporters write floats, so scales and angles that differ by less than this share were meant to be equal. */
    static final double NOISE = 1e-4;

    static Affine scaling(double x, double y, double z) {
        return new Affine(new Vec(x, 0, 0), new Vec(0, y, 0), new Vec(0, 0, z), Vec.ZERO);
    }

    /** From a 4×4 matrix, column by column. */
    static Affine matrix(double[] m, int offset) {
        return new Affine(Vec.at(m, offset), Vec.at(m, offset + 4), Vec.at(m, offset + 8), Vec.at(m, offset + 12));
    }

    /** From the quaternion under a key, which may be left out. */
    static Affine rotation(Element owner, String key) {
        double[] q = owner.numbers(key, 0, 0, 0, 1);
        double length = Math.sqrt(Vec.of(q).dot(Vec.of(q)) + q[3] * q[3]);
        if (length == 0 || Double.isInfinite(length)) {
            throw owner.require(key).error("must be a quaternion of length 1, but its length is " + length);
        }
        Vec v = Vec.of(q).times(1 / length);
        Vec[] columns = Vec.AXES.stream()
                .map(axis -> axis.plus(
                        v.cross(v.cross(axis).plus(axis.times(q[3] / length))).times(2)))
                .toArray(Vec[]::new);
        return new Affine(columns[0], columns[1], columns[2], Vec.ZERO);
    }

    Affine at(Vec position) {
        return new Affine(x, y, z, position);
    }

    Vec direction(Vec v) {
        return x.times(v.x()).plus(y.times(v.y())).plus(z.times(v.z()));
    }

    Vec point(Vec v) {
        return direction(v).plus(origin);
    }

    double[] points(double[] xyz) {
        double[] moved = new double[xyz.length];
        for (int at = 0; at < xyz.length; at += 3) {
            point(Vec.at(xyz, at)).store(moved, at);
        }
        return moved;
    }

    /** The transform that does {@code inner}, then this. */
    Affine times(Affine inner) {
        return new Affine(direction(inner.x), direction(inner.y), direction(inner.z), point(inner.origin));
    }

    double determinant() {
        return x.dot(y.cross(z));
    }

    boolean mirrors() {
        return determinant() < 0;
    }

    Affine transposed() {
        return new Affine(
                new Vec(x.x(), y.x(), z.x()), new Vec(x.y(), y.y(), z.y()), new Vec(x.z(), y.z(), z.z()), Vec.ZERO);
    }

    Affine inverse() {
        double share = 1 / determinant();
        Affine linear = new Affine(
                        y.cross(z).times(share),
                        z.cross(x).times(share),
                        x.cross(y).times(share),
                        Vec.ZERO)
                .transposed();
        return linear.at(linear.direction(origin).times(-1));
    }

    /** The length of each axis. */
    Vec scale() {
        return new Vec(x.length(), y.length(), z.length());
    }

    boolean isSheared() {
        Vec scale = scale();
        return Math.abs(x.dot(y)) > NOISE * scale.x() * scale.y()
                || Math.abs(y.dot(z)) > NOISE * scale.y() * scale.z()
                || Math.abs(z.dot(x)) > NOISE * scale.z() * scale.x();
    }

    /** Whether a circle about Y stays a circle about Y. */
    boolean isRoundAboutY() {
        return !isSheared() && Math.abs(x.length() - z.length()) <= NOISE * x.length();
    }

    /** Whether a sphere stays a sphere. */
    boolean isUniform() {
        return isRoundAboutY() && Math.abs(x.length() - y.length()) <= NOISE * x.length();
    }

    /** Of a transform that is nearly a scaling: the same with each axis pointing the positive way. */
    Affine unmirrored() {
        return times(scaling(x.x() < 0 ? -1 : 1, y.y() < 0 ? -1 : 1, z.z() < 0 ? -1 : 1));
    }

    /** Without scale or shear, but still mirrored if it was. One that flattens space takes the axes of the fallback. */
    Affine unscaled(Affine fallback) {
        Vec scale = scale();
        if (!(Math.abs(determinant()) > 1e-9 * scale.x() * scale.y() * scale.z())) {
            return fallback.at(origin);
        }
        Vec first = x.unit();
        Vec second = y.minus(first.times(first.dot(y))).unit();
        return new Affine(first, second, first.cross(second).times(mirrors() ? -1 : 1), origin);
    }

    /** A rotation and a translation with the same lines for axes: of the four there are, the nearest to a guess. */
    Affine rigid(Affine guess) {
        Affine axes = unscaled(guess);
        Affine best = axes;
        double bestFit = Double.NEGATIVE_INFINITY;
        for (int flips = 0; flips < 8; flips++) {
            Affine flipped = axes.times(scaling(flips % 2 == 0 ? 1 : -1, flips % 4 < 2 ? 1 : -1, flips < 4 ? 1 : -1));
            double fit = flipped.x.dot(guess.x) + flipped.y.dot(guess.y) + flipped.z.dot(guess.z);
            if (!flipped.mirrors() && fit > bestFit) {
                best = flipped;
                bestFit = fit;
            }
        }
        return best;
    }

    /** A rigid transform's rotation as x, y, z, w, not normalised. It is built on the largest of the four. */
    double[] quaternion() {
        double[][] multiples = {
            {y.z() - z.y(), z.x() - x.z(), x.y() - y.x(), 1 + x.x() + y.y() + z.z()},
            {1 + x.x() - y.y() - z.z(), x.y() + y.x(), z.x() + x.z(), y.z() - z.y()},
            {x.y() + y.x(), 1 - x.x() + y.y() - z.z(), y.z() + z.y(), z.x() - x.z()},
            {z.x() + x.z(), y.z() + z.y(), 1 - x.x() - y.y() + z.z(), x.y() - y.x()}
        };
        for (int i = 0; i < 3; i++) {
            if (multiples[i][(i + 3) % 4] >= 1) {
                return multiples[i];
            }
        }
        return multiples[3];
    }
}
