package dev.firn.physics.query;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import org.jspecify.annotations.Nullable;

/** A reusable record of one thing that a query found. */
public final class QueryHit {
    /** On the collider that was hit. */
    public final Vec3 point = new Vec3();

    /** From that collider toward the query's shape. */
    public final Vec3 normal = new Vec3();

    /** Along the normal, from the point to the query's shape; negative for penetration. */
    public double separation;

    /** What hits are sorted by. */
    public double distance;

    public boolean startedInside;
    public int part;
    public int triangle;

    /** For a grid: the cell's kind of block, or else 0; its coordinates; and the face, numbered as a box's. */
    public int kind;

    public final int[] cell = new int[3];
    public int face;

    /** The public objects for the body and the part; null while this holds nothing. */
    public @Nullable Object handle;

    public @Nullable Object partHandle;

    /** The public object that shows this record. */
    public @Nullable Object view;

    /** The part of the body that asked, if one did. */
    public int ownPart;

    public double impulse;
    public final Vec3 frictionImpulse = new Vec3();

    /** Rows of the tables, which are good until the world changes. The piece is that of a composite, or {@code NONE}. */
    public int body;

    public int collider;
    public int piece;

    /** Records which collider was hit, and clears the fields that only some queries fill in. */
    void identify(WorldState state, int collider) {
        body = state.colliders.body(collider);
        this.collider = collider;
        piece = Table.NONE;
        part = state.colliders.getInt(collider, Colliders.PART_ID);
        handle = state.bodies.getRef(body, Bodies.HANDLE);
        partHandle = state.colliders.getRef(collider, Colliders.PART);
        triangle = Table.NONE;
        kind = 0;
        ownPart = Table.NONE;
        startedInside = false;
        impulse = 0;
        frictionImpulse.zero();
    }

    /** Records the piece of a composite. The normal is in its frame. */
    void notePiece(Geometry geometry, int piece, Vec3 outward) {
        this.piece = piece;
        if (geometry instanceof Grid grid) {
            kind = grid.kindOf(piece);
            for (int axis = 0; axis < cell.length; axis++) {
                cell[axis] = grid.coordinateOf(piece, axis);
            }
            face = Box.faceToward(outward);
        } else {
            triangle = piece;
        }
    }

    public void clear() {
        handle = null;
        partHandle = null;
    }

    public void set(QueryHit other) {
        point.set(other.point);
        normal.set(other.normal);
        separation = other.separation;
        distance = other.distance;
        startedInside = other.startedInside;
        body = other.body;
        collider = other.collider;
        piece = other.piece;
        part = other.part;
        triangle = other.triangle;
        kind = other.kind;
        System.arraycopy(other.cell, 0, cell, 0, cell.length);
        face = other.face;
        partHandle = other.partHandle;
        handle = other.handle;
        ownPart = other.ownPart;
        impulse = other.impulse;
        frictionImpulse.set(other.frictionImpulse);
    }

    /** Takes the point and the normal from the pose's frame to the world. */
    void transform(Transform pose) {
        point.transform(pose);
        normal.rotate(pose.rotation);
    }

    /** Moves the point to the query's shape, and reverses the normal. */
    void swapSides() {
        point.addScaled(normal, separation);
        normal.negate();
    }

    boolean isOnPartOf(QueryHit other) {
        return body == other.body && part == other.part;
    }

    /** An order that does not depend on the shape of any tree. */
    boolean precedes(QueryHit other) {
        if (distance != other.distance) {
            return distance < other.distance;
        }
        if (!isOnPartOf(other)) {
            return body != other.body ? body < other.body : part < other.part;
        }
        if (separation != other.separation) {
            return separation < other.separation;
        }
        int axis = cell[0] != other.cell[0] ? 0 : cell[1] != other.cell[1] ? 1 : 2;
        return kind != 0 ? cell[axis] < other.cell[axis] : triangle < other.triangle;
    }
}
