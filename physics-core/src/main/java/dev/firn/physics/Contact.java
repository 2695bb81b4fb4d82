package dev.firn.physics;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.TriangleMaterial;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.ContactDraft;
import dev.firn.physics.support.Require;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.jspecify.annotations.Nullable;

/**
 * Two parts that touch or are about to, as a {@link ContactModifier} sees them. If only one is dynamic, it is B. Vectors are in world axes. A pair with
 * a mesh or a grid has a contact for each direction and material in which they meet.
 */
public final class Contact {
    private final World world;
    private final Colliders colliders;
    private final ContactDraft draft;

    Contact(World world, ContactDraft draft) {
        this.world = world;
        colliders = world.engine.state.colliders;
        this.draft = draft;
    }

    /** The first body. */
    public Body bodyA() {
        return world.handleOf(colliders.body(draft.colliderA));
    }

    /** Its part. */
    public Part partA() {
        return world.partOf(draft.colliderA);
    }

    /** That part's id. */
    public int partIdA() {
        return colliders.getInt(draft.colliderA, Colliders.PART_ID);
    }

    /** The block at the point if part A is a grid, and otherwise {@link Block#NONE}. A contact never has blocks of two kinds. */
    public int blockA() {
        return blockOf(draft.colliderA, draft.pieceA);
    }

    /** Writes the cell at the point if part A is a grid, and returns whether it is. */
    public boolean cellA(Vector3i out) {
        return cellOf(draft.colliderA, draft.pieceA, out);
    }

    /** The material of that block or triangle, or null if it has none of its own. */
    public @Nullable Material materialA() {
        return materialOf(draft.colliderA, draft.pieceA);
    }

    /** The second body. */
    public Body bodyB() {
        return world.handleOf(colliders.body(draft.colliderB));
    }

    /** Its part. */
    public Part partB() {
        return world.partOf(draft.colliderB);
    }

    /** That part's id. */
    public int partIdB() {
        return colliders.getInt(draft.colliderB, Colliders.PART_ID);
    }

    /** The block at the point if part B is a grid, and otherwise {@link Block#NONE}. A contact never has blocks of two kinds. */
    public int blockB() {
        return blockOf(draft.colliderB, draft.pieceB);
    }

    /** Writes the cell at the point if part B is a grid, and returns whether it is. */
    public boolean cellB(Vector3i out) {
        return cellOf(draft.colliderB, draft.pieceB, out);
    }

    /** The material of that block or triangle, or null if it has none of its own. */
    public @Nullable Material materialB() {
        return materialOf(draft.colliderB, draft.pieceB);
    }

    /** The triangle at the point if part A is a mesh or a heightfield, and otherwise −1. */
    public int triangle() {
        return colliders.geometry(draft.colliderA) instanceof Surface ? draft.pieceA : Table.NONE;
    }

    /** Writes the point of B that is nearest to A or deepest in it, and returns {@code out}. */
    public Vector3d point(Vector3d out) {
        return Joml.write(draft.point, out);
    }

    /** See {@link #point(Vector3d)}. */
    public Vec3 point(Vec3 out) {
        return out.set(draft.point);
    }

    /** Writes the normal, from A to B, and returns {@code out}. */
    public Vector3d normal(Vector3d out) {
        return Joml.write(draft.normal, out);
    }

    /** See {@link #normal(Vector3d)}. */
    public Vec3 normal(Vec3 out) {
        return out.set(draft.normal);
    }

    /** The gap along the normal, in metres; negative for a penetration. */
    public double separation() {
        return draft.separation;
    }

    /** How fast the gap is closing, in m/s; 0 if it is not. */
    public double approachSpeed() {
        return draft.approachSpeed;
    }

    /** The coefficient of friction: at first, what the two materials give. */
    public double friction() {
        return draft.friction;
    }

    /** The coefficient of restitution: at first, what the two materials give. */
    public double restitution() {
        return draft.restitution;
    }

    /** Lets the parts pass through each other here, without events. */
    public void drop() {
        draft.dropped = true;
    }

    /** See {@link BodyDef#friction}. */
    public void setFriction(double friction) {
        draft.friction = BodyDef.checkedFriction(friction);
    }

    /** See {@link BodyDef#restitution}. */
    public void setRestitution(double restitution) {
        draft.restitution = BodyDef.checkedRestitution(restitution);
    }

    /** Has A's surface carry B along at this velocity, in m/s, on top of any {@link BodyDef#surfaceVelocity}. Only its part along the surface counts. */
    public void setSurfaceVelocity(double x, double y, double z) {
        Require.finite("surfaceVelocity", x, y, z);
        draft.surfaceVelocity.set(x, y, z);
    }

    /** See {@link #setSurfaceVelocity(double, double, double)}. */
    public void setSurfaceVelocity(Vector3dc velocity) {
        setSurfaceVelocity(velocity.x(), velocity.y(), velocity.z());
    }

    /** See {@link #setSurfaceVelocity(Vector3dc)}. */
    public void setSurfaceVelocity(Vec3 velocity) {
        setSurfaceVelocity(velocity.x, velocity.y, velocity.z);
    }

    /**
     * Caps the impulse along the normal in each tick, in N·s (infinite). What needs more goes on through, that much slower, and its hit event has
     * this impulse. It does not bounce, if bouncing could need more.
     */
    public void setMaxImpulse(double impulse) {
        draft.maxImpulse = Motor.checkedCap("maxImpulse", impulse);
    }

    private int blockOf(int collider, int piece) {
        return colliders.geometry(collider) instanceof Grid grid ? grid.kindOf(piece) - 1 : Block.NONE;
    }

    private boolean cellOf(int collider, int piece, Vector3i out) {
        if (colliders.geometry(collider) instanceof Grid grid) {
            out.set(grid.coordinateOf(piece, 0), grid.coordinateOf(piece, 1), grid.coordinateOf(piece, 2));
            return true;
        }
        return false;
    }

    private @Nullable Material materialOf(int collider, int piece) {
        TriangleMaterial material = colliders.material(collider, piece);
        return material == null ? null : (Material) material.handle();
    }
}
