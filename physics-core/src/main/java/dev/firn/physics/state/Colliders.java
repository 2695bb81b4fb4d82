package dev.firn.physics.state;

import dev.firn.physics.math.Transform;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Geometry;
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
    public static final int PART_INDEX = LAYOUT.ints("place in body", 1);
    public static final int NEXT_OF_BODY = LAYOUT.ints("next of body", 1);
    public static final int FLAGS = LAYOUT.ints("flags", 1);
    public static final int LAYER = LAYOUT.ints("layer", 1);
    public static final int MASK = LAYOUT.ints("mask", 1);
    /** See {@link Mixing}. */
    public static final int MIXING = LAYOUT.ints("combine rules", 1);
    /** Its leaf in the broad phase, or {@code NONE} while the body is disabled. */
    public static final int LEAF = LAYOUT.ints("leaf", 1);
    /** Its place among those that must look for new pairs, or {@code NONE}. */
    public static final int MOVED_PLACE = LAYOUT.ints("seeker", 1);
    /** The head of its list of contacts; see {@link Contacts#nextEdge}. */
    public static final int FIRST_EDGE = LAYOUT.ints("first contact", 1);

    /** Its fat AABB: padded, and swept over the coming tick. */
    public static final int BOUNDS = LAYOUT.doubles("bounds", 6);

    public static final int LOCAL_POSITION = LAYOUT.doubles("position", 3);

    public static final int LOCAL_ROTATION = LAYOUT.floats("rotation", 4);
    /** The speculative margin, scaled to the shape. */
    public static final int MARGIN = LAYOUT.floats("margin", 1);
    /** From the body's centre to the shape's, in metres. */
    public static final int OFFSET = LAYOUT.floats("offset", 1);

    /** The restitution must be the next column, since the two are read as a pair. */
    public static final int FRICTION = LAYOUT.floats("friction", 1);

    public static final int RESTITUTION = LAYOUT.floats("restitution", 1);
    public static final int ROLLING = LAYOUT.floats("rolling resistance", 1);

    public static final int GEOMETRY = LAYOUT.ref("shape");
    /** The user's description of it. */
    public static final int PART = LAYOUT.ref("part");

    public static final int SENSOR = 1;
    /** Its frame is not the body's. */
    public static final int DISPLACED = 2;
    /** Its fat AABB has changed, and its leaf in the broad phase has yet to be moved. */
    public static final int ENLARGED = 4;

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

    public Geometry geometry(int collider) {
        return (Geometry) Objects.requireNonNull(getRef(collider, GEOMETRY));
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

    /** Its pose in the world when its body has {@code bodyPose}, which must not be {@code out}. */
    public Transform poseAt(int collider, Transform bodyPose, Transform out) {
        return hasAny(collider, FLAGS, DISPLACED)
                ? out.setProduct(bodyPose, localPose(collider, out))
                : out.set(bodyPose);
    }

    public boolean overlaps(int collider, Aabb bounds) {
        return bounds.overlaps(doubles, collider * doubleStride + BOUNDS);
    }

    /** Whether its filter lets it meet nothing at all. */
    public boolean collidesWithNothing(int collider) {
        return getInt(collider, MASK) == 0 || getInt(collider, LAYER) == 0;
    }

    /** Whether each one's mask has the other's layer. */
    public boolean masksAdmit(int a, int b) {
        return hasAny(a, MASK, getInt(b, LAYER)) && hasAny(b, MASK, getInt(a, LAYER));
    }

    /** Here and below, {@code material} is the material of A's triangle, or null for A's own. */
    public double friction(int a, @Nullable TriangleMaterial material, int b) {
        double own = material == null ? getFloat(a, FRICTION) : material.friction();
        return Mixing.friction(rules(a, material, b), own, getFloat(b, FRICTION));
    }

    public double restitution(int a, @Nullable TriangleMaterial material, int b) {
        double own = material == null ? getFloat(a, RESTITUTION) : material.restitution();
        return Mixing.restitution(rules(a, material, b), own, getFloat(b, RESTITUTION));
    }

    /**
     * The larger coefficient, times the rolling radius of the smaller shape. A composite is never taken as the one that
     * rolls.
     */
    public double rollResistance(int a, @Nullable TriangleMaterial material, int b) {
        boolean aRolls = geometry(a) instanceof Convex
                && geometry(a).outerRadius() < geometry(b).outerRadius();
        double radius = geometry(aRolls ? a : b).rollingRadius();
        return Math.max(material == null ? getFloat(a, ROLLING) : material.rolling(), getFloat(b, ROLLING)) * radius;
    }

    private int rules(int a, @Nullable TriangleMaterial material, int b) {
        return (material == null ? getInt(a, MIXING) : material.mixing()) | getInt(b, MIXING);
    }
}
