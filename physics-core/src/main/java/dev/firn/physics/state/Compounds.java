package dev.firn.physics.state;

import dev.firn.physics.math.Transform;
import dev.firn.physics.shape.MassSums;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.tree.AabbForest;

/**
 * The bodies that have had several parts, or none. Each is one proxy in the broad phase, and keeps its parts in a tree of its own, in its own
 * frame, so that moving it costs the same whatever their number.
 *
 * <p>A part's fat volume is its shape at the compound's anchor pose, swept and padded. The body moves freely within those.
 */
public final class Compounds extends Pool {
    private static final Layout LAYOUT = new Layout("compound");

    public static final int BODY = LAYOUT.ints("body", 1);
    /** Its leaf in the broad phase, or {@code NONE} while it is disabled or has no parts. */
    public static final int LEAF = LAYOUT.ints("leaf", 1);
    /** Its place among those that must look for new pairs, or {@code NONE}. */
    public static final int MOVED_PLACE = LAYOUT.ints("moved", 1);

    public static final int PART_COUNT = LAYOUT.ints("parts", 1);
    public static final int SENSOR_COUNT = LAYOUT.ints("sensors", 1);
    /** Ids are not used again, so an old event never names the wrong part. */
    public static final int NEXT_PART_ID = LAYOUT.ints("next part id", 1);
    /** How many more parts may go before its sums and its inner radius are worked out afresh. */
    public static final int REMOVALS_LEFT = LAYOUT.ints("removals left", 1);

    private static final int ROOT = LAYOUT.ints("root", 1);
    private static final int LAST_COLLIDER = LAYOUT.ints("last collider", 1);

    /** The AABB of all its fat volumes. */
    public static final int BOUNDS = LAYOUT.doubles("bounds", 6);

    /** The {@link MassSums} of its solid parts, and of its sensors. */
    public static final int SOLID_MASS = LAYOUT.doubles("solid mass", MassSums.LENGTH);

    public static final int SENSOR_MASS = LAYOUT.doubles("sensor mass", MassSums.LENGTH);
    public static final int ANCHOR_ORIGIN = LAYOUT.doubles("anchor position", 3);
    public static final int ANCHOR_ROTATION = LAYOUT.floats("anchor rotation", 4);
    public static final int SWEEP = LAYOUT.floats("sweep", 3);
    /** Negative until it has been fitted. */
    public static final int PADDING = LAYOUT.floats("padding", 1);

    /** Its items are colliders. */
    public final AabbForest trees;

    private final Bodies bodies;
    private final Colliders colliders;
    /** From a compound's complement and a part's id + 1, to its collider. */
    private final PairSet byId;

    private final Transform pose = new Transform();
    private final Aabb bounds = new Aabb();

    Compounds(Registry registry, Bodies bodies, Colliders colliders) {
        super(LAYOUT);
        this.bodies = bodies;
        this.colliders = colliders;
        Registry parts = registry.labelled("parts");
        trees = parts.add(new AabbForest());
        byId = parts.add(new PairSet(parts, 1));
    }

    public int of(int body) {
        return bodies.getInt(body, Bodies.COMPOUND);
    }

    public int root(int compound) {
        return getInt(compound, ROOT);
    }

    /** Of any body. */
    public int partCount(int body) {
        return bodies.isCompound(body) ? getInt(of(body), PART_COUNT) : 1;
    }

    /** Of any body. */
    public int sensorCount(int body) {
        if (bodies.isCompound(body)) {
            return getInt(of(body), SENSOR_COUNT);
        }
        return colliders.isSensor(colliders.firstOf(body)) ? 1 : 0;
    }

    /** The collider of any body's part, or {@code NONE}. */
    public int colliderOf(int body, int partId) {
        if (!bodies.isCompound(body)) {
            return partId == 0 ? colliders.firstOf(body) : NONE;
        }
        return partId < 0 || partId >= getInt(of(body), NEXT_PART_ID) ? NONE : byId.valueOf(~of(body), partId + 1);
    }

    public Transform anchor(int compound, Transform out) {
        getPoint(compound, ANCHOR_ORIGIN, out.position);
        getRotation(compound, ANCHOR_ROTATION, out.rotation).normalize();
        return out;
    }

    /** Makes a body a compound without parts. */
    public void create(int body) {
        int compound = allocate();
        setInt(compound, BODY, body);
        setInt(compound, LEAF, NONE);
        setInt(compound, MOVED_PLACE, NONE);
        setInt(compound, ROOT, NONE);
        setInt(compound, LAST_COLLIDER, NONE);
        setFloat(compound, PADDING, -1);
        bodies.setInt(body, Bodies.COMPOUND, compound);
        bodies.setInt(body, Bodies.FIRST_COLLIDER, NONE);
    }

    /** It must have no parts left. */
    public void destroy(int body) {
        free(of(body));
        bodies.setInt(body, Bodies.COMPOUND, NONE);
    }

    /** Adds a collider, whose id is the greatest yet, to its body. */
    public void add(int collider) {
        int body = colliders.body(collider);
        int compound = of(body);
        int last = getInt(compound, LAST_COLLIDER);
        colliders.setInt(collider, Colliders.PREVIOUS_OF_BODY, last);
        colliders.setInt(collider, Colliders.NEXT_OF_BODY, NONE);
        if (last == NONE) {
            bodies.setInt(body, Bodies.FIRST_COLLIDER, collider);
        } else {
            colliders.setInt(last, Colliders.NEXT_OF_BODY, collider);
        }
        setInt(compound, LAST_COLLIDER, collider);
        int id = colliders.getInt(collider, Colliders.PART_ID);
        byId.setInt(byId.add(~compound, id + 1), PairSet.VALUE, collider);
        setInt(compound, NEXT_PART_ID, id + 1);
        colliders.setBits(collider, Colliders.FLAGS, Colliders.IN_COMPOUND, true);
        int leaf = trees.newLeaf(localBounds(collider), collider);
        colliders.setInt(collider, Colliders.LEAF, leaf);
        setInt(compound, ROOT, trees.insert(root(compound), leaf));
        count(collider, 1);
    }

    public void remove(int collider) {
        int compound = of(colliders.body(collider));
        if (getInt(compound, LAST_COLLIDER) == collider) {
            setInt(compound, LAST_COLLIDER, colliders.getInt(collider, Colliders.PREVIOUS_OF_BODY));
        }
        colliders.unlink(collider, Colliders.PREVIOUS_OF_BODY, Colliders.NEXT_OF_BODY, Bodies.FIRST_COLLIDER);
        byId.remove(~compound, colliders.getInt(collider, Colliders.PART_ID) + 1);
        setInt(compound, ROOT, trees.remove(root(compound), colliders.getInt(collider, Colliders.LEAF)));
        count(collider, -1);
    }

    /** Follows a change of a collider's shape or place. */
    public void refit(int collider) {
        int compound = of(colliders.body(collider));
        setInt(
                compound,
                ROOT,
                trees.move(root(compound), colliders.getInt(collider, Colliders.LEAF), localBounds(collider)));
    }

    /** Counts a collider in or out. */
    public void count(int collider, int change) {
        int compound = of(colliders.body(collider));
        addInt(compound, PART_COUNT, change);
        addInt(compound, SENSOR_COUNT, colliders.isSensor(collider) ? change : 0);
    }

    private Aabb localBounds(int collider) {
        colliders.localPose(collider, pose).rotation.normalize();
        colliders.geometry(collider).bounds(pose, bounds);
        return bounds;
    }
}
