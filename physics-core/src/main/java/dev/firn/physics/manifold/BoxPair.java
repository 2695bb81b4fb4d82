package dev.firn.physics.manifold;

import dev.firn.physics.manifold.ShapePair.PairSide;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * SAT for two boxes: the fifteen axes of Gottschalk, Lin and Manocha. Along an axis n, the separation is |t · n| −
 * h_A(n) − h_B(n), where t joins the centres and h is a box's support function.
 */
final class BoxPair {
    /** Each face of a box, kept only for its feature codes. */
    private static final ClipPolygon[] CODES = new ClipPolygon[6];

    /** For each corner of a box, the face across the edge that leaves it. */
    private static final int[] BESIDE = new int[24];

    static {
        Box box = new Box(1, 1, 1);
        for (int face = 0; face < CODES.length; face++) {
            CODES[face] = new ClipPolygon(4);
            CODES[face].setFace(new ShapePair().a, box, face);
        }
        Arrays.setAll(BESIDE, corner -> box.topology.faceAcross(corner / 4, corner));
    }

    private final ShapePair pair;
    private final Sat sat;
    private final ManifoldBuilder builder;
    private final ContactPoints points;
    private final PolygonContacts polygons;
    private final ClipPolygon incident = new ClipPolygon(4);
    private final Vec3 normal = new Vec3();
    private final Vec3 center = new Vec3();

    /** The signed square of the separation that an edge pair must exceed. */
    private double toBeat;

    BoxPair(ShapePair pair, Sat sat, ManifoldBuilder builder, ContactPoints points, PolygonContacts polygons) {
        this.pair = pair;
        this.sat = sat;
        this.builder = builder;
        this.points = points;
        this.polygons = polygons;
    }

    void findAxes() {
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
        if (!sat.areApart()) {
            center.setScaled(t, -1).transformBack(r);
            offerFaces(
                    pair.b,
                    center,
                    Math.abs(center.x) - b.halfX - a.extent(r.xx, r.yx, r.zx),
                    Math.abs(center.y) - b.halfY - a.extent(r.xy, r.yy, r.zy),
                    Math.abs(center.z) - b.halfZ - a.extent(r.xz, r.yz, r.zz));
        }
        if (!sat.areApart()) {
            offerEdges(sat.separationToBeatFaces());
        }
    }

    /**
     * Writes the manifold. Returns false if the boxes are apart with a corner closest, since the best axis is then none
     * of the fifteen.
     */
    boolean write(Manifold out) {
        if (!sat.areApart()) {
            Sat.Axis axis = sat.preferred();
            if (axis.cachedAxis == 0 ? builder.gather(axis) : gatherOnFace(axis)) {
                builder.writePoints(axis, out);
                return true;
            }
            if (sat.best.separation > 0) {
                return false;
            }
            offerEdges(sat.best.separation);
        }
        builder.write(out);
        return true;
    }

    /** A faster {@link ManifoldBuilder#gather}, with the same points: a box's side planes are its other faces. */
    private boolean gatherOnFace(Sat.Axis axis) {
        PairSide owner = SatCache.kind(axis.cachedAxis) == SatCache.FACE_A ? pair.a : pair.b;
        PairSide other = pair.other(owner);
        Box box = (Box) owner.shape;
        Box otherBox = (Box) other.shape;
        int face = SatCache.first(axis.cachedAxis);
        incident.setFace(other, otherBox, Box.faceToward(other.directionIn(normal.setScaled(axis.normal, other.sign))));
        ClipPolygon outline = incident;
        for (int corner = 0; corner < 4; corner++) {
            int beside = BESIDE[4 * face + corner];
            owner.directionOut(box.normal(beside, normal));
            double offset = box.planes[4 * beside + 3] + normal.dot(owner.position);
            outline = polygons.clip(outline, CODES[face], corner, normal, offset);
        }
        points.clear(axis);
        normal.setScaled(axis.normal, owner.sign);
        polygons.addClipped(other, outline, normal, box.planes[4 * face + 3] + normal.dot(owner.position));
        return builder.hasDeepestPoint();
    }

    private void offerFaces(
            PairSide owner, Vec3 otherCenter, double separationX, double separationY, double separationZ) {
        int axis = separationY >= separationX && separationY >= separationZ ? 1 : separationX >= separationZ ? 0 : 2;
        int face = 2 * axis + (otherCenter.get(axis) < 0 ? 1 : 0);
        owner.directionOut(((Box) owner.shape).normal(face, normal)).scale(owner.sign);
        sat.offerFace(owner, face, normal, axis == 0 ? separationX : axis == 1 ? separationY : separationZ);
    }

    private void offerEdges(double minSeparation) {
        Box a = (Box) pair.a.shape;
        Box b = (Box) pair.b.shape;
        Mat3 r = pair.b.rotation;
        toBeat = signedSquare(minSeparation + pair.epsilon);
        offerEdges(a, r.xx, r.yx, r.zx, b.halfY, r.xz, r.yz, r.zz, b.halfZ, r.xy, r.yy, r.zy);
        offerEdges(a, r.xy, r.yy, r.zy, b.halfZ, r.xx, r.yx, r.zx, b.halfX, r.xz, r.yz, r.zz);
        offerEdges(a, r.xz, r.yz, r.zz, b.halfX, r.xy, r.yy, r.zy, b.halfY, r.xx, r.yx, r.zx);
    }

    /** Crosses B's edge direction (x, y, z) with each of A's. U and V give B's support function across that edge. */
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
        Vec3 t = pair.b.position;
        double extentsX = a.halfY * Math.abs(z) + a.halfZ * Math.abs(y) + halfU * Math.abs(ux) + halfV * Math.abs(vx);
        double extentsY = a.halfZ * Math.abs(x) + a.halfX * Math.abs(z) + halfU * Math.abs(uy) + halfV * Math.abs(vy);
        double extentsZ = a.halfX * Math.abs(y) + a.halfY * Math.abs(x) + halfU * Math.abs(uz) + halfV * Math.abs(vz);
        if (mayWin(t.z * y - t.y * z, extentsX, y * y + z * z)) {
            offerEdge(0, -z, y);
        }
        if (mayWin(t.x * z - t.z * x, extentsY, z * z + x * x)) {
            offerEdge(z, 0, -x);
        }
        if (mayWin(t.y * x - t.x * y, extentsZ, x * x + y * y)) {
            offerEdge(-y, x, 0);
        }
    }

    /**
     * Whether an axis of this squared length can beat the best, given the projections of the centres and the boxes onto
     * it.
     */
    private boolean mayWin(double centers, double extents, double lengthSquared) {
        return signedSquare(Math.abs(centers) - extents) > toBeat * lengthSquared
                && lengthSquared > Tolerances.BOX_PARALLEL_SINE_SQUARED;
    }

    private void offerEdge(double x, double y, double z) {
        normal.set(x, y, z).scale(normal.dot(pair.b.position) < 0 ? -1 : 1).normalize();
        sat.offer(normal, pair.separationAlong(normal), 0);
        toBeat = Scalars.max(toBeat, signedSquare(sat.best.separation));
    }

    /** Signed squares compare as the separations do, and need no root. */
    private static double signedSquare(double separation) {
        return separation * Math.abs(separation);
    }
}
