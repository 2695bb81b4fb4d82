package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Hash;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.PiecePairs;
import dev.firn.physics.sweep.Sweep;

/**
 * Collides a grid with any shape: each box of cells that is near, as a convex shape. The points are then grouped by normal and material, so a
 * ship on flat ground is one or two manifolds however many cells touch. One for each worker.
 */
final class GridManifolds {
    final FoundManifolds found = new FoundManifolds(Contacts.MAX_MANIFOLDS);

    private final Colliders colliders;
    private final PairMargins margins;
    private final ManifoldWriter writer;
    private final ConvexContact convex;
    private final SurfaceManifolds surfaces;
    private final PiecePairs pieces = new PiecePairs();
    private final SurfacePoints points = new SurfacePoints();
    private final SupportOutline outline = new SupportOutline(points);
    private final IntList members = new IntList("point of a group");
    private final Vec3 point = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 vector = new Vec3();
    private boolean byKind;

    GridManifolds(
            WorldState state,
            PairMargins margins,
            ManifoldWriter writer,
            ConvexContact convex,
            SurfaceManifolds surfaces) {
        colliders = state.colliders;
        this.margins = margins;
        this.writer = writer;
        this.convex = convex;
        this.surfaces = surfaces;
    }

    /** Returns the number of manifolds. With {@code kindsApart}, no manifold has cells of two kinds. */
    int collide(Sweep a, Sweep b, boolean kindsApart) {
        byKind = kindsApart;
        points.resize(0);
        found.frame.position.set(b.center);
        double alike = isSphere(a) || isSphere(b)
                ? Tolerances.MANIFOLD_GROUP_COSINE_OF_SPHERE
                : Tolerances.MANIFOLD_GROUP_COSINE;
        pieces.begin(a, b, margins.near, kindsApart);
        while (pieces.next()) {
            if (a.geometry() instanceof Surface) {
                addMeshPoints(a, b);
            } else if (convex.collide(a, b, 0)) {
                addPoints(a, b, Table.NONE, convex.impactTime);
            }
        }
        int count = 0;
        for (int seed = deepestLeft(); seed != Table.NONE && count < Contacts.MAX_MANIFOLDS - 1; seed = deepestLeft()) {
            // The last rows are shared more freely, so that no direction goes without one.
            gather(
                    seed,
                    count < Contacts.MAX_MANIFOLDS / 2 ? alike : Tolerances.MANIFOLD_OVERFLOW_COSINE,
                    count < Contacts.MAX_MANIFOLDS / 2 || byKind);
            int rows = outline.reduce(members, seed, margins, found.manifolds[count], found.manifolds[count + 1]);
            for (int end = count + rows; count < end; count++) {
                found.piecesA[count] = points.getInt(seed, SurfacePoints.TRIANGLE);
                found.piecesB[count] = points.getInt(seed, SurfacePoints.PIECE_B);
                found.times[count] = points.getFloat(seed, SurfacePoints.TIME);
            }
        }
        return count;
    }

    private static boolean isSphere(Sweep sweep) {
        return sweep.geometry() instanceof Sphere;
    }

    private void addMeshPoints(Sweep mesh, Sweep box) {
        FoundManifolds onMesh = surfaces.found;
        for (int group = 0, count = surfaces.collide(mesh, box); group < count; group++) {
            writer.take(onMesh.manifolds[group], onMesh.frame, mesh, box, 0, margins.margin);
            addPoints(mesh, box, onMesh.piecesA[group], onMesh.times[group]);
        }
    }

    /** Those that the writer holds. */
    private void addPoints(Sweep a, Sweep b, int triangle, double time) {
        for (int p = 0; p < writer.count(); p++) {
            writer.pointOnB(p, b, point);
            int pieceB = pieces.pieceNear(false, point);
            int pieceA = triangle != Table.NONE
                    ? triangle
                    : pieces.pieceNear(true, vector.set(point).addScaled(writer.travel, time));
            point.sub(b.center);
            int row = points.add(
                    pieceA,
                    idOf(vector.set(point).rotateBack(b.rotation)),
                    point,
                    writer.normal,
                    writer.separationAtLead(p),
                    writer.changeAt(p),
                    time);
            points.setInt(row, SurfacePoints.PIECE_B, pieceB);
            points.setInt(
                    row,
                    SurfacePoints.MATERIALS,
                    classOf(a.collider(), pieceA) << Short.SIZE | classOf(b.collider(), pieceB));
        }
    }

    /** The boxes change as the shapes move, so a point is known by where it is on B, to within a few margins. */
    private int idOf(Vec3 onB) {
        // An irrational pitch keeps the corners of boxes of round sizes off the borders.
        onB.scale(1 / (Math.PI * margins.margin));
        return (int) Hash.mix(Hash.mix((long) Math.floor(onB.x + 0.5), (long) Math.floor(onB.y + 0.5)), (long)
                Math.floor(onB.z + 0.5));
    }

    private int classOf(int collider, int piece) {
        if (colliders.geometry(collider) instanceof Grid grid) {
            return byKind ? grid.kindOf(piece) : grid.palette.materialClass(grid.kindOf(piece));
        }
        return colliders.geometry(collider) instanceof Surface surface ? surface.materials.indexOf(piece) + 1 : 0;
    }

    private int deepestLeft() {
        int best = Table.NONE;
        for (int row = 0; row < points.rows(); row++) {
            if (points.getInt(row, SurfacePoints.GROUP) == Table.NONE
                    && points.minSeparation(row) < margins.near
                    && (best == Table.NONE
                            || points.getFloat(row, SurfacePoints.SEPARATION)
                                    < points.getFloat(best, SurfacePoints.SEPARATION))) {
                best = row;
            }
        }
        return best;
    }

    private void gather(int seed, double leastCosine, boolean byMaterial) {
        members.resize(0);
        points.getPoint(seed, SurfacePoints.NORMAL, normal);
        for (int row = 0; row < points.rows(); row++) {
            if (row == seed
                    || (points.getInt(row, SurfacePoints.GROUP) == Table.NONE
                            && points.cosine(row, normal) >= leastCosine
                            && (!byMaterial
                                    || points.getInt(row, SurfacePoints.MATERIALS)
                                            == points.getInt(seed, SurfacePoints.MATERIALS)))) {
                points.setInt(row, SurfacePoints.GROUP, seed);
                members.add(row);
            }
        }
    }
}
