package dev.firn.physics.state;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.GridStore;
import dev.firn.physics.shape.TriangleMaterial;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;
import dev.firn.physics.support.Aabb;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every part of every body: a shape, where it sits, and what it is made of. */
public final class Colliders extends Pool {
    private static final Layout LAYOUT = new Layout("collider");

    public static final int BODY = LAYOUT.ints("body", 1);
    /** What users call it by. A body's list of colliders is in this order. */
    public static final int PART_ID = LAYOUT.ints("place in body", 1);

    public static final int NEXT_OF_BODY = LAYOUT.ints("next of body", 1);
    public static final int PREVIOUS_OF_BODY = LAYOUT.ints("previous of body", 1);
    public static final int FLAGS = LAYOUT.ints("flags", 1);
    public static final int LAYER = LAYOUT.ints("layer", 1);
    public static final int MASK = LAYOUT.ints("mask", 1);
    /** See {@link Mixing}. */
    public static final int MIXING = LAYOUT.ints("combine rules", 1);
    /** Its leaf in its compound's tree; or else in the broad phase, which is {@code NONE} while the body is disabled. */
    public static final int LEAF = LAYOUT.ints("leaf", 1);
    /** Its place among those that must look for new pairs, or {@code NONE}. */
    public static final int MOVED_PLACE = LAYOUT.ints("seeker", 1);
    /** The head of its list of contacts; see {@link Contacts#nextEdge}. */
    public static final int FIRST_EDGE = LAYOUT.ints("first contact", 1);

    /** Its row in the world's store of grids, or {@code NONE}. */
    public static final int GRID = LAYOUT.ints("grid", 1);

    /** While it has contacts, its neighbours among those of its body's colliders that do. */
    static final int NEXT_PAIRED = LAYOUT.ints("next paired", 1);

    static final int PREVIOUS_PAIRED = LAYOUT.ints("previous paired", 1);

    /** Its fat AABB: padded, and swept over the coming tick. A compound's part has none. */
    public static final int BOUNDS = LAYOUT.doubles("bounds", 6);

    public static final int LOCAL_POSITION = LAYOUT.doubles("position", 3);

    public static final int LOCAL_ROTATION = LAYOUT.floats("rotation", 4);
    /** The speculative margin, scaled to the shape. */
    public static final int MARGIN = LAYOUT.floats("margin", 1);
    /** From the body's centre to the shape's, in metres. A compound's part has none, since every edit would change them all. */
    public static final int OFFSET = LAYOUT.floats("offset", 1);

    /** The restitution must be the next column, since the two are read as a pair. */
    public static final int FRICTION = LAYOUT.floats("friction", 1);

    public static final int RESTITUTION = LAYOUT.floats("restitution", 1);
    public static final int ROLLING = LAYOUT.floats("rolling resistance", 1);

    public static final int DENSITY = LAYOUT.floats("density", 1);

    public static final int GEOMETRY = LAYOUT.ref("shape");
    /** The user's description of it. */
    public static final int PART = LAYOUT.ref("part");

    public static final int SENSOR = 1;
    /** Its frame is not the body's. */
    public static final int DISPLACED = 2;

    public static final int IN_COMPOUND = 4;
    /** Its contacts go to the world's modifier. */
    public static final int MODIFIES_CONTACTS = 8;

    private final Bodies bodies;

    Colliders(Bodies bodies) {
        super(LAYOUT);
        this.bodies = bodies;
    }

    /** How many a body has on average, and at least 1. */
    public int perBody() {
        return Math.max(1, liveRows() / Math.max(1, bodies.liveRows()));
    }

    public int firstOf(int body) {
        return bodies.getInt(body, Bodies.FIRST_COLLIDER);
    }

    public int next(int collider) {
        return getInt(collider, NEXT_OF_BODY);
    }

    public int body(int collider) {
        return getInt(collider, BODY);
    }

    public boolean isSensor(int collider) {
        return hasAny(collider, FLAGS, SENSOR);
    }

    /** Sorts by body, and then by part. */
    public long partKey(int collider) {
        return (long) body(collider) << Integer.SIZE | getInt(collider, PART_ID);
    }

    public boolean modifiesContacts(int collider) {
        return hasAny(collider, FLAGS, MODIFIES_CONTACTS);
    }

    public boolean isInCompound(int collider) {
        return hasAny(collider, FLAGS, IN_COMPOUND);
    }

    public Geometry geometry(int collider) {
        return (Geometry) Objects.requireNonNull(getRef(collider, GEOMETRY));
    }

    /** For a collider that came from another world. A grid's cells are already in this one's store. */
    public void bindShape(int collider, Geometry shape, GridStore grids) {
        setRef(
                collider,
                GEOMETRY,
                shape instanceof Grid grid ? new Grid(grids, getInt(collider, GRID), grid.palette) : shape);
    }

    /** The head of the list of a body's colliders that have contacts. */
    public int firstPairedOf(int body) {
        return bodies.getInt(body, Bodies.FIRST_PAIRED_COLLIDER);
    }

    public int nextPaired(int collider) {
        return getInt(collider, NEXT_PAIRED);
    }

    /** That of one of its pieces, which may be {@code NONE}; or null for its own. */
    public @Nullable TriangleMaterial material(int collider, int piece) {
        return piece != NONE && geometry(collider) instanceof Composite composite ? composite.material(piece) : null;
    }

    /** Twice its inner radius; infinite if its body is not dynamic. */
    double movingThickness(int collider) {
        return bodies.isDynamic(body(collider)) ? 2 * geometry(collider).innerRadius() : Double.POSITIVE_INFINITY;
    }

    public Transform localPose(int collider, Transform out) {
        getPoint(collider, LOCAL_POSITION, out.position);
        getRotation(collider, LOCAL_ROTATION, out.rotation);
        return out;
    }

    /** The centroid of its shape, in its body's frame. */
    public Vec3 localCenter(int collider, Transform scratch, Vec3 out) {
        return geometry(collider).center(out).transform(localPose(collider, scratch));
    }

    /** Its pose in the world when its body has {@code bodyPose}, which must not be {@code out}. */
    public Transform poseAt(int collider, Transform bodyPose, Transform out) {
        return hasAny(collider, FLAGS, DISPLACED)
                ? out.setProduct(bodyPose, localPose(collider, out))
                : out.set(bodyPose);
    }

    public boolean overlaps(int collider, Aabb bounds) {
        return bounds.overlaps(doubles, collider * doubleStride + BOUNDS);
    }

    /** The AABB of all a body's parts, or its origin. The other arguments are scratch. */
    public Aabb boundsOfBody(int body, Aabb out, Aabb ofPart, Transform bodyPose, Transform pose) {
        bodies.pose(body, bodyPose);
        out.clear();
        for (int collider = firstOf(body); collider != NONE; collider = next(collider)) {
            geometry(collider).bounds(poseAt(collider, bodyPose, pose), ofPart);
            out.include(ofPart);
        }
        return firstOf(body) == NONE ? out.include(bodyPose.position) : out;
    }

    /** Whether its filter lets it meet nothing at all. */
    public boolean collidesWithNothing(int collider) {
        return getInt(collider, MASK) == 0 || getInt(collider, LAYER) == 0;
    }

    /** Whether each one's mask has the other's layer. */
    public boolean masksAdmit(int a, int b) {
        return hasAny(a, MASK, getInt(b, LAYER)) && hasAny(b, MASK, getInt(a, LAYER));
    }

    /** Here and below, a material is that of the collider's triangle or cell, or null for its own. */
    public double friction(int a, @Nullable TriangleMaterial ofA, int b, @Nullable TriangleMaterial ofB) {
        return Mixing.friction(
                rules(a, ofA) | rules(b, ofB),
                ofA == null ? getFloat(a, FRICTION) : ofA.friction(),
                ofB == null ? getFloat(b, FRICTION) : ofB.friction());
    }

    public double restitution(int a, @Nullable TriangleMaterial ofA, int b, @Nullable TriangleMaterial ofB) {
        return Mixing.restitution(
                rules(a, ofA) | rules(b, ofB),
                ofA == null ? getFloat(a, RESTITUTION) : ofA.restitution(),
                ofB == null ? getFloat(b, RESTITUTION) : ofB.restitution());
    }

    /**
     * The larger coefficient, times the rolling radius of the smaller shape. A composite A is never taken as the one that
     * rolls.
     */
    public double rollResistance(int a, @Nullable TriangleMaterial ofA, int b, @Nullable TriangleMaterial ofB) {
        boolean aRolls = geometry(a) instanceof Convex
                && geometry(a).outerRadius() < geometry(b).outerRadius();
        double radius = geometry(aRolls ? a : b).rollingRadius();
        return Math.max(
                        ofA == null ? getFloat(a, ROLLING) : ofA.rolling(),
                        ofB == null ? getFloat(b, ROLLING) : ofB.rolling())
                * radius;
    }

    void enterPaired(int collider) {
        int head = bodies.getInt(body(collider), Bodies.FIRST_PAIRED_COLLIDER);
        setInt(collider, PREVIOUS_PAIRED, NONE);
        setInt(collider, NEXT_PAIRED, head);
        if (head != NONE) {
            setInt(head, PREVIOUS_PAIRED, collider);
        }
        bodies.setInt(body(collider), Bodies.FIRST_PAIRED_COLLIDER, collider);
    }

    void leavePaired(int collider) {
        unlink(collider, PREVIOUS_PAIRED, NEXT_PAIRED, Bodies.FIRST_PAIRED_COLLIDER);
    }

    /** Takes it out of one of its body's lists. */
    void unlink(int collider, int previousColumn, int nextColumn, int headColumn) {
        int previous = getInt(collider, previousColumn);
        int next = getInt(collider, nextColumn);
        if (previous == NONE) {
            bodies.setInt(body(collider), headColumn, next);
        } else {
            setInt(previous, nextColumn, next);
        }
        if (next != NONE) {
            setInt(next, previousColumn, previous);
        }
    }

    private int rules(int collider, @Nullable TriangleMaterial material) {
        return material == null ? getInt(collider, MIXING) : material.mixing();
    }
}
