package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.PointReducer;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.ConvexKind;
import dev.firn.physics.shape.Edges;
import dev.firn.physics.shape.TriangleMaterials;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.MeshSweep;
import dev.firn.physics.sweep.Sweep;

/**
 * Collides a convex shape with a mesh: finds the points, and groups them by normal and material. One for each worker.
 */
final class SurfaceManifolds {
    /** The group of a point that must not be used. */
    private static final int DROPPED = -2;

    final FoundManifolds found = new FoundManifolds(Tolerances.MAX_MESH_MANIFOLDS);

    /** Whether the last pair had no triangle near enough to look at. */
    boolean wasClear;

    private final MeshSweep pass;
    private final PairMargins margins;
    private final SurfacePoints points = new SurfacePoints();
    private final FacePoints faces;
    private final EdgePoints edges;
    private final PointReducer reducer = new PointReducer();
    private final int[] deepest = new int[Tolerances.MAX_MESH_MANIFOLDS];

    private final Vec3 normal = new Vec3();
    private final Vec3 vector = new Vec3();

    SurfaceManifolds(WorldState state, PairMargins margins, InternalEdgeRemoval internalEdges) {
        this.margins = margins;
        pass = new MeshSweep(state);
        faces = new FacePoints(pass, margins, points);
        edges = new EdgePoints(state, pass, margins, points, internalEdges);
    }

    /** Returns the number of manifolds. */
    int collide(Sweep mesh, Sweep convex) {
        int nearby = pass.begin(mesh, convex, margins.near);
        wasClear = nearby == 0;
        if (wasClear) {
            return 0;
        }
        // A large mesh that turns has a large motion bound, but only its motion near the shape counts.
        margins.maxSeparation = margins.near + pass.mover.travel.length() + pass.mover.rotationBound();
        found.frame.set(pass.frame);
        points.resize(0);
        faces.beginPair();
        for (int place = 0; place < nearby; place++) {
            findPoints(pass.load(place));
        }
        dropHidden();
        int count = group();
        for (int group = 0; group < count; group++) {
            reduce(group);
        }
        return count;
    }

    private void findPoints(int triangle) {
        Edges kinds = pass.surface().edges;
        boolean inFront = pass.startsInFront();
        if (!inFront && !kinds.hasOpenEdge(triangle)) {
            return;
        }
        double separation = pass.planeSeparation();
        if (separation > margins.near && separation > margins.near + pass.closing(pass.normal)) {
            return;
        }
        if (inFront) {
            faces.add(triangle, separation);
        }
        for (int edge = 0; edge < 3; edge++) {
            if (inFront ? kinds.isActive(triangle, edge) : kinds.kind(triangle, edge) == Edges.OPEN) {
                edges.add(triangle, edge);
            }
        }
    }

    /** Drops the impacts that the shape could reach only by passing through its first impact. */
    private void dropHidden() {
        int first = Table.NONE;
        double last = 0;
        for (int point = 0; point < points.rows(); point++) {
            last = Scalars.max(last, time(point));
            if (margins.isImpact(separation(point), points.getFloat(point, SurfacePoints.END_SEPARATION))
                    && (first == Table.NONE || time(point) < time(first))) {
                first = point;
            }
        }
        if (first == Table.NONE || last <= time(first)) {
            return;
        }
        points.getPoint(first, SurfacePoints.NORMAL, normal);
        double height = separation(first)
                - points.getPoint(first, SurfacePoints.POSITION, vector)
                        .sub(pass.center)
                        .dot(normal);
        for (int point = 0; point < points.rows(); point++) {
            if (time(point) > time(first)
                    && height + time(point) * pass.mover.travel.dot(normal) < 0
                    && points.cosine(point, normal) < Tolerances.MANIFOLD_GROUP_COSINE) {
                points.setInt(point, SurfacePoints.GROUP, DROPPED);
            }
        }
    }

    private int group() {
        double alike = pass.shape().kind == ConvexKind.SPHERE
                ? Tolerances.MANIFOLD_GROUP_COSINE_OF_SPHERE
                : Tolerances.MANIFOLD_GROUP_COSINE;
        int count = 0;
        for (int seed = deepestLeft(); seed != Table.NONE; seed = deepestLeft()) {
            if (count == Tolerances.MAX_MESH_MANIFOLDS) {
                for (int group = 0; group < count; group++) {
                    gather(group, Tolerances.MANIFOLD_OVERFLOW_COSINE);
                }
                break;
            }
            deepest[count] = seed;
            points.setInt(seed, SurfacePoints.GROUP, count);
            gather(count++, alike);
        }
        return count;
    }

    private int deepestLeft() {
        int best = Table.NONE;
        for (int point = 0; point < points.rows(); point++) {
            if (groupOf(point) == Table.NONE
                    && points.minSeparation(point) < margins.near
                    && (best == Table.NONE || separation(point) < separation(best))) {
                best = point;
            }
        }
        return best;
    }

    private void gather(int group, double leastCosine) {
        TriangleMaterials materials = pass.surface().materials;
        int material = materials.indexOf(points.getInt(deepest[group], SurfacePoints.TRIANGLE));
        points.getPoint(deepest[group], SurfacePoints.NORMAL, normal);
        for (int point = 0; point < points.rows(); point++) {
            if (groupOf(point) == Table.NONE
                    && points.cosine(point, normal) >= leastCosine
                    && materials.indexOf(points.getInt(point, SurfacePoints.TRIANGLE)) == material) {
                points.setInt(point, SurfacePoints.GROUP, group);
            }
        }
    }

    private void reduce(int group) {
        int seed = deepest[group];
        found.piecesA[group] = points.getInt(seed, SurfacePoints.TRIANGLE);
        found.times[group] = time(seed);
        reducer.begin(
                points.getPoint(seed, SurfacePoints.NORMAL, normal),
                Scalars.min(
                        Tolerances.MESH_MERGE_SLOPS * margins.slop,
                        Tolerances.SLOP_SHARE_OF_OUTER * pass.shape().outerRadius()));
        // Near ones first, in case there are too many.
        for (int round = 0; round < 2; round++) {
            for (int point = 0; point < points.rows(); point++) {
                if (groupOf(point) == group
                        && (separation(point) < separation(seed) + margins.margin) == (round == 0)) {
                    reducer.add(
                            points.getPoint(point, SurfacePoints.POSITION, vector),
                            separation(point),
                            points.getInt(point, SurfacePoints.ID));
                }
            }
        }
        reducer.write(found.manifolds[group]);
    }

    private int groupOf(int point) {
        return points.getInt(point, SurfacePoints.GROUP);
    }

    private double separation(int point) {
        return points.getFloat(point, SurfacePoints.SEPARATION);
    }

    private double time(int point) {
        return points.getFloat(point, SurfacePoints.TIME);
    }
}
