package dev.firn.physics;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.query.QueryHit;
import dev.firn.physics.snapshot.Table;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.jspecify.annotations.Nullable;

/**
 * A reusable record of one thing that a query found. Vectors are in world axes. It is a copy, so it stays as it is when
 * the world changes. While it holds nothing, everything but {@link #exists} throws {@link IllegalStateException}.
 */
public final class Hit {
    final QueryHit hit;

    /** One that holds nothing yet. */
    public Hit() {
        this(new QueryHit());
    }

    Hit(QueryHit hit) {
        this.hit = hit;
    }

    /** Whether the last query found anything. */
    public boolean exists() {
        return hit.handle != null;
    }

    /** The body that was found. */
    public Body body() {
        return (Body) Objects.requireNonNull(found().handle);
    }

    /** The part that was found. */
    public Part part() {
        return (Part) Objects.requireNonNull(found().partHandle);
    }

    /** That part's {@linkplain Body#part id}. */
    public int partIndex() {
        return found().part;
    }

    /** The id of the asking body's part, for a contact or the closest points of two bodies; otherwise −1. */
    public int ownPartIndex() {
        return found().ownPart;
    }

    /** The triangle of a mesh or heightfield; −1 for other shapes, and for a contact. */
    public int triangle() {
        return found().triangle;
    }

    /** The block of a grid; {@link Block#NONE} for other shapes. */
    public int block() {
        return found().kind - 1;
    }

    /** Writes the cell of a grid, and returns whether a grid was found. */
    public boolean cell(Vector3i out) {
        if (block() != Block.NONE) {
            out.set(hit.cell[0], hit.cell[1], hit.cell[2]);
        }
        return block() != Block.NONE;
    }

    /** Writes the step from that cell to the one beyond the face that was met, such as (0, 1, 0), and returns whether a grid was found. */
    public boolean face(Vector3i out) {
        if (block() != Block.NONE) {
            int axis = hit.face / 2;
            int step = hit.face % 2 == 0 ? 1 : -1;
            out.set(axis == 0 ? step : 0, axis == 1 ? step : 0, axis == 2 ? step : 0);
        }
        return block() != Block.NONE;
    }

    /** The material of the triangle or the block, or null if there is neither or it is made of what its part is. */
    public @Nullable Material material() {
        if (block() != Block.NONE) {
            return part().shape().materialOfPiece(hit.kind);
        }
        return triangle() == Table.NONE ? null : part().shape().material(triangle());
    }

    /** In metres: how far a ray or cast went, and for other queries the {@link #separation}. Lists are sorted by it. */
    public double distance() {
        return found().distance;
    }

    /** The gap in metres between what was found and what asked, along the normal; negative for a penetration. */
    public double separation() {
        return found().separation;
    }

    /** Whether the ray or shape overlapped the part where it began. A ray or cast then has the distance 0. */
    public boolean startedInside() {
        return found().startedInside;
    }

    /** Writes the point on what was found, and returns {@code out}. */
    public Vector3d point(Vector3d out) {
        return Joml.write(found().point, out);
    }

    /** See {@link #point(Vector3d)}. */
    public Vec3 point(Vec3 out) {
        return out.set(found().point);
    }

    /** Writes the matching point on what asked, which is the separation away along the normal, and returns {@code out}. */
    public Vector3d ownPoint(Vector3d out) {
        QueryHit hit = found();
        return out.set(
                hit.point.x + hit.separation * hit.normal.x,
                hit.point.y + hit.separation * hit.normal.y,
                hit.point.z + hit.separation * hit.normal.z);
    }

    /** Writes the unit vector from what was found toward what asked, and returns {@code out}. */
    public Vector3f normal(Vector3f out) {
        QueryHit hit = found();
        return out.set(hit.normal.x, hit.normal.y, hit.normal.z);
    }

    /** See {@link #normal(Vector3f)}. */
    public Vector3d normal(Vector3d out) {
        return Joml.write(found().normal, out);
    }

    /** See {@link #normal(Vector3d)}. */
    public Vec3 normal(Vec3 out) {
        return out.set(found().normal);
    }

    /** What a contact point gave the asking body along the normal over the last tick, in N·s; 0 for other queries. */
    public float impulse() {
        return (float) found().impulse;
    }

    /**
     * Writes what friction at a contact point gave the asking body, in N·s, and returns {@code out}. It is the force at the
     * end of the last tick times the tick's length: zero after a bounce, and for other queries.
     */
    public Vector3f frictionImpulse(Vector3f out) {
        QueryHit hit = found();
        return out.set(hit.frictionImpulse.x, hit.frictionImpulse.y, hit.frictionImpulse.z);
    }

    /** Makes this a copy of another, to keep one from a list that will be filled again. */
    public void set(Hit other) {
        hit.set(other.hit);
    }

    @Override
    public String toString() {
        return exists()
                ? body() + " at " + hit.point + ", normal " + hit.normal + ", distance " + hit.distance
                : "no hit";
    }

    private QueryHit found() {
        if (!exists()) {
            throw new IllegalStateException("the query found nothing; check its result, or exists()");
        }
        return hit;
    }
}
