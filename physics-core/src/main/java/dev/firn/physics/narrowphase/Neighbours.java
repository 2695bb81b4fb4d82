package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Gjk;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.shape.LoadedPiece;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.sweep.Sweep;
import java.util.Arrays;

/**
 * The shapes that touch a collider at one point: other parts of its body and, if it is static, other static bodies.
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
    private final Sweep sweep;
    private final PairMargins margins;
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

    Neighbours(WorldState state, PairMargins margins) {
        this.margins = margins;
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        sweep = new Sweep(state);
        Arrays.setAll(poses, i -> new Transform());
        Arrays.setAll(locals, i -> new Vec3());
        Arrays.setAll(pieces, i -> new LoadedPiece());
        nearby.reserve(8 * MOST);
    }

    boolean mayHaveAny(int owner) {
        int body = colliders.body(owner);
        return bodies.is(body, Bodies.STATIC) || colliders.next(colliders.firstOf(body)) != Table.NONE;
    }

    /** Lists those that are within {@code tolerance} of a point of the world at a time of the coming tick. */
    void gather(int owner, int visitor, Vec3 point, double time, double tolerance) {
        count = 0;
        int body = colliders.body(owner);
        if (bodies.is(colliders.body(visitor), Bodies.DYNAMIC)) {
            boolean fixed = bodies.is(body, Bodies.STATIC);
            boolean oneWay = bodies.is(body, Bodies.ONE_WAY);
            for (int edge = contacts.firstEdge(visitor); edge != Table.NONE; edge = contacts.nextEdge(edge)) {
                int other = contacts.otherBody(edge);
                boolean joined = other == body
                        || (fixed && bodies.is(other, Bodies.STATIC) && (oneWay || !bodies.is(other, Bodies.ONE_WAY)));
                if (joined && !contacts.is(Contacts.contactOf(edge), Contacts.SENSOR | Contacts.FOLLOWER)) {
                    consider(contacts.otherCollider(edge), owner, point, time, tolerance);
                }
            }
            return;
        }
        // A floor has too many contacts to go through.
        for (int part = colliders.firstOf(body); part != Table.NONE; part = colliders.next(part)) {
            if (!colliders.isSensor(part) && colliders.masksAdmit(part, visitor)) {
                consider(part, owner, point, time, tolerance);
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

    private void consider(int collider, int owner, Vec3 point, double time, double tolerance) {
        if (collider == owner || !colliders.overlaps(collider, bounds.setAround(point, 0, 0, 0))) {
            return;
        }
        sweep.ahead(colliders.body(collider), margins.seconds)
                .leadBy(margins.lead)
                .of(collider)
                .poseAt(time, pose);
        pose.rotation.normalize();
        if (!(sweep.geometry() instanceof Composite composite)) {
            keepIfWithin((Convex) sweep.geometry(), pose, point, tolerance);
            return;
        }
        nearby.clear();
        local.set(point).transformBack(pose);
        composite.overlapping(bounds.setAround(local, tolerance, tolerance, tolerance), nearby);
        for (int i = 0; i < nearby.size() && count < MOST; i++) {
            LoadedPiece piece = composite.load(nearby.get(i), pieces[count]);
            keepIfWithin(
                    piece.shape, piece.displaced ? piecePose.setProduct(pose, piece.pose) : pose, point, tolerance);
        }
    }

    private void keepIfWithin(Convex shape, Transform frame, Vec3 point, double tolerance) {
        local.set(point).transformBack(frame);
        // Without a flat face, a shape cannot continue its neighbour's surface.
        if (count < MOST && shape.faceCount() > 0 && distanceTo(shape) <= tolerance) {
            shapes[count] = shape;
            poses[count].set(frame);
            locals[count++].set(local);
        }
    }

    /** About how far the point is outside a shape; zero or less if it is inside. */
    private double distanceTo(Convex shape) {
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
