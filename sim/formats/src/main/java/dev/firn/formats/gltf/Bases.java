package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;

/**
 * Takes the 3×3 basis of a node's transform apart into rotation, scale, shear and mirroring. A basis's columns are its
 * axes. No argument is changed.
 *
 * <p>Recordings hold glTF files, so the order of operations here is part of the simulation's version. That is why the
 * conversions to and from quaternions are not the engine's, which round differently.
 */
final class Bases {
    static final Mat3 IDENTITY = scaling(1, 1, 1);

    /** Exporters write floats, so scales and angles whose relative difference is below this were meant to be equal. */
    static final double TOLERANCE = 1e-4;

    /** A basis is singular if its unit axes span a volume below this. */
    private static final double MIN_VOLUME = 1e-9;

    private Bases() {}

    static Mat3 scaling(double x, double y, double z) {
        return new Mat3().setDiagonal(x, y, z);
    }

    static Mat3 ofAxes(Vec3 x, Vec3 y, Vec3 z) {
        return new Mat3().set(x.x, y.x, z.x, x.y, y.y, z.y, x.z, y.z, z.z);
    }

    static Vec3 x(Mat3 m) {
        return new Vec3(m.xx, m.yx, m.zx);
    }

    static Vec3 y(Mat3 m) {
        return new Vec3(m.xy, m.yy, m.zy);
    }

    static Vec3 z(Mat3 m) {
        return new Vec3(m.xz, m.yz, m.zz);
    }

    static Mat3 product(Mat3 a, Mat3 b) {
        return ofAxes(x(b).transform(a), y(b).transform(a), z(b).transform(a));
    }

    static Mat3 transposed(Mat3 m) {
        return new Mat3().set(m.xx, m.yx, m.zx, m.xy, m.yy, m.zy, m.xz, m.yz, m.zz);
    }

    /** The signed volume that the axes span: the determinant. */
    static double volume(Mat3 m) {
        return x(m).dot(cross(y(m), z(m)));
    }

    static Mat3 inverse(Mat3 m) {
        return transposed(ofAxes(cross(y(m), z(m)), cross(z(m), x(m)), cross(x(m), y(m))))
                .scale(1 / volume(m));
    }

    /** The rotation of the quaternion under a key, which may be left out. */
    static Mat3 rotation(Element owner, String key) {
        Quat q = new Quat().load(owner.numbers(key, 0, 0, 0, 1), 0);
        double length = Math.sqrt(q.dot(q));
        if (length == 0 || Double.isInfinite(length)) {
            throw owner.require(key).error("must be a quaternion of length 1, but its length is " + length);
        }
        Vec3 v = new Vec3(q.x, q.y, q.z).scale(1 / length);
        double w = q.w / length;
        return ofAxes(rotate(x(IDENTITY), v, w), rotate(y(IDENTITY), v, w), rotate(z(IDENTITY), v, w));
    }

    /** The quaternion of a rotation, not normalised. It starts from a large component, so as not to lose precision. */
    static Quat quaternion(Mat3 m) {
        Quat fromW = new Quat().set(m.zy - m.yz, m.xz - m.zx, m.yx - m.xy, 1 + m.xx + m.yy + m.zz);
        Quat fromX = new Quat().set(1 + m.xx - m.yy - m.zz, m.yx + m.xy, m.xz + m.zx, m.zy - m.yz);
        Quat fromY = new Quat().set(m.yx + m.xy, 1 - m.xx + m.yy - m.zz, m.zy + m.yz, m.xz - m.zx);
        Quat fromZ = new Quat().set(m.xz + m.zx, m.zy + m.yz, 1 - m.xx - m.yy + m.zz, m.yx - m.xy);
        return fromW.w >= 1 ? fromW : fromX.x >= 1 ? fromX : fromY.y >= 1 ? fromY : fromZ;
    }

    /** The length of each axis. */
    static Vec3 scale(Mat3 m) {
        return new Vec3(x(m).length(), y(m).length(), z(m).length());
    }

    static boolean mirrors(Mat3 m) {
        return volume(m) < 0;
    }

    /** For a nearly diagonal basis. */
    static boolean flipsAnAxis(Mat3 m) {
        return m.xx < 0 || m.yy < 0 || m.zz < 0;
    }

    static boolean isSheared(Mat3 m) {
        Vec3 scale = scale(m);
        return Math.abs(x(m).dot(y(m))) > TOLERANCE * scale.x * scale.y
                || Math.abs(y(m).dot(z(m))) > TOLERANCE * scale.y * scale.z
                || Math.abs(z(m).dot(x(m))) > TOLERANCE * scale.z * scale.x;
    }

    /** Whether a circle about Y stays a circle about Y. */
    static boolean isRoundAboutY(Mat3 m) {
        Vec3 scale = scale(m);
        return !isSheared(m) && Math.abs(scale.x - scale.z) <= TOLERANCE * scale.x;
    }

    /** Whether a sphere stays a sphere. */
    static boolean isUniform(Mat3 m) {
        Vec3 scale = scale(m);
        return isRoundAboutY(m) && Math.abs(scale.x - scale.y) <= TOLERANCE * scale.x;
    }

    /** For a nearly diagonal basis: the same with every axis pointing the positive way. */
    static Mat3 unmirrored(Mat3 m) {
        return product(m, scaling(m.xx < 0 ? -1 : 1, m.yy < 0 ? -1 : 1, m.zz < 0 ? -1 : 1));
    }

    /** Gram-Schmidt: removes scale and shear, but keeps mirroring. */
    static Mat3 orthonormal(Mat3 m, Mat3 ifSingular) {
        Vec3 scale = scale(m);
        if (!(Math.abs(volume(m)) > MIN_VOLUME * scale.x * scale.y * scale.z)) {
            return ifSingular;
        }
        Vec3 first = x(m).scale(1 / scale.x);
        Vec3 second = y(m).addScaled(first, -first.dot(y(m)));
        second.scale(1 / second.length());
        return ofAxes(first, second, cross(first, second).scale(mirrors(m) ? -1 : 1));
    }

    /** The diagonal matrix F of ±1 for which {@code axes} F is a rotation, and the nearest to the guess. */
    static Mat3 flipsToward(Mat3 axes, Mat3 guess) {
        Mat3 best = IDENTITY;
        double bestFit = Double.NEGATIVE_INFINITY;
        for (int signs = 0; signs < 8; signs++) {
            Mat3 flips = scaling(signs % 2 == 0 ? 1 : -1, signs % 4 < 2 ? 1 : -1, signs < 4 ? 1 : -1);
            Mat3 flipped = product(axes, flips);
            double fit = x(flipped).dot(x(guess))
                    + y(flipped).dot(y(guess))
                    + z(flipped).dot(z(guess));
            if (!mirrors(flipped) && fit > bestFit) {
                best = flips;
                bestFit = fit;
            }
        }
        return best;
    }

    /** p + 2 v × (v × p + w p), for the unit quaternion (v, w). It overwrites p. */
    private static Vec3 rotate(Vec3 p, Vec3 v, double w) {
        return p.addScaled(cross(v, cross(v, p).addScaled(p, w)), 2);
    }

    private static Vec3 cross(Vec3 a, Vec3 b) {
        return new Vec3().setCross(a, b);
    }
}
