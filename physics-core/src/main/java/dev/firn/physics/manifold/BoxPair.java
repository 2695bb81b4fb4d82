package dev.firn.physics.manifold;

import dev.firn.physics.manifold.Pair.Side;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;

/** Two boxes: the fifteen axes of Gottschalk, Lin and Manocha, in closed form. */
final class BoxPair {
    /** Edges closer to parallel than this give no axis that a face does not. */
    private static final double PARALLEL_SINE_SQUARED = 1e-14;

    private final Pair pair;
    private final Axes axes;
    private final Patch patch;
    private final Vec3 normal = new Vec3();
    private final Vec3 center = new Vec3();

    BoxPair(Pair pair, Axes axes, Patch patch) {
        this.pair = pair;
        this.axes = axes;
        this.patch = patch;
    }

    /** Writes the manifold, unless the boxes are apart with a corner nearest, where none of the fifteen is the best. */
    boolean collide(Manifold out) {
        Box a = (Box) pair.a.shape;
        Box b = (Box) pair.b.shape;
        Mat3 r = pair.b.rotation;
        Vec3 t = pair.b.position;
        offerFaces(
                pair.a,
                t,
                Math.abs(t.x) - a.halfX - b.extent(r.xx, r.xy, r.xz),
                Math.abs(t.y) - a.halfY - b.extent(r.yx, r.yy, r.yz),
                Math.abs(t.z) - a.halfZ - b.extent(r.zx, r.zy, r.zz));
        if (!axes.areApart()) {
            center.setScaled(t, -1).transformBack(r);
            offerFaces(
                    pair.b,
                    center,
                    Math.abs(center.x) - b.halfX - a.extent(r.xx, r.yx, r.zx),
                    Math.abs(center.y) - b.halfY - a.extent(r.xy, r.yy, r.zy),
                    Math.abs(center.z) - b.halfZ - a.extent(r.xz, r.yz, r.zz));
        }
        if (!axes.areApart()) {
            offerEdges(a, r.xx, r.yx, r.zx, b.halfY, r.xz, r.yz, r.zz, b.halfZ, r.xy, r.yy, r.zy);
            offerEdges(a, r.xy, r.yy, r.zy, b.halfZ, r.xx, r.yx, r.zx, b.halfX, r.xz, r.yz, r.zz);
            offerEdges(a, r.xz, r.yz, r.zz, b.halfX, r.xy, r.yy, r.zy, b.halfY, r.xx, r.yx, r.zx);
        }
        if (axes.best.gap <= 0 || axes.areApart()) {
            patch.write(out);
            return true;
        }
        Axes.Axis axis = axes.steadiest();
        if (!patch.gather(axis)) {
            return false;
        }
        patch.writePoints(axis, out);
        return true;
    }

    private void offerFaces(Side owner, Vec3 otherCenter, double gapX, double gapY, double gapZ) {
        int axis = gapY >= gapX && gapY >= gapZ ? 1 : gapX >= gapZ ? 0 : 2;
        int face = 2 * axis + (otherCenter.get(axis) < 0 ? 1 : 0);
        owner.directionOut(((Box) owner.shape).normal(face, normal)).scale(owner.sign);
        axes.offerFace(owner, face, normal, axis == 0 ? gapX : axis == 1 ? gapY : gapZ);
    }

    /** Crosses one of B's edges, (x, y, z), with each of A's. B's other two half sizes weigh the axes given after them. */
    private void offerEdges(
            Box a,
            double x,
            double y,
            double z,
            double halfU,
            double ux,
            double uy,
            double uz,
            double halfV,
            double vx,
            double vy,
            double vz) {
        offerEdge(a, 0, -z, y, halfU * Math.abs(ux) + halfV * Math.abs(vx));
        offerEdge(a, z, 0, -x, halfU * Math.abs(uy) + halfV * Math.abs(vy));
        offerEdge(a, -y, x, 0, halfU * Math.abs(uz) + halfV * Math.abs(vz));
    }

    private void offerEdge(Box a, double x, double y, double z, double extentB) {
        Vec3 t = pair.b.position;
        double along = t.x * x + t.y * y + t.z * z;
        double gap = Math.abs(along) - a.extent(x, y, z) - extentB;
        double squared = x * x + y * y + z * z;
        double toBeat = axes.best.gap + pair.noise;
        // Signed squares compare as the gaps do, without a root.
        if (gap * Math.abs(gap) > toBeat * Math.abs(toBeat) * squared && squared > PARALLEL_SINE_SQUARED) {
            normal.set(x, y, z).scale((along < 0 ? -1 : 1) / Math.sqrt(squared));
            axes.offer(normal, pair.gapAlong(normal), 0);
        }
    }
}
