package dev.firn.physics.state;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.TriangleMaterial;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Every pair of colliders whose fat AABBs overlap, with its manifold. Unless one is a sensor, B's body is dynamic.
 *
 * <p>A manifold is a frame (the normal from A to B, a tangent, and normal × tangent) at the centre of its points. Each
 * point has two moment arms. Its normal velocity is the centre's, plus the arms times the relative angular velocity
 * about the two tangents.
 *
 * <p>A pair with a composite has a row for each of its manifolds: a leader, and as many {@link #FOLLOWER}s as it has ever
 * needed. The solver and the islands treat them as separate contacts.
 */
public final class Contacts extends Pool {
    public static final int MAX_POINTS = Manifold.MAX_POINTS;

    /** Of one pair. Two grids have thirty directions in which their faces and edges can meet. */
    public static final int MAX_MANIFOLDS = 32;

    /** The separation of an unused point. It is so large that the solver needs no other test for one. */
    public static final float NO_POINT = 1e9f;

    private static final Layout LAYOUT = new Layout("contact");

    public static final int FLAGS = LAYOUT.ints("flags", 1);
    public static final int BODY_A = LAYOUT.ints("body A", 1);
    public static final int BODY_B = LAYOUT.ints("body B", 1);
    public static final int POINT_COUNT = LAYOUT.ints("point count", 1);
    /** The place in {@link #awake}, or {@code NONE}. */
    public static final int AWAKE_PLACE = LAYOUT.ints("awake", 1);

    public static final int COLLIDER_A = LAYOUT.ints("collider A", 1);
    public static final int COLLIDER_B = LAYOUT.ints("collider B", 1);
    /** {@code NONE} unless the solver is working on it. */
    public static final int COLOUR = LAYOUT.ints("colour", 1);

    public static final int COLOUR_PLACE = LAYOUT.ints("place in colour", 1);
    /** With a composite, A's piece at the deepest point. */
    public static final int CACHED_AXIS = LAYOUT.ints("last separating axis", 1);

    /** If B is a grid, its piece there. */
    public static final int PIECE_B = LAYOUT.ints("piece B", 1);

    public static final int POINT_IDS = LAYOUT.ints("feature ids", MAX_POINTS);
    /** Where its last hit is in the event log. */
    public static final int HIT_EVENT = LAYOUT.ints("hit event", 1);

    private static final int NEXT_MANIFOLD = LAYOUT.ints("next manifold", 1);
    private static final int PREVIOUS_EDGE = LAYOUT.ints("previous contact", 2);
    private static final int NEXT_EDGE = LAYOUT.ints("next contact", 2);

    public static final int NORMAL = LAYOUT.floats("normal", 3);
    public static final int TANGENT = LAYOUT.floats("tangent", 3);
    /** From the body's centre of mass to the manifold's centre on that body's surface. */
    public static final int ANCHOR_A = LAYOUT.floats("anchor A", 3);

    public static final int ANCHOR_B = LAYOUT.floats("anchor B", 3);
    public static final int MOMENT_ARMS_1 = LAYOUT.floats("first levers", MAX_POINTS);
    public static final int MOMENT_ARMS_2 = LAYOUT.floats("second levers", MAX_POINTS);
    /** Negative in penetration, and {@link #NO_POINT} beyond the last point. The solver keeps them current. */
    public static final int SEPARATIONS = LAYOUT.floats("separations", MAX_POINTS);
    /** Per substep, kept for the warm start. */
    public static final int IMPULSES = LAYOUT.floats("normal impulses", MAX_POINTS);
    /** Along the two tangents, then about the normal. */
    public static final int FRICTION_IMPULSES = LAYOUT.floats("friction impulses", 3);

    /** About the two tangents. */
    public static final int ROLL_IMPULSES = LAYOUT.floats("rolling impulses", 2);
    /** The most torque against rolling for each newton of load, in metres. */
    public static final int ROLL_RESISTANCE = LAYOUT.floats("rolling resistance", 1);
    /** How fast B's surface moves past A's while the bodies are still: along the two tangents, then the normal. */
    public static final int SURFACE_SPEEDS = LAYOUT.floats("surface speeds", 3);
    /** How fast those change through a step, as the contact is carried round a body that turns. */
    public static final int SURFACE_ACCELERATIONS = LAYOUT.floats("surface accelerations", 3);

    public static final int FRICTION = LAYOUT.floats("friction", 1);
    /** The moment arm of twist friction, in metres. */
    public static final int TWIST_RADIUS = LAYOUT.floats("twist radius", 1);

    /**
     * How much further, in metres, the shapes may move against each other before the cached manifold is recomputed. The
     * solver counts it down. If it is negative the manifold may still be recycled; if it is zero it may not.
     */
    public static final int VALIDITY = LAYOUT.floats("life", 1);
    /** For a shape without points on a static mesh: how far it may go from its cached pose, with {@link #ANCHOR_B} at its centroid. Otherwise 0. */
    public static final int CLEARING = LAYOUT.floats("clearing", 1);

    /** The validity that a radian of rotation uses up, in metres. */
    public static final int VALIDITY_PER_RADIAN = LAYOUT.floats("wear from turning", 1);

    public static final int RESTITUTION = LAYOUT.floats("restitution", 1);
    /** The smaller of the two colliders' margins. */
    public static final int MARGIN = LAYOUT.floats("margin", 1);
    /** What the solver subtracts from the separations, to make up for a soft contact's sag under a lasting load. */
    public static final int SAG_OFFSET = LAYOUT.floats("shim", 1);
    /** The normal impulse over the whole of the last tick. */
    public static final int TICK_IMPULSE = LAYOUT.floats("impulse", 1);
    /** The most that it may come to. */
    public static final int MAX_IMPULSE = LAYOUT.floats("most impulse", 1);
    /** The normal impulse over the last step. */
    public static final int STEP_IMPULSE = LAYOUT.floats("step impulse", 1);
    /** The thickness of its thinner dynamic shape, which its errors are measured against, in metres. */
    public static final int SIZE = LAYOUT.floats("size", 1);
    /** How fast turning bends the paths of its points, in rad/s. A ball's or a wheel's rolling does not count. */
    public static final int TURN_RATE = LAYOUT.floats("turn rate", 1);
    /** The speed at which the fastest point was closing at the start of the tick. */
    public static final int APPROACH_SPEED = LAYOUT.floats("approach speed", 1);
    /** The share of the tick that passes before a {@link #PREDICTED} contact is made. */
    public static final int IMPACT_TIME = LAYOUT.floats("impact time", 1);
    /** The bodies' poses when the manifold was made. */
    public static final int CACHED_OFFSET = LAYOUT.floats("first offset", 3);

    public static final int CACHED_ROTATION_A = LAYOUT.floats("first rotation A", 4);
    public static final int CACHED_ROTATION_B = LAYOUT.floats("first rotation B", 4);

    public static final int SENSOR = 1;
    /** It has points, and so joins its bodies in one island. */
    public static final int LINKED = 1 << 1;
    /** Its begin or enter event has been sent, and its end has not. The same in all of a pair's rows. */
    public static final int TOUCHING = 1 << 2;
    /** The fat AABBs no longer overlap, and it is about to be destroyed. */
    public static final int DISJOINT = 1 << 3;
    /** A sweep found that the shapes will meet in this tick. */
    public static final int PREDICTED = 1 << 4;

    /** A's body is not dynamic. */
    public static final int ONE_SIDED = 1 << 5;

    public static final int RESISTS_ROLLING = 1 << 6;
    public static final int CONVEYS = 1 << 7;

    /** A is a mesh or a heightfield, or either is a grid. */
    public static final int IN_PIECES = 1 << 8;
    /** A further manifold of a pair. It has no validity of its own, and is recomputed along with its leader. */
    public static final int FOLLOWER = 1 << 9;

    /** It has restitution. */
    public static final int ELASTIC = 1 << 10;

    /** The world's modifier sees its manifolds. */
    public static final int MODIFIED = 1 << 11;
    /** It has a {@link #MAX_IMPULSE}. */
    public static final int CAPPED = 1 << 12;
    /** One side is being pushed out of the other, which is a grid. */
    public static final int BURIED = 1 << 13;

    /** Its {@link #CLEARING} is a box in the cached pose, from {@link #ANCHOR_A} to {@link #ANCHOR_B}. */
    public static final int BOX_CLEARING = 1 << 14;

    /** In a direct step: welds hold its bodies as one piece, so it gets no rows. It would only give the load more ways to go. */
    public static final int WELDED = 1 << 15;

    /** The contacts that the narrow phase looks at. */
    public final IntList awake;

    public final SeparationCache separationCache;
    public final PairSet pairs;

    private final IntList shifted;
    private final Vec3 centerShift = new Vec3();
    private final Vec3 anchorScratch = new Vec3();
    private final Bodies bodies;
    private final Colliders colliders;
    private final KeySort byPair = new KeySort(this::pairKey);

    Contacts(Registry registry, Bodies bodies, Colliders colliders) {
        super(LAYOUT);
        this.bodies = bodies;
        this.colliders = colliders;
        awake = registry.addList("awake contact");
        shifted = registry.addList("body with a shifted centre");
        separationCache = registry.add(new SeparationCache());
        pairs = registry.add(new PairSet(registry, 0));
    }

    public boolean is(int contact, int anyOfFlags) {
        return hasAny(contact, FLAGS, anyOfFlags);
    }

    public void setFlag(int contact, int flags, boolean on) {
        setBits(contact, FLAGS, flags, on);
    }

    public int bodyA(int contact) {
        return getInt(contact, BODY_A);
    }

    public int bodyB(int contact) {
        return getInt(contact, BODY_B);
    }

    public int colliderA(int contact) {
        return getInt(contact, COLLIDER_A);
    }

    public int colliderB(int contact) {
        return getInt(contact, COLLIDER_B);
    }

    public int pointCount(int contact) {
        return getInt(contact, POINT_COUNT);
    }

    /** The finer of its awake bodies' levels of {@link Step}. */
    public int stepLevel(int contact) {
        return Math.max(levelOf(bodyA(contact)), levelOf(bodyB(contact)));
    }

    private int levelOf(int body) {
        return bodies.isAwake(body) ? bodies.getInt(body, Bodies.STEP_LEVEL) : 0;
    }

    public double slop(int contact) {
        return Tolerances.CONTACT_SLOP_SHARE * getFloat(contact, MARGIN);
    }

    /** Whether the solver left the shapes touching. */
    public boolean touches(int contact) {
        return getFloat(contact, TICK_IMPULSE) > 0 || isNear(contact, is(contact, TOUCHING));
    }

    /** Whether the shapes are within the slop. A touching pair gets more, so that events do not chatter. */
    public boolean isNear(int contact, boolean wasTouching) {
        return minSeparation(contact) < (wasTouching ? Tolerances.END_TOUCH_SLOPS : 1) * slop(contact);
    }

    /** From the manifold's centre to one of its points. */
    public Vec3 pointOffset(int contact, int point, Vec3 out, Vec3 scratch) {
        return inPlane(
                contact,
                -getFloat(contact, MOMENT_ARMS_2 + point),
                getFloat(contact, MOMENT_ARMS_1 + point),
                out,
                scratch);
    }

    /** The world vector of a pair of columns that hold components along the two tangents. */
    public Vec3 alongTangents(int contact, int column, Vec3 out, Vec3 scratch) {
        return inPlane(contact, getFloat(contact, column), getFloat(contact, column + 1), out, scratch);
    }

    private Vec3 inPlane(int contact, double first, double second, Vec3 out, Vec3 tangent) {
        getVector(contact, TANGENT, tangent);
        return getVector(contact, NORMAL, out)
                .setCross(out, tangent)
                .scale(second)
                .addScaled(tangent, first);
    }

    /** Along one of the three axes of {@link #SURFACE_SPEEDS}, so many seconds into the step. */
    public float surfaceSpeed(int contact, int axis, float elapsed) {
        return getFloat(contact, SURFACE_SPEEDS + axis) + getFloat(contact, SURFACE_ACCELERATIONS + axis) * elapsed;
    }

    /** Whether B is in A, and A is water. */
    public boolean isInWater(int contact) {
        return is(contact, TOUCHING) && isWithWater(contact);
    }

    public boolean isWithWater(int contact) {
        return is(contact, SENSOR) && bodies.getFloat(bodyA(contact), Bodies.WATER_DENSITY) > 0;
    }

    public double minSeparation(int contact) {
        int at = contact * floatStride + SEPARATIONS;
        return Scalars.min(Scalars.min(floats[at], floats[at + 1]), Scalars.min(floats[at + 2], floats[at + 3]));
    }

    /**
     * Invalidates a body's cached manifolds and separations, because something other than the solver's substeps has
     * moved it.
     */
    public void invalidateManifolds(int body) {
        for (int edge = firstEdgeOfBody(body); edge != NONE; edge = nextEdgeOfBody(edge)) {
            invalidate(contactOf(edge));
        }
    }

    /** The same for one contact. */
    public void invalidate(int contact) {
        setFloat(contact, VALIDITY, 0);
        forgetSeparation(contact);
    }

    /** Notes that a body's centre has moved within it. Its manifolds follow before the next tick, once for any number of edits. */
    public void shiftCenter(int body, Vec3 shift, Vec3 scratch) {
        if (firstEdgeOfBody(body) != NONE) {
            if (bodies.getVector(body, Bodies.CENTER_SHIFT, scratch).isZero()) {
                shifted.add(body);
            }
            bodies.setVector(body, Bodies.CENTER_SHIFT, scratch.add(shift));
        }
    }

    /** Keeps the manifolds of those bodies where they are in the world. */
    public void followCenters() {
        while (!shifted.isEmpty()) {
            int body = shifted.pop();
            if (!bodies.getVector(body, Bodies.CENTER_SHIFT, centerShift).isZero()) {
                followCenter(body, centerShift, anchorScratch);
                bodies.setVector(body, Bodies.CENTER_SHIFT, centerShift.zero());
            }
        }
    }

    private void followCenter(int body, Vec3 shift, Vec3 scratch) {
        for (int edge = firstEdgeOfBody(body); edge != NONE; edge = nextEdgeOfBody(edge)) {
            int contact = contactOf(edge);
            boolean isB = (edge & 1) == 1;
            int anchor = isB ? ANCHOR_B : ANCHOR_A;
            setVector(contact, anchor, getVector(contact, anchor, scratch).sub(shift));
            setVector(
                    contact,
                    CACHED_OFFSET,
                    getVector(contact, CACHED_OFFSET, scratch).addScaled(shift, isB ? 1 : -1));
            forgetSeparation(contact);
        }
    }

    private void forgetSeparation(int contact) {
        setFloat(contact, CLEARING, 0);
        if (getInt(contact, AWAKE_PLACE) != NONE) {
            separationCache.invalidate(getInt(contact, AWAKE_PLACE));
        }
    }

    /** For an awake contact; see {@link SeparationCache#store}. */
    public void cacheSeparation(int contact, double separation, Vec3 axis, double armA, double armB) {
        separationCache.store(
                getInt(contact, AWAKE_PLACE), bodyA(contact), bodyB(contact), separation, axis, armA, armB);
    }

    public void setAwake(int contact, boolean on) {
        boolean listed = getInt(contact, AWAKE_PLACE) != NONE;
        if (on && !listed) {
            awake.enrol(this, AWAKE_PLACE, contact);
            separationCache.append();
        } else if (listed && !on) {
            separationCache.copyRow(awake.size() - 1, getInt(contact, AWAKE_PLACE));
            separationCache.truncate(awake.size() - 1);
            awake.dismiss(this, AWAKE_PLACE, contact);
        }
    }

    /** Forgets the warm start. */
    public void clearImpulses(int contact) {
        setFloat(contact, SAG_OFFSET, 0);
        touch(contact);
        Arrays.fill(floats, contact * floatStride + IMPULSES, contact * floatStride + ROLL_IMPULSES + 2, 0);
    }

    /** Adds a rebound to the impulses of the step and of the tick. */
    public void addImpact(int contact, double impulse, double approach, Step step) {
        setFloat(contact, APPROACH_SPEED, Scalars.max(approach, getFloat(contact, APPROACH_SPEED)));
        setFloat(contact, STEP_IMPULSE, getFloat(contact, STEP_IMPULSE) + impulse);
        setFloat(contact, TICK_IMPULSE, getFloat(contact, TICK_IMPULSE) + impulse * Step.SLOTS / step.end);
    }

    /** Multiplies the warm start. It is stored for a whole tick's substep, and a finer step needs less. */
    public void scaleImpulses(int contact, float factor) {
        touch(contact);
        for (int column = IMPULSES; column < ROLL_IMPULSES + 2; column++) {
            floats[contact * floatStride + column] *= factor;
        }
    }

    /** It sorts by B's collider, then A's. */
    public long pairKey(int contact) {
        return (long) colliderB(contact) << Integer.SIZE | colliderA(contact);
    }

    /** Only the calling thread may use it. */
    public void sortByPair(IntList scratch) {
        byPair.sort(scratch);
    }

    /** For a pair that has pushed in this tick and has since parted: keeps its points to be reported, too far apart to act. */
    public void keepParted(int contact, double separation) {
        for (int p = 0; p < pointCount(contact); p++) {
            setFloat(contact, SEPARATIONS + p, Scalars.max(separation, getFloat(contact, SEPARATIONS + p)));
        }
        setFloat(contact, APPROACH_SPEED, 0);
        setFloat(contact, STEP_IMPULSE, 0);
        setFloat(contact, VALIDITY, 0);
        clearImpulses(contact);
    }

    public void dropPoints(int contact) {
        setInt(contact, POINT_COUNT, 0);
        setFloat(contact, TICK_IMPULSE, 0);
        setFloat(contact, STEP_IMPULSE, 0);
        setFloat(contact, VALIDITY, 0);
        clearImpulses(contact);
    }

    /** A new, awake contact without points. */
    public int create(int colliderA, int colliderB) {
        int contact = allocate();
        setInt(contact, COLLIDER_A, colliderA);
        setInt(contact, COLLIDER_B, colliderB);
        setInt(contact, BODY_A, colliders.body(colliderA));
        setInt(contact, BODY_B, colliders.body(colliderB));
        setInt(contact, COLOUR, NONE);
        setInt(contact, NEXT_MANIFOLD, contact);
        setFlag(
                contact,
                IN_PIECES,
                colliders.geometry(colliderA) instanceof Composite
                        || colliders.geometry(colliderB) instanceof Composite);
        flagModified(contact);
        setInt(contact, AWAKE_PLACE, NONE);
        setAwake(contact, true);
        attach(2 * contact);
        attach(2 * contact + 1);
        setFloat(
                contact,
                MARGIN,
                Math.min(
                        colliders.getFloat(colliderA, Colliders.MARGIN),
                        colliders.getFloat(colliderB, Colliders.MARGIN)));
        setFloat(contact, SIZE, Math.min(colliders.movingThickness(colliderA), colliders.movingThickness(colliderB)));
        combineMaterials(contact);
        return contact;
    }

    /** Call it when either collider may have opted in or out. */
    public void flagModified(int contact) {
        setFlag(contact, MODIFIED | CAPPED, false);
        setFlag(
                contact,
                MODIFIED,
                colliders.modifiesContacts(colliderA(contact)) || colliders.modifiesContacts(colliderB(contact)));
    }

    /** What a {@link #CAPPED} contact may still give in this tick, once it has given this much in the step. */
    public float impulseLeft(int contact, Step step, float inStep) {
        return Math.max(
                0, getFloat(contact, MAX_IMPULSE) - getFloat(contact, TICK_IMPULSE) * step.start / Step.SLOTS - inStep);
    }

    /** Gives a pair with a composite a row for one more manifold. */
    public void addFollower(int leader) {
        int follower = create(colliderA(leader), colliderB(leader));
        setInt(follower, FLAGS, getInt(follower, FLAGS) | (getInt(leader, FLAGS) & (ONE_SIDED | TOUCHING)) | FOLLOWER);
        setInt(follower, NEXT_MANIFOLD, nextManifold(leader));
        setInt(leader, NEXT_MANIFOLD, follower);
    }

    /** The next in the ring of a pair's rows. For two convex shapes that is the same row. */
    public int nextManifold(int contact) {
        return getInt(contact, NEXT_MANIFOLD);
    }

    public int pairCount() {
        return pairs.size();
    }

    /** Hands the points and the warm start to another row of the same pair. */
    public void moveManifold(int from, int to) {
        setInt(to, POINT_COUNT, pointCount(from));
        setInt(to, CACHED_AXIS, getInt(from, CACHED_AXIS));
        setInt(to, PIECE_B, getInt(from, PIECE_B));
        System.arraycopy(ints, from * intStride + POINT_IDS, ints, to * intStride + POINT_IDS, MAX_POINTS);
        System.arraycopy(floats, from * floatStride, floats, to * floatStride, floatStride);
        flagMaterial(to);
        dropPoints(from);
    }

    /** The impulse of the whole pair over the last tick, if this row is the one that was struck fastest; otherwise 0. */
    public float hitImpulse(int contact) {
        float total = getFloat(contact, STEP_IMPULSE);
        for (int row = nextManifold(contact); row != contact && total > 0; row = nextManifold(row)) {
            float lead = getFloat(row, APPROACH_SPEED) - getFloat(contact, APPROACH_SPEED);
            if (getFloat(row, STEP_IMPULSE) > 0 && (lead > 0 || (lead == 0 && row < contact))) {
                return 0;
            }
            total += getFloat(row, STEP_IMPULSE);
        }
        return total;
    }

    public void combineMaterials(int contact) {
        combineMaterials(contact, null, null);
    }

    /** With the materials of a triangle or a cell of each collider, or null for its own. */
    public void combineMaterials(int contact, @Nullable TriangleMaterial ofA, @Nullable TriangleMaterial ofB) {
        int a = colliderA(contact);
        int b = colliderB(contact);
        setFloat(contact, FRICTION, colliders.friction(a, ofA, b, ofB));
        setFloat(contact, RESTITUTION, colliders.restitution(a, ofA, b, ofB));
        setFloat(contact, ROLL_RESISTANCE, colliders.rollResistance(a, ofA, b, ofB));
        flagMaterial(contact);
    }

    public void flagMaterial(int contact) {
        setFlag(contact, RESISTS_ROLLING, getFloat(contact, ROLL_RESISTANCE) > 0);
        setFlag(contact, ELASTIC, getFloat(contact, RESTITUTION) > 0);
    }

    /**
     * Frees a contact that is no longer linked. A leader must go after its followers, which is the order of a
     * collider's edges.
     */
    public void destroy(int contact) {
        if (is(contact, FOLLOWER)) {
            int previous = contact;
            while (nextManifold(previous) != contact) {
                previous = nextManifold(previous);
            }
            setInt(previous, NEXT_MANIFOLD, nextManifold(contact));
        } else {
            pairs.remove(colliderA(contact), colliderB(contact));
        }
        setAwake(contact, false);
        detach(2 * contact);
        detach(2 * contact + 1);
        free(contact);
    }

    /** An edge is one end of a contact: twice the contact's id, plus one at B's end. */
    public static int contactOf(int edge) {
        return edge >> 1;
    }

    public int firstEdge(int collider) {
        return colliders.getInt(collider, Colliders.FIRST_EDGE);
    }

    /** The next edge of the same collider, or {@code NONE}. */
    public int nextEdge(int edge) {
        return getInt(contactOf(edge), NEXT_EDGE + (edge & 1));
    }

    public int firstEdgeOfBody(int body) {
        return firstEdgeOrNone(bodies.getInt(body, Bodies.FIRST_PAIRED_COLLIDER));
    }

    /** For a walk that wants only a dynamic body's linked contacts: where to begin, or {@code NONE} if it has no constraint. */
    public int firstLinkedEdge(int body) {
        return bodies.getInt(body, Bodies.CONSTRAINT_COUNT) == 0 ? NONE : firstEdgeOfBody(body);
    }

    /** The next edge of the same body, going on through its other parts, or {@code NONE}. */
    public int nextEdgeOfBody(int edge) {
        int next = nextEdge(edge);
        return next != NONE ? next : firstEdgeOrNone(colliders.getInt(ownCollider(edge), Colliders.NEXT_PAIRED));
    }

    private int firstEdgeOrNone(int collider) {
        return collider == NONE ? NONE : firstEdge(collider);
    }

    public int otherCollider(int edge) {
        return ownCollider(edge ^ 1);
    }

    public int otherBody(int edge) {
        return getInt(contactOf(edge), BODY_B - (edge & 1));
    }

    public int ownCollider(int edge) {
        return getInt(contactOf(edge), COLLIDER_A + (edge & 1));
    }

    private void attach(int edge) {
        int head = firstEdge(ownCollider(edge));
        setInt(contactOf(edge), PREVIOUS_EDGE + (edge & 1), NONE);
        setInt(contactOf(edge), NEXT_EDGE + (edge & 1), head);
        if (head != NONE) {
            setInt(contactOf(head), PREVIOUS_EDGE + (head & 1), edge);
        } else {
            colliders.enterPaired(ownCollider(edge));
        }
        colliders.setInt(ownCollider(edge), Colliders.FIRST_EDGE, edge);
    }

    private void detach(int edge) {
        int previous = getInt(contactOf(edge), PREVIOUS_EDGE + (edge & 1));
        int next = nextEdge(edge);
        if (previous == NONE) {
            colliders.setInt(ownCollider(edge), Colliders.FIRST_EDGE, next);
        } else {
            setInt(contactOf(previous), NEXT_EDGE + (previous & 1), next);
        }
        if (next != NONE) {
            setInt(contactOf(next), PREVIOUS_EDGE + (next & 1), previous);
        } else if (previous == NONE) {
            colliders.leavePaired(ownCollider(edge));
        }
    }
}
