package dev.firn.physics.field;

import dev.firn.physics.manifold.Gjk;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;

/** Works out the push of an explosion on one collider: in proportion to the area that it turns to the blast. */
public final class Blast extends Facets {
    /** Linear, and angular about the body's centre. */
    public final Vec3 impulse = new Vec3();

    public final Vec3 moment = new Vec3();

    private static final Sphere POINT = new Sphere(1e-6);

    private final Bodies bodies;
    private final Colliders colliders;
    private final Gjk distance = new Gjk();
    private final Transform bodyPose = new Transform();
    private final Transform pose = new Transform();
    private final Transform source = new Transform();
    private final Vec3 direction = new Vec3();
    private final Vec3 vector = new Vec3();
    private double silhouette;

    public Blast(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
    }

    /** Returns false if the collider is out of reach. The push fades evenly to nothing at the radius. */
    public boolean reaches(int collider, Vec3 center, double radius, double impulsePerArea) {
        int body = colliders.body(collider);
        if (!(colliders.geometry(collider) instanceof Convex shape)) {
            return false;
        }
        colliders.poseAt(collider, bodies.pose(body, bodyPose), pose);
        source.position.set(center).transformBack(pose);
        double gap = Scalars.max(0, distance.between(shape, POINT, source));
        if (gap >= radius || shape.center(direction).sub(source.position).normalize() == 0) {
            return false;
        }
        impulse.setScaled(direction, areaFacing(shape) * impulsePerArea * (1 - gap / radius))
                .rotate(pose.rotation);
        shape.center(moment)
                .transform(pose)
                .sub(bodies.getPoint(body, Bodies.CENTER, vector))
                .setCross(moment, impulse);
        return true;
    }

    private double areaFacing(Convex shape) {
        if (shape instanceof Axial axial) {
            double along = Math.abs(direction.y);
            double ends = Math.PI * axial.radius * axial.radius * (shape.rounding > 0 ? 1 : along);
            return ends + 4 * axial.radius * axial.halfHeight * Math.sqrt(Scalars.max(0, 1 - along * along));
        }
        silhouette = 0;
        visitAll(shape);
        // Rounding widens the outline as it would a disc of the same area.
        double width = Math.sqrt(silhouette) + Math.sqrt(Math.PI) * shape.rounding;
        return width * width;
    }

    @Override
    void visit(Vec3 a, Vec3 b, Vec3 c) {
        silhouette += Math.abs(vector.setCross(b.sub(a), c.sub(a)).dot(direction)) / 4;
    }
}
