package dev.firn.physics.vehicle;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.broadphase.PairRules;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.query.CastSearch;
import dev.firn.physics.query.QueryHit;
import dev.firn.physics.query.QueryHits;
import dev.firn.physics.query.RaySearch;
import dev.firn.physics.query.Selection;
import dev.firn.physics.query.SurfaceRays;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.shape.NearbyTriangles;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.shape.TriangleMaterial;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;
import java.util.List;

/** Casts a wheel down from its top, and writes the plane that it will roll on through the tick. One for each worker. */
final class WheelCaster {
    private static final Selection SOLIDS = new Selection(-1, Bodies.ANY_TYPE, false, List.of(), null);

    private final Bodies bodies;
    private final Colliders colliders;
    private final Wheels wheels;
    private final PairRules rules;
    private final double tickSeconds;
    private final RaySearch rays;
    private final CastSearch shapes;
    private final QueryHits hits = new QueryHits(QueryHits.Keep.CLOSEST);

    /** A mesh or a heightfield under the chassis has rays of its own, and the others then pass it by. */
    private final SurfaceRays surface = new SurfaceRays();

    private boolean hasSurface;

    /** What the last cast found. */
    private QueryHit hit = surface.hit;

    /** A ray from a wheel's top stays in focus for this far. */
    private double depth;

    private boolean startsAtTop;

    /** The shapes that it has cast, by {@link #keyOf}. A world has few sizes of wheel. */
    private long[] keys = {};

    private Convex[] castShapes = {};

    private int chassis;

    /** The last ground under this chassis, its stamp and its axes. */
    private int stamped;

    private int stamp;
    private final Mat3 groundAxes = new Mat3();

    private final Mat3 chassisAxes = new Mat3();
    private final Vec3 originVelocity = new Vec3();
    private final Vec3 chassisSpin = new Vec3();
    private final Aabb region = new Aabb();
    private final Transform chassisPose = new Transform();
    private final Vec3 down = new Vec3();
    private final Transform start = new Transform();
    private final Vec3 center = new Vec3();
    private final Vec3 travel = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 spin = new Vec3();
    private final Quat rotation = new Quat();

    /** That of the hub at which the last cast's tyre touches. */
    private double drop;

    WheelCaster(WorldState state, BroadPhase broadPhase) {
        bodies = state.bodies;
        colliders = state.colliders;
        wheels = state.vehicles.wheels;
        rules = broadPhase.rules;
        tickSeconds = state.stepSettings.tickSeconds();
        rays = new RaySearch(state, broadPhase);
        shapes = new CastSearch(state, broadPhase);
        rays.restrictTo(this::bears);
        shapes.restrictTo(this::bears);
    }

    void select(int body, int firstWheel) {
        chassis = body;
        bodies.pose(body, chassisPose).rotation.normalize();
        down.set(0, -1, 0).transform(chassisAxes.setRotation(chassisPose.rotation));
        bodies.getVector(body, Bodies.ANGULAR_VELOCITY, chassisSpin);
        velocityAt(body, chassisPose.position, originVelocity);
        stamped = Table.NONE;
        region.clear();
        depth = 0;
        for (int wheel = firstWheel; wheel != Table.NONE; wheel = wheels.next(wheel)) {
            region.include(wheels.getVector(wheel, Wheels.TOP, point));
            depth = Scalars.max(
                    depth, wheels.getFloat(wheel, Wheels.TRAVEL) + 2 * wheels.getFloat(wheel, Wheels.RADIUS));
        }
        region.min.y -= depth;
        rays.focusOn(
                region.transform(chassisPose, groundAxes, point).pad(Tolerances.WHEEL_SECOND_CAST_SHARE * depth),
                SOLIDS);
        hasSurface = rays.handOverSurface(surface, down);
    }

    /** Returns the ground's body, or {@code NONE}. */
    int cast(int wheel, NearbyTriangles nearby) {
        wheels.getVector(wheel, Wheels.TOP, start.position).transform(chassisAxes);
        travel.set(originVelocity).addCross(chassisSpin, start.position);
        start.position.add(chassisPose.position);
        startsAtTop = true;
        int last = wheels.ground(wheel);
        double closing = travel.dot(down)
                - (last == Table.NONE
                        ? 0
                        : velocityAt(last, start.position, point).dot(down));
        double reach = wheels.getFloat(wheel, Wheels.TRAVEL)
                + wheels.getFloat(wheel, Wheels.RADIUS) * Tolerances.WHEEL_SECOND_CAST_SHARE
                + Scalars.max(0, closing) * tickSeconds;
        if (!finds(wheel, reach, nearby)) {
            return Table.NONE;
        }
        int ground = hit.body;
        TriangleMaterial material = colliders.material(hit.collider, hit.piece);
        wheels.setFloat(
                wheel,
                Wheels.GROUND_FRICTION,
                material == null ? colliders.getFloat(hit.collider, Colliders.FRICTION) : material.friction());
        wheels.setFloat(
                wheel,
                Wheels.GROUND_ROLLING,
                material == null ? colliders.getFloat(hit.collider, Colliders.ROLLING) : material.rolling());
        if (ground != stamped) {
            stamped = ground;
            stamp = WheelCasts.stampOf(bodies, ground);
            groundAxes.setRotation(bodies.getRotation(ground, Bodies.ROTATION, rotation));
        }
        wheels.setInt(wheel, Wheels.GROUND_STAMP, stamp);
        point.set(hit.point);
        normal.set(hit.normal);
        if (wheels.getInt(wheel, Wheels.CAST) == Wheels.CYLINDER) {
            centerOnTread();
        }
        vector.setDifference(point, start.position).addScaled(down, -drop).transformBack(chassisAxes);
        wheels.setVector(wheel, Wheels.TREAD, vector);
        travel.sub(velocityAt(ground, point, vector)).scale(tickSeconds);
        followKerb(wheel, reach, nearby);
        wheels.setPoint(
                wheel,
                Wheels.POINT,
                point.sub(bodies.getPoint(ground, Bodies.CENTER, vector)).transformBack(groundAxes));
        wheels.setVector(wheel, Wheels.NORMAL, normal.transformBack(groundAxes));
        return ground;
    }

    /** A cylinder that lies flat touches along a line, of which the cast finds any point. This slides it over the ground to the middle. */
    private void centerOnTread() {
        Vec3 axle = vector.set(0, 1, 0).rotate(start.rotation);
        double offset = center.setDifference(point, start.position).dot(axle);
        axle.addScaled(normal, -axle.dot(normal));
        point.addScaled(axle, -offset / axle.lengthSquared());
    }

    /** The plane at a kerb's edge is steep, and would throw a fast wheel far higher than the kerb. So it is tilted to pass through where the wheel will be. */
    private void followKerb(int wheel, double reach, NearbyTriangles nearby) {
        travel.addScaled(down, -travel.dot(down));
        double rise = Tolerances.WHEEL_SECOND_CAST_SHARE * wheels.getFloat(wheel, Wheels.RADIUS);
        if (-travel.dot(normal) > rise) {
            double before = drop;
            start.position.add(travel);
            startsAtTop = false;
            travel.addScaled(
                    down,
                    (finds(wheel, reach, nearby) ? drop : Scalars.max(before, wheels.getFloat(wheel, Wheels.DROP)))
                            - before);
            double under = travel.dot(normal);
            vector.set(normal)
                    .addScaled(travel, -under / travel.lengthSquared())
                    .normalize();
            if (under < 0 && -vector.dot(down) > Tolerances.WHEEL_MIN_COSINE) {
                normal.set(vector);
            }
        }
    }

    /** A round wheel that finds only a wall falls back on a ray. */
    private boolean finds(int wheel, double reach, NearbyTriangles nearby) {
        double radius = wheels.getFloat(wheel, Wheels.RADIUS);
        if (wheels.getInt(wheel, Wheels.CAST) != Wheels.RAY) {
            start.rotation.setProduct(
                    chassisPose.rotation, rotation.setAxisAngle(0, 1, 0, wheels.getFloat(wheel, Wheels.STEER)));
            start.rotation.setProduct(start.rotation, rotation.set(0, 0, 1, 1).normalize());
            shapes.cast(shapeOf(wheel), start, down, reach, SOLIDS, hits);
            if (hits.count() == 0) {
                return false;
            }
            hit = hits.get(0);
            if (isGround()) {
                drop = hit.distance - hit.separation / hit.normal.dot(down);
                return true;
            }
        }
        boolean found = castRay(reach + radius, radius, nearby);
        drop = found ? hit.distance - radius : 0;
        return found && isGround();
    }

    private boolean castRay(double length, double radius, NearbyTriangles nearby) {
        boolean onSurface = false;
        if (hasSurface) {
            vector.setScaled(travel, Tolerances.RAY_CACHE_TICKS * tickSeconds)
                    .limit(Tolerances.RAY_CACHE_RADII * radius);
            onSurface = surface.cast(start.position, length, nearby, vector);
            hit = surface.hit;
        }
        if (rays.isFocusEmpty() && startsAtTop && length <= depth) {
            return onSurface;
        }
        rays.cast(start.position, down, length, SOLIDS, hits);
        if (hits.count() > 0 && !(onSurface && hit.distance <= hits.get(0).distance)) {
            hit = hits.get(0);
            return true;
        }
        return onSurface;
    }

    private boolean isGround() {
        return -hit.normal.dot(down) > Tolerances.WHEEL_MIN_COSINE;
    }

    /** A wheel meets what the chassis's first part would, and a one-way platform only from its solid side. */
    private boolean bears(int collider) {
        int own = colliders.firstOf(chassis);
        int body = colliders.body(collider);
        return body != chassis
                && own != Table.NONE
                && rules.admits(collider, own)
                && (!bodies.is(body, Bodies.ONE_WAY)
                        || bodies.getVector(body, Bodies.SOLID_SIDE, spin)
                                        .rotate(bodies.getRotation(body, Bodies.ROTATION, rotation))
                                        .dot(down)
                                < 0)
                && rules.userAllows(collider, own);
    }

    private Vec3 velocityAt(int body, Vec3 at, Vec3 out) {
        if (bodies.is(body, Bodies.STATIC)) {
            return out.zero();
        }
        center.setDifference(at, bodies.getPoint(body, Bodies.CENTER, center));
        return bodies.getVector(body, Bodies.VELOCITY, out)
                .addCross(bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spin), center);
    }

    private Convex shapeOf(int wheel) {
        long key = keyOf(wheel);
        int place = Arrays.binarySearch(keys, key);
        if (place < 0) {
            place = ~place;
            keys = Arrays.copyOf(keys, keys.length + 1);
            castShapes = Arrays.copyOf(castShapes, keys.length);
            System.arraycopy(keys, place, keys, place + 1, keys.length - 1 - place);
            System.arraycopy(castShapes, place, castShapes, place + 1, keys.length - 1 - place);
            double radius = wheels.getFloat(wheel, Wheels.RADIUS);
            keys[place] = key;
            castShapes[place] = (int) key == 0
                    ? new Sphere(radius)
                    : new Cylinder(radius, wheels.getFloat(wheel, Wheels.WIDTH) / 2);
        }
        return castShapes[place];
    }

    /** Its radius, and its width if it is a cylinder. */
    private long keyOf(int wheel) {
        int width = wheels.getInt(wheel, Wheels.CAST) == Wheels.CYLINDER
                ? Float.floatToIntBits(wheels.getFloat(wheel, Wheels.WIDTH))
                : 0;
        return (long) Float.floatToIntBits(wheels.getFloat(wheel, Wheels.RADIUS)) << Integer.SIZE | width;
    }
}
