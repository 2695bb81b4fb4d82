package dev.firn.physics.query;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Capsule;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.OneWay;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;

/**
 * Casts and overlaps for a mover. Triangles and one-way platforms are solid from one side only, as they are for bodies.
 * Other queries see both sides.
 */
final class MoverCast extends Search {
    private final Aabb path = new Aabb();
    private final Aabb localRegion = new Aabb();
    private final Transform toFrame = new Transform();
    private final Mat3 axes = new Mat3();
    private final CandidateCache candidates = new CandidateCache();
    private final IntList neighbours = new IntList("collider near a mover");
    private final IntList nearPieces = new IntList("triangle near a mover");

    /** The index in the cache of the candidate being tested, or {@code NONE} on a long path. */
    private int candidate;

    private final ShapeDistance shapeDistance = new ShapeDistance();
    private final Vec3 vector = new Vec3();
    private final OneWay oneWay = new OneWay(state);

    private Axial capsule = new Capsule(1, 1);
    private double skin;
    private final Vec3 stride = new Vec3();
    private final Vec3 snap = new Vec3();

    MoverCast(WorldState state, BroadPhase trees) {
        super(state, trees);
        neighbours.reserve(256);
        nearPieces.reserve(256);
    }

    /** Call it before each move, as the world may have changed since the last. What the move is likely to reach is then listed at once. */
    void beginMove(MoverSettings settings, Vec3 displacement, Vec3 down) {
        candidates.region.clear();
        beginRun();
        double furthest = Tolerances.MOVER_CACHED_PATH * settings.capsule().radius;
        stride.set(displacement).limit(furthest);
        snap.setScaled(down, Math.min(settings.snapDistance(), furthest));
    }

    /** Finds what first stops the capsule, a skin away. The direction has unit length. */
    void cast(
            MoverSettings settings,
            Transform start,
            Vec3 direction,
            double maxDistance,
            Selection wanted,
            QueryHits out) {
        take(settings, start);
        outer.direction.set(direction);
        search(wanted, maxDistance, skin + 2 * Tolerances.QUERY_TOUCH, out);
    }

    /** Lists the planes within reach, nearest first, without those that a nearer one hides. */
    void gather(MoverSettings settings, Transform pose, double maxDistance, Selection wanted, QueryHits out) {
        take(settings, pose);
        outer.direction.zero();
        search(wanted, maxDistance, Tolerances.QUERY_TOUCH, out);
        for (int i = 1; i < out.count(); i++) {
            for (int nearer = 0; nearer < i; nearer++) {
                QueryHit plane = out.get(nearer);
                if (vector.setDifference(out.get(i).point, plane.point).dot(plane.normal) < Tolerances.QUERY_TOUCH) {
                    out.remove(i--);
                    break;
                }
            }
        }
    }

    private void take(MoverSettings settings, Transform pose) {
        capsule = settings.capsule();
        shape = capsule;
        skin = settings.skin();

        outer.pose.set(pose);
    }

    @Override
    void testColliders() {
        if (limit() > Tolerances.MOVER_CACHED_PATH * capsule.radius) {
            candidate = Table.NONE;
            super.testColliders();
            return;
        }
        if (!(path().depthIn(candidates.region) >= 0)) {
            listCandidates();
        }
        int current = Table.NONE;
        for (int i = 0; i < candidates.count(); i++) {
            double least = candidates.minSeparation(i, outer.pose.position, outer.direction, limit());
            if (least
                    > (outer.direction.isZero()
                            ? limit() + Tolerances.QUERY_TOUCH
                            : skin + 2 * Tolerances.QUERY_TOUCH)) {
                continue;
            }
            if (candidates.collider(i) != current) {
                current = candidates.collider(i);
                enterCollider(current);
            }
            candidate = i;
            if (candidates.piece(i) == Table.NONE) {
                test((Convex) state.colliders.geometry(current));
            } else {
                testPiece(candidates.piece(i));
            }
        }
    }

    private void listCandidates() {
        candidates.restart(outer.pose.position);
        Aabb region = candidates.region.set(outer.bounds).sweep(stride, 1).sweep(snap, 1);
        listColliders(region.include(path).pad(Tolerances.MOVER_CACHE_SPARE * capsule.radius), neighbours);
        for (int i = 0; i < neighbours.size(); i++) {
            int item = neighbours.get(i);
            if (state.colliders.geometry(item) instanceof Composite composite) {
                enterCollider(item);

                nearPieces.clear();
                localRegion.set(region).transform(toFrame.set(frame).invert(), axes, vector);
                composite.overlapping(localRegion.pad(skin), nearPieces);
                for (int k = 0; k < nearPieces.size(); k++) {
                    candidates.add(item, nearPieces.get(k));
                }
            } else {
                candidates.add(item, Table.NONE);
            }
        }
    }

    @Override
    void testComposite(Composite composite) {
        walk(composite, outer.direction.isZero() ? partLimit() : 0);
    }

    private Aabb path() {
        path.set(outer.bounds);
        return outer.direction.isZero() ? path.pad(limit()) : path.sweep(outer.direction, limit());
    }

    @Override
    void test(Convex obstacle) {
        double start = shapeDistance.measure(obstacle, shape, local, 0);
        if (candidate != Table.NONE && start > 0) {
            candidates.remember(
                    candidate,
                    outer.pose.position,
                    vector.set(shapeDistance.normal).rotate(frame.rotation),
                    start);
        }
        boolean pierced = obstacle instanceof Triangle && start < Tolerances.QUERY_TOUCH - capsule.radius;
        if (outer.direction.isZero()) {
            shapeDistance.write(found);
            if (start <= partLimit() && (!pierced || leaveByFront((Triangle) obstacle)) && isSolid(obstacle)) {
                report(found.separation, found.separation < 0);
            }
        } else if (!pierced && shapeDistance.advanceTo(obstacle, shape, local, skin, partLimit())) {
            shapeDistance.write(found);
            double distance = shapeDistance.advanced;
            if (isSolid(obstacle)
                    && shapeDistance.advanceTo(
                            obstacle,
                            shape,
                            local,
                            Math.min(skin, start) - Tolerances.MOVER_SLACK,
                            distance + Tolerances.MOVER_LOOK_AHEAD)) {
                report(distance, false);
            }
        }
    }

    /**
     * Pushes out along the face normal, since the least penetration may lead into the next triangle. False if the
     * capsule's centre is behind.
     */
    private boolean leaveByFront(Triangle face) {
        double height = face.height(Triangle.FRONT, local.pose.position);
        face.normal(Triangle.FRONT, found.normal);
        found.separation = height - shape.extent(vector.set(found.normal).rotateBack(local.pose.rotation));
        found.point.addScaled(found.normal, -face.height(Triangle.FRONT, found.point));
        return height >= 0;
    }

    private boolean isSolid(Convex obstacle) {
        if (obstacle instanceof Triangle face) {
            vector.set(local.pose.position).addScaled(local.direction, shapeDistance.advanced);
            double least = face.height(Triangle.FRONT, vector) < 0
                    ? Tolerances.MOVER_EDGE_ON_COSINE
                    : -Tolerances.MOVER_EDGE_ON_COSINE;
            if (face.normal(Triangle.FRONT, vector).dot(found.normal) < least) {
                return false;
            }
        }
        int body = state.colliders.body(collider);
        if (!state.bodies.is(body, Bodies.ONE_WAY)) {
            return true;
        }
        return found.separation > -skin
                && vector.set(found.normal).rotate(frame.rotation).dot(oneWay.solidSide(body))
                        > Tolerances.ONE_WAY_ARRIVING_COSINE;
    }

    @Override
    boolean listsEachPiece() {
        return true;
    }
}
