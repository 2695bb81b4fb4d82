package dev.firn.physics.field;

import dev.firn.physics.manifold.Gjk;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.LoadedPiece;
import dev.firn.physics.shape.Silhouette;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;

/**
 * An explosion's impulse on one body. Each convex part gets J = projected area × impulse per area × (1 − distance / radius), at its
 * centroid. A grid gets the same on each open face that is turned to the blast.
 */
public final class Blast {
    /** The linear impulse, and the angular impulse about the body's centre of mass. */
    public final Vec3 impulse = new Vec3();

    public final Vec3 moment = new Vec3();
    public boolean reached;

    private static final Sphere POINT = new Sphere(1e-6);

    private final Bodies bodies;
    private final Colliders colliders;
    private final Gjk gjk = new Gjk();
    private final Transform bodyPose = new Transform();
    private final Transform pose = new Transform();
    private final Transform source = new Transform();
    private final Vec3 center = new Vec3();
    private final Vec3 direction = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Silhouette silhouette = new Silhouette();
    private final IntList pieces = new IntList("piece in a blast");
    private final LoadedPiece piece = new LoadedPiece();
    private final Aabb bounds = new Aabb();
    private double radius;
    private double impulsePerArea;

    public Blast(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
    }

    /** Before each body. */
    public void begin(Vec3 at, double reach, double strength) {
        center.set(at);
        radius = reach;
        impulsePerArea = strength;
        impulse.zero();
        moment.zero();
        reached = false;
    }

    public void add(int collider) {
        int body = colliders.body(collider);
        colliders.poseAt(collider, bodies.pose(body, bodyPose), pose);
        source.position.set(center).transformBack(pose);
        if (colliders.geometry(collider) instanceof Grid grid) {
            addFaces(body, grid);
            return;
        }
        Convex shape = (Convex) colliders.geometry(collider);
        double gap = Scalars.max(0, gjk.between(shape, POINT, source));
        if (gap < radius
                && direction.setDifference(shape.center(point), source.position).normalize() > 0) {
            push(body, shape.projectedArea(direction, silhouette), gap);
        }
    }

    private void addFaces(int body, Grid grid) {
        pieces.resize(0);
        grid.overlapping(bounds.setAround(source.position, radius, radius, radius), pieces);
        for (int i = 0; i < pieces.size(); i++) {
            Box box = (Box) grid.load(pieces.get(i), piece).shape;
            for (int face = 0; face < box.faceCount(); face++) {
                double half = box.planes[4 * face + 3];
                point.set(piece.pose.position).addScaled(box.normal(face, vector), half);
                double gap = direction.setDifference(point, source.position).normalize();
                double facing = -direction.dot(vector);
                if (gap < radius && facing > 0 && !grid.isCovered(pieces.get(i), face)) {
                    push(body, facing * 4 * box.halfX * box.halfY * box.halfZ / half, gap);
                }
            }
        }
    }

    /** Along {@link #direction} at {@link #point}, which are in the collider's frame. */
    private void push(int body, double area, double gap) {
        direction.scale(area * impulsePerArea * (1 - gap / radius)).rotate(pose.rotation);
        impulse.add(direction);
        moment.addCross(point.transform(pose).sub(bodies.getPoint(body, Bodies.CENTER, vector)), direction);
        reached = true;
    }
}
