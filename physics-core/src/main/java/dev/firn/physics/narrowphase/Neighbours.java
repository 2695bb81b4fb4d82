package dev.firn.physics.narrowphase;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.manifold.Gjk;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.LoadedPiece;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;
import java.util.Arrays;

/**
 * The shapes that touch a collider at one point: other cells of its grid, other parts of its body and, if it is static, other static bodies.
 * Only those that the pair's other collider, the visitor, can collide with count. One for each worker.
 */
final class Neighbours {
    /** Eight blocks meet at a corner. */
    private static final int MOST = 8;

    private static final Sphere POINT = new Sphere(0);

    final Convex[] shapes = new Convex[MOST];
    final Transform[] poses = new Transform[MOST];
    int count;

    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final BroadPhase broadPhase;
    private final FatVolumes volumes;
    private final IntList near = new IntList("adjoining collider");
    private final KeySort byPart;
    /** The point, in each one's frame. */
    private final Vec3[] locals = new Vec3[MOST];

    private final LoadedPiece[] pieces = new LoadedPiece[MOST];
    private final IntList nearby = new IntList("adjoining triangle");
    private final Transform pose = new Transform();
    private final Transform piecePose = new Transform();
    private final Transform pointPose = new Transform();
    private final Gjk gjk = new Gjk();
    private final Aabb bounds = new Aabb();
    private final Vec3 local = new Vec3();
    private final Vec3 vector = new Vec3();

    Neighbours(WorldState state, BroadPhase broadPhase) {
        this.broadPhase = broadPhase;
        volumes = new FatVolumes(state);
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        Arrays.setAll(poses, i -> new Transform());
        Arrays.setAll(locals, i -> new Vec3());
        Arrays.setAll(pieces, i -> new LoadedPiece());
        nearby.reserve(8 * MOST);
        near.reserve(32 * MOST);
        byPart = new KeySort(colliders::partKey);
        byPart.reserve(MOST);
    }

    boolean mayHaveAny(int owner) {
        int body = colliders.body(owner);
        return bodies.is(body, Bodies.STATIC) || bodies.isCompound(body) || colliders.geometry(owner) instanceof Grid;
    }

    /** Lists those that are within {@code tolerance} of a point of the world at a time of the coming tick. */
    void gather(Sweep owner, int visitor, Vec3 point, double time, double tolerance) {
        count = 0;
        int body = colliders.body(owner.collider());
        near.resize(0);
        bounds.setAround(point, tolerance, tolerance, tolerance);
        if (bodies.is(body, Bodies.STATIC)) {
            volumes.listColliders(broadPhase.staticTree, bounds, near);
        } else if (bodies.isCompound(body)) {
            volumes.listParts(bodies.getInt(body, Bodies.COMPOUND), owner.bodyPoseAt(time), bounds, near);
        } else {
            near.add(owner.collider());
        }
        // The trees' order depends on distant bodies.
        byPart.sort(near);
        for (int i = 0; i < near.size(); i++) {
            int other = near.get(i);
            boolean joined = bodies.is(body, Bodies.ONE_WAY) || !bodies.is(colliders.body(other), Bodies.ONE_WAY);
            if (other == owner.collider()
                    ? colliders.geometry(other) instanceof Grid
                    : joined && !colliders.isSensor(other) && contacts.pairs.contains(other, visitor)) {
                consider(other, owner, point, time, tolerance);
            }
        }
    }

    /** How far any neighbour reaches past the point along a unit vector, or 0 if none does. */
    double rise(Vec3 direction) {
        double highest = 0;
        for (int i = 0; i < count; i++) {
            vector.set(direction).rotateBack(poses[i].rotation);
            highest = Scalars.max(highest, shapes[i].extent(vector) - vector.dot(locals[i]));
        }
        return highest;
    }

    /** Writes the normal of the face that is most nearly square to a line, among those that the point is on. False if all run along it. */
    boolean findFaceAcross(Vec3 line, double tolerance, Vec3 out) {
        double steepest = Tolerances.SEAM_CROSSING_SINE;
        for (int i = 0; i < count; i++) {
            local.set(line).rotateBack(poses[i].rotation);
            for (int face = 0; face < shapes[i].faceCount(); face++) {
                double sine = Math.abs(shapes[i].normal(face, vector).dot(local));
                if (sine > steepest && shapes[i].extent(vector) - vector.dot(locals[i]) < tolerance) {
                    steepest = sine;
                    out.set(vector).rotate(poses[i].rotation);
                }
            }
        }
        return steepest > Tolerances.SEAM_CROSSING_SINE;
    }

    private void consider(int collider, Sweep owner, Vec3 point, double time, double tolerance) {
        int body = colliders.body(collider);
        Transform ofBody =
                body == colliders.body(owner.collider()) ? owner.bodyPoseAt(time) : bodies.pose(body, piecePose);
        colliders.poseAt(collider, ofBody, pose).rotation.normalize();
        if (!(colliders.geometry(collider) instanceof Composite composite)) {
            keepIfWithin((Convex) colliders.geometry(collider), pose, point, tolerance);
            return;
        }
        nearby.clear();
        local.set(point).transformBack(pose);
        composite.overlapping(bounds.setAround(local, tolerance, tolerance, tolerance), nearby);
        for (int i = 0; i < nearby.size() && count < MOST; i++) {
            LoadedPiece piece = composite.load(nearby.get(i), pieces[count]);
            if (collider != owner.collider() || !owner.pieceHolds(piece.pose.position)) {
                keepIfWithin(
                        piece.shape, piece.displaced ? piecePose.setProduct(pose, piece.pose) : pose, point, tolerance);
            }
        }
    }

    private void keepIfWithin(Convex shape, Transform frame, Vec3 point, double tolerance) {
        local.set(point).transformBack(frame);
        // Without a flat face, a shape cannot continue its neighbour's surface.
        if (count < MOST && shape.faceCount() > 0 && distanceTo(shape, local) <= tolerance) {
            shapes[count] = shape;
            poses[count].set(frame);
            locals[count++].set(local);
        }
    }

    /** About how far a point in a shape's frame is outside it; zero or less if it is inside. */
    double distanceTo(Convex shape, Vec3 point) {
        local.set(point);
        return switch (shape.kind) {
            case POLYTOPE, BOX -> heightOverFaces((Polytope) shape);
            case CYLINDER -> ((Cylinder) shape).distance(local, vector);
            case SPHERE, CAPSULE, GENERAL -> {
                pointPose.position.set(local);
                yield gjk.between(shape, POINT, pointPose);
            }
        };
    }

    private double heightOverFaces(Polytope polytope) {
        double highest = Double.NEGATIVE_INFINITY;
        for (int face = 0; face < polytope.topology.faceCount; face++) {
            highest = Scalars.max(highest, polytope.height(face, local));
        }
        for (int edge = 0; edge < 3 && polytope instanceof Triangle triangle; edge++) {
            double offset = triangle.sidePlane(edge, vector);
            highest = Scalars.max(highest, vector.dot(local) - offset);
        }
        return highest - polytope.rounding;
    }
}
