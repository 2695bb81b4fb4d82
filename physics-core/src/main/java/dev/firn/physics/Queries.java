package dev.firn.physics;

import dev.firn.physics.engine.Engine;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.query.CastSearch;
import dev.firn.physics.query.CollideAndSlide;
import dev.firn.physics.query.ContactReader;
import dev.firn.physics.query.NearSearch;
import dev.firn.physics.query.QueryHits;
import dev.firn.physics.query.RaySearch;
import dev.firn.physics.query.Search;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Cuboid;
import dev.firn.physics.support.Require;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Ray casts, shape casts, overlaps and closest points. A query never changes the world. Make one for each thread and
 * keep it: any number may run at once, while nothing steps or edits the world. Results are the same on every machine,
 * and a query allocates only to grow a list.
 *
 * <p>A direction may have any length but zero. A greatest distance is in metres, and may be infinite. The query's own
 * shape must be convex, but it can hit any shape. A bad argument throws {@link IllegalArgumentException} and leaves the
 * result as it was. A query during a tick throws {@link IllegalStateException}.
 *
 * <pre>{@code
 * Queries queries = new Queries(world);
 * Hit hit = new Hit();
 * if (queries.castRay(eye, direction, 100, QueryFilter.SOLIDS.ignoring(player), hit)) {
 *     System.out.println(hit.body() + " is " + hit.distance() + " m away");
 * }
 * }</pre>
 */
public final class Queries {
    /** The range of a box's half sides, which is that of any shape. */
    private static final double THINNEST_BOX = 1e-6;

    private static final double LARGEST_BOX = 1e6;

    private final World world;
    private final Engine engine;
    private final RaySearch rays;
    private final CastSearch casts;
    private final NearSearch near;
    private final ContactReader contacts;
    private final CollideAndSlide collideAndSlide;
    private final QueryHits closest = new QueryHits(QueryHits.Keep.CLOSEST);
    private final QueryHits any = new QueryHits(QueryHits.Keep.ANY);
    private final Cuboid box = new Cuboid();
    private final Transform pose = new Transform();
    private final Vec3 vector = new Vec3();
    private final Vector3d first = new Vector3d();
    private final Vector3d second = new Vector3d();
    private final Quaternionf turn = new Quaternionf();

    /** Queries of this world, for one thread. */
    public Queries(World world) {
        this.world = world;
        engine = world.engine;
        rays = new RaySearch(engine.state, engine.broadPhase);
        casts = new CastSearch(engine.state, engine.broadPhase);
        near = new NearSearch(engine.state, engine.broadPhase);
        contacts = new ContactReader(engine.state);
        collideAndSlide = new CollideAndSlide(engine.state, engine.broadPhase, rays);
    }

    /**
     * Finds what a ray meets first, and returns whether there is anything. It meets triangles from either side. A convex part
     * that it starts in is met at once, with the normal against the ray.
     */
    public boolean castRay(Vector3dc origin, Vector3dc direction, double maxDistance, QueryFilter filter, Hit out) {
        Require.notNull("origin", origin);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        ray(origin, direction, maxDistance, filter, closest);
        return takeClosest(out);
    }

    /** See {@link #castRay(Vector3dc, Vector3dc, double, QueryFilter, Hit)}. */
    public boolean castRay(Vec3 origin, Vec3 direction, double maxDistance, QueryFilter filter, Hit out) {
        Require.notNull("origin", origin);
        Require.notNull("direction", direction);
        return castRay(origin.x, origin.y, origin.z, direction.x, direction.y, direction.z, maxDistance, filter, out);
    }

    /** See {@link #castRay(Vector3dc, Vector3dc, double, QueryFilter, Hit)}. */
    public boolean castRay(
            double x,
            double y,
            double z,
            double dx,
            double dy,
            double dz,
            double maxDistance,
            QueryFilter filter,
            Hit out) {
        Require.notNull("filter", filter);
        ray(x, y, z, dx, dy, dz, maxDistance, filter, closest);
        return takeClosest(out);
    }

    /** Whether a ray meets anything. It stops at the first thing that it finds, so it suits lines of sight. */
    public boolean castRayAny(Vector3dc origin, Vector3dc direction, double maxDistance, QueryFilter filter) {
        Require.notNull("origin", origin);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        return ray(origin, direction, maxDistance, filter, any) > 0;
    }

    /** See {@link #castRayAny(Vector3dc, Vector3dc, double, QueryFilter)}. */
    public boolean castRayAny(Vec3 origin, Vec3 direction, double maxDistance, QueryFilter filter) {
        Require.notNull("origin", origin);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        return castRayAny(Joml.write(origin, first), Joml.write(direction, second), maxDistance, filter);
    }

    /** Lists where a ray enters each convex part or cell and crosses each triangle, nearest first, and returns how many. */
    public int castRayAll(Vector3dc origin, Vector3dc direction, double maxDistance, QueryFilter filter, Hits out) {
        Require.notNull("origin", origin);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        return ray(origin, direction, maxDistance, filter, out.hits);
    }

    /** See {@link #castRayAll(Vector3dc, Vector3dc, double, QueryFilter, Hits)}. */
    public int castRayAll(Vec3 origin, Vec3 direction, double maxDistance, QueryFilter filter, Hits out) {
        Require.notNull("origin", origin);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        return castRayAll(Joml.write(origin, first), Joml.write(direction, second), maxDistance, filter, out);
    }

    /**
     * Finds what a shape hits first as it moves without turning, and returns whether it hits anything. A part that it
     * already overlaps is hit at distance 0, with the direction of least penetration as the normal. A part that it only
     * touches is hit only if it moves into it.
     */
    public boolean castShape(
            Shape shape,
            Vector3dc position,
            Quaternionfc rotation,
            Vector3dc direction,
            double maxDistance,
            QueryFilter filter,
            Hit out) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        cast(shape, position, rotation, direction, maxDistance, filter, closest);
        return takeClosest(out);
    }

    /** See {@link #castShape(Shape, Vector3dc, Quaternionfc, Vector3dc, double, QueryFilter, Hit)}. */
    public boolean castShape(
            Shape shape,
            Vec3 position,
            Quat rotation,
            Vec3 direction,
            double maxDistance,
            QueryFilter filter,
            Hit out) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        return castShape(
                shape,
                Joml.write(position, first),
                Joml.write(rotation, turn),
                Joml.write(direction, second),
                maxDistance,
                filter,
                out);
    }

    /** Whether a moving shape meets anything. */
    public boolean castShapeAny(
            Shape shape,
            Vector3dc position,
            Quaternionfc rotation,
            Vector3dc direction,
            double maxDistance,
            QueryFilter filter) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        return cast(shape, position, rotation, direction, maxDistance, filter, any) > 0;
    }

    /** See {@link #castShapeAny(Shape, Vector3dc, Quaternionfc, Vector3dc, double, QueryFilter)}. */
    public boolean castShapeAny(
            Shape shape, Vec3 position, Quat rotation, Vec3 direction, double maxDistance, QueryFilter filter) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        return castShapeAny(
                shape,
                Joml.write(position, first),
                Joml.write(rotation, turn),
                Joml.write(direction, second),
                maxDistance,
                filter);
    }

    /** Lists where a moving shape first meets each part, nearest first, and returns how many. */
    public int castShapeAll(
            Shape shape,
            Vector3dc position,
            Quaternionfc rotation,
            Vector3dc direction,
            double maxDistance,
            QueryFilter filter,
            Hits out) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        return cast(shape, position, rotation, direction, maxDistance, filter, out.hits);
    }

    /** See {@link #castShapeAll(Shape, Vector3dc, Quaternionfc, Vector3dc, double, QueryFilter, Hits)}. */
    public int castShapeAll(
            Shape shape,
            Vec3 position,
            Quat rotation,
            Vec3 direction,
            double maxDistance,
            QueryFilter filter,
            Hits out) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("direction", direction);
        Require.notNull("filter", filter);
        return castShapeAll(
                shape,
                Joml.write(position, first),
                Joml.write(rotation, turn),
                Joml.write(direction, second),
                maxDistance,
                filter,
                out);
    }

    /** Lists the parts that a shape overlaps, deepest first, and returns how many. A surface gives its deepest triangle. */
    public int overlapShape(Shape shape, Vector3dc position, Quaternionfc rotation, QueryFilter filter, Hits out) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("filter", filter);
        return near(convex(shape), place(position, rotation), 0, filter, out.hits);
    }

    /** See {@link #overlapShape(Shape, Vector3dc, Quaternionfc, QueryFilter, Hits)}. */
    public int overlapShape(Shape shape, Vec3 position, Quat rotation, QueryFilter filter, Hits out) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("filter", filter);
        return overlapShape(shape, Joml.write(position, first), Joml.write(rotation, turn), filter, out);
    }

    /** Whether a shape overlaps anything. */
    public boolean overlapShapeAny(Shape shape, Vector3dc position, Quaternionfc rotation, QueryFilter filter) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("filter", filter);
        return near(convex(shape), place(position, rotation), 0, filter, any) > 0;
    }

    /** See {@link #overlapShapeAny(Shape, Vector3dc, Quaternionfc, QueryFilter)}. */
    public boolean overlapShapeAny(Shape shape, Vec3 position, Quat rotation, QueryFilter filter) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("filter", filter);
        return overlapShapeAny(shape, Joml.write(position, first), Joml.write(rotation, turn), filter);
    }

    /** Like {@link #overlapShape}, for a box along the world's axes with sides of up to 2,000 km. It tests shapes, not bounds. */
    public int overlapBox(Vector3dc min, Vector3dc max, QueryFilter filter, Hits out) {
        Require.notNull("min", min);
        Require.notNull("max", max);
        Require.notNull("filter", filter);
        Require.finite("max", max.x(), max.y(), max.z());
        place("min", min);
        vector.set(max.x(), max.y(), max.z()).sub(pose.position).scale(0.5);
        pose.position.add(vector);
        vector.set(
                halfSide("max.x - min.x", vector.x),
                halfSide("max.y - min.y", vector.y),
                halfSide("max.z - min.z", vector.z));
        return near(box.resize(vector), pose, 0, filter, out.hits);
    }

    /** See {@link #overlapBox(Vector3dc, Vector3dc, QueryFilter, Hits)}. */
    public int overlapBox(Vec3 min, Vec3 max, QueryFilter filter, Hits out) {
        Require.notNull("min", min);
        Require.notNull("max", max);
        Require.notNull("filter", filter);
        return overlapBox(Joml.write(min, first), Joml.write(max, second), filter, out);
    }

    /** Like {@link #overlapShape}, for a ball of any radius. */
    public int overlapSphere(Vector3dc center, double radius, QueryFilter filter, Hits out) {
        Require.notNull("center", center);
        Require.notNull("filter", filter);
        engine.requireReadable();
        near.findInBall(place("center", center), Require.notNegative("radius", radius), filter.selection, out.hits);
        return out.count();
    }

    /** See {@link #overlapSphere(Vector3dc, double, QueryFilter, Hits)}. */
    public int overlapSphere(Vec3 center, double radius, QueryFilter filter, Hits out) {
        Require.notNull("center", center);
        Require.notNull("filter", filter);
        return overlapSphere(Joml.write(center, first), radius, filter, out);
    }

    /** Lists the parts that hold a point, deepest first, and returns how many. A mesh or heightfield has no inside. */
    public int overlapPoint(Vector3dc point, QueryFilter filter, Hits out) {
        Require.notNull("point", point);
        Require.notNull("filter", filter);
        return near(Search.POINT, place("point", point), 0, filter, out.hits);
    }

    /** See {@link #overlapPoint(Vector3dc, QueryFilter, Hits)}. */
    public int overlapPoint(Vec3 point, QueryFilter filter, Hits out) {
        Require.notNull("point", point);
        Require.notNull("filter", filter);
        return overlapPoint(Joml.write(point, first), filter, out);
    }

    /** Finds the part nearest to a point, and returns whether there is one. Inside a part the distance is negative. */
    public boolean closestPoint(Vector3dc point, double maxDistance, QueryFilter filter, Hit out) {
        Require.notNull("point", point);
        Require.notNull("filter", filter);
        near(Search.POINT, place("point", point), reach(maxDistance), filter, closest);
        return takeClosest(out);
    }

    /** See {@link #closestPoint(Vector3dc, double, QueryFilter, Hit)}. */
    public boolean closestPoint(Vec3 point, double maxDistance, QueryFilter filter, Hit out) {
        Require.notNull("point", point);
        Require.notNull("filter", filter);
        return closestPoint(Joml.write(point, first), maxDistance, filter, out);
    }

    /** Finds the part nearest to a shape, or deepest in it, with a point on each, and returns whether there is one. */
    public boolean closestPoints(
            Shape shape, Vector3dc position, Quaternionfc rotation, double maxDistance, QueryFilter filter, Hit out) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("filter", filter);
        near(convex(shape), place(position, rotation), reach(maxDistance), filter, closest);
        return takeClosest(out);
    }

    /** See {@link #closestPoints(Shape, Vector3dc, Quaternionfc, double, QueryFilter, Hit)}. */
    public boolean closestPoints(
            Shape shape, Vec3 position, Quat rotation, double maxDistance, QueryFilter filter, Hit out) {
        Require.notNull("shape", shape);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        Require.notNull("filter", filter);
        return closestPoints(shape, Joml.write(position, first), Joml.write(rotation, turn), maxDistance, filter, out);
    }

    /**
     * Finds the part of {@code other} that is nearest to {@code body}, and returns whether it is within the distance. Sensor
     * parts count only on a body that has no others. Only one of the two may have a mesh or heightfield.
     */
    public boolean closestPoints(Body body, Body other, double maxDistance, Hit out) {
        Require.notNull("body", body);
        Require.notNull("other", other);
        engine.requireReadable();
        if (body.rowIn(world) == other.rowIn(world)) {
            throw new IllegalArgumentException("a pair needs two bodies, but both were " + body);
        }
        near.between(body.id(), other.id(), reach(maxDistance), closest);
        return takeClosest(out);
    }

    /**
     * Lists the points at which the last tick left a body touching others, deepest first, with their impulses, and returns
     * how many. A sleeping body keeps those of its last tick awake. Sensors have no contacts, nor have two bodies of which
     * neither is dynamic.
     */
    public int contacts(Body body, QueryFilter filter, Hits out) {
        Require.notNull("body", body);
        Require.notNull("filter", filter);
        engine.requireReadable();
        contacts.read(body.rowIn(world), filter.selection, out.hits);
        return out.count();
    }

    /**
     * Works out where a capsule ends if it tries to move, sliding along what it meets. It pushes nothing. If you keep a body
     * for the character, have the filter ignore it.
     *
     * @param position of the capsule's centre
     * @param displacement in metres, with this tick's fall
     */
    public void move(Mover mover, Vector3dc position, Vector3dc displacement, QueryFilter filter, Move out) {
        Require.notNull("mover", mover);
        Require.notNull("position", position);
        Require.notNull("displacement", displacement);
        Require.notNull("filter", filter);
        engine.requireReadable();
        Require.finite("displacement", displacement.x(), displacement.y(), displacement.z());
        vector.set(displacement.x(), displacement.y(), displacement.z());
        collideAndSlide.move(
                mover.settings,
                mover.settings.up(),
                place("position", position).position,
                vector,
                filter.selection,
                out.result);
    }

    /** See {@link #move(Mover, Vector3dc, Vector3dc, QueryFilter, Move)}. */
    public void move(Mover mover, Vec3 position, Vec3 displacement, QueryFilter filter, Move out) {
        Require.notNull("mover", mover);
        Require.notNull("position", position);
        Require.notNull("displacement", displacement);
        Require.notNull("filter", filter);
        move(mover, Joml.write(position, first), Joml.write(displacement, second), filter, out);
    }

    /** The same with this up in place of the mover's, for one that changes from tick to tick. It is normalised. */
    public void move(Mover mover, Vec3 up, Vec3 position, Vec3 displacement, QueryFilter filter, Move out) {
        Require.notNull("mover", mover);
        Require.notNull("up", up);
        Require.notNull("position", position);
        Require.notNull("displacement", displacement);
        Require.notNull("filter", filter);
        engine.requireReadable();
        Require.finite("position", position.x, position.y, position.z);
        Require.finite("displacement", displacement.x, displacement.y, displacement.z);
        collideAndSlide.move(
                mover.settings,
                unit("up", up.x, up.y, up.z, vector),
                position,
                displacement,
                filter.selection,
                out.result);
    }

    private int ray(Vector3dc from, Vector3dc way, double maxDistance, QueryFilter filter, QueryHits out) {
        return ray(from.x(), from.y(), from.z(), way.x(), way.y(), way.z(), maxDistance, filter, out);
    }

    private int ray(
            double x,
            double y,
            double z,
            double dx,
            double dy,
            double dz,
            double maxDistance,
            QueryFilter filter,
            QueryHits out) {
        engine.requireReadable();
        Require.finite("origin", x, y, z);
        unit("direction", dx, dy, dz, vector);
        rays.cast(pose.position.set(x, y, z), vector, reach(maxDistance), filter.selection, out);
        return out.count();
    }

    private int cast(
            Shape shape,
            Vector3dc position,
            Quaternionfc rotation,
            Vector3dc way,
            double maxDistance,
            QueryFilter filter,
            QueryHits out) {
        engine.requireReadable();
        unit("direction", way.x(), way.y(), way.z(), vector);
        casts.cast(convex(shape), place(position, rotation), vector, reach(maxDistance), filter.selection, out);
        return out.count();
    }

    private int near(Convex shape, Transform at, double reach, QueryFilter filter, QueryHits out) {
        engine.requireReadable();
        near.find(shape, at, reach, filter.selection, out);
        return out.count();
    }

    private boolean takeClosest(Hit out) {
        if (closest.count() == 0) {
            out.hit.clear();
        } else {
            out.hit.set(closest.get(0));
        }
        return out.exists();
    }

    private Transform place(String name, Vector3dc point) {
        Require.finite(name, point.x(), point.y(), point.z());
        pose.identity().position.set(point.x(), point.y(), point.z());
        return pose;
    }

    private Transform place(Vector3dc position, Quaternionfc rotation) {
        place("position", position);
        Require.rotation("rotation", rotation.x(), rotation.y(), rotation.z(), rotation.w(), pose.rotation);
        return pose;
    }

    private static Convex convex(Shape shape) {
        if (shape.geometry() instanceof Convex convex) {
            return convex;
        }
        throw Require.refusal("the shape that asks", "convex", shape.toString());
    }

    private static double reach(double maxDistance) {
        if (!(maxDistance >= 0)) {
            throw Require.refusal("maxDistance", "zero or more", Double.toString(maxDistance));
        }
        return Math.min(maxDistance, Require.LARGEST);
    }

    private static double halfSide(String name, double half) {
        return Math.max(THINNEST_BOX, 0.5 * Require.within(name, 2 * half, 0, 2 * LARGEST_BOX));
    }

    /** Writes a direction at unit length. */
    static Vec3 unit(String name, double x, double y, double z, Vec3 out) {
        Require.finite(name, x, y, z);
        double largest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        if (largest == 0) {
            throw Require.refusal(name, "other than zero", out.zero().toString());
        }
        // Dividing first keeps the square of a tiny vector from vanishing.
        out.set(x / largest, y / largest, z / largest).normalize();
        return out;
    }
}
