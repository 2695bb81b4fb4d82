package dev.firn.physics.field;

import dev.firn.physics.manifold.Gjk;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Silhouette;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;

/**
 * An explosion's impulse on one collider: J = projected area × impulse per area × (1 − distance / radius), at its
 * centroid.
 */
public final class Blast {
    /** The linear impulse, and the angular impulse about the body's centre of mass. */
    public final Vec3 impulse = new Vec3();

    public final Vec3 moment = new Vec3();

    private static final Sphere POINT = new Sphere(1e-6);

    private final Bodies bodies;
    private final Colliders colliders;
    private final Gjk gjk = new Gjk();
    private final Transform bodyPose = new Transform();
    private final Transform pose = new Transform();
    private final Transform source = new Transform();
    private final Vec3 direction = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Silhouette silhouette = new Silhouette();

    public Blast(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
    }

    /** Computes the impulse, or returns false if the collider is beyond the radius. */
    public boolean reaches(int collider, Vec3 center, double radius, double impulsePerArea) {
        int body = colliders.body(collider);
        Convex shape = (Convex) colliders.geometry(collider);
        colliders.poseAt(collider, bodies.pose(body, bodyPose), pose);
        source.position.set(center).transformBack(pose);
        double gap = Scalars.max(0, gjk.between(shape, POINT, source));
        if (gap >= radius || shape.center(direction).sub(source.position).normalize() == 0) {
            return false;
        }
        impulse.setScaled(direction, shape.projectedArea(direction, silhouette) * impulsePerArea * (1 - gap / radius))
                .rotate(pose.rotation);
        shape.center(moment)
                .transform(pose)
                .sub(bodies.getPoint(body, Bodies.CENTER, vector))
                .setCross(moment, impulse);
        return true;
    }
}
