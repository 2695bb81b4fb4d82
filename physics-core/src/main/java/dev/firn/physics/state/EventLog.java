package dev.firn.physics.state;

import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;

/** The events of the last tick, followed by those that edits have raised since, which the next tick reports. */
public final class EventLog extends Table {
    /** In the order of the public event types. */
    public static final int CONTACT_BEGIN = 0;

    public static final int CONTACT_END = 1;
    public static final int CONTACT_HIT = 2;
    public static final int SENSOR_ENTER = 3;
    public static final int SENSOR_LEAVE = 4;
    public static final int SLEEP = 5;
    public static final int WAKE = 6;
    public static final int JOINT_BREAK = 7;
    public static final int SET_ASIDE = 8;

    private static final Layout LAYOUT = new Layout("event");

    public static final int TYPE = LAYOUT.ints("type", 1);
    public static final int PART_A = LAYOUT.ints("part A", 1);
    public static final int PART_B = LAYOUT.ints("part B", 1);
    /** For A and then B: a triangle + 1, or a cell's kind of block; or 0. */
    public static final int PIECES = LAYOUT.ints("pieces", 2);

    public static final int CELLS = LAYOUT.ints("cells", 6);
    public static final int POINT = LAYOUT.doubles("point", 3);
    public static final int NORMAL = LAYOUT.floats("normal", 3);
    public static final int SPEED = LAYOUT.floats("speed", 1);
    public static final int IMPULSE = LAYOUT.floats("impulse", 1);
    /** Handles, not ids: a body may be gone by the time its event is read. */
    public static final int HANDLE_A = LAYOUT.ref("body A");

    public static final int HANDLE_B = LAYOUT.ref("body B");
    public static final int JOINT = LAYOUT.ref("joint");
    /** The user's description of each part that has such a piece. B's must be the next column. */
    public static final int PART_WITH_PIECE = LAYOUT.ref("part with a piece A");

    static {
        LAYOUT.ref("part with a piece B");
    }

    private static final Layout PUBLISHED = new Layout("published events");
    private static final int COUNT = PUBLISHED.ints("count", 1);

    private final Table published;
    private final Bodies bodies;
    private final Colliders colliders;

    EventLog(Registry registry, Bodies bodies, Colliders colliders) {
        super(LAYOUT);
        this.bodies = bodies;
        this.colliders = colliders;
        published = registry.addRow(PUBLISHED);
    }

    public int publishedCount() {
        return published.getInt(0, COUNT);
    }

    public void dropPublished() {
        int old = publishedCount();
        for (int row = old; row < rows(); row++) {
            copyRow(row, row - old);
        }
        truncate(rows() - old);
        published.setInt(0, COUNT, 0);
    }

    public void publish() {
        published.setInt(0, COUNT, rows());
    }

    public void addForBody(int type, int body) {
        add(type, body, body);
    }

    public int addForPair(int type, int colliderA, int colliderB) {
        int event = add(type, colliders.body(colliderA), colliders.body(colliderB));
        setInt(event, PART_A, colliders.getInt(colliderA, Colliders.PART_ID));
        setInt(event, PART_B, colliders.getInt(colliderB, Colliders.PART_ID));
        return event;
    }

    /** Notes the piece of a composite at which side 0 or 1 of a contact met. */
    public void notePiece(int event, int side, int collider, int piece) {
        if (colliders.geometry(collider) instanceof Grid grid) {
            setInt(event, PIECES + side, grid.kindOf(piece));
            for (int axis = 0; axis < 3; axis++) {
                setInt(event, CELLS + 3 * side + axis, grid.coordinateOf(piece, axis));
            }
        } else if (colliders.geometry(collider) instanceof Surface) {
            setInt(event, PIECES + side, piece + 1);
        } else {
            return;
        }
        setRef(event, PART_WITH_PIECE + side, colliders.getRef(collider, Colliders.PART));
    }

    /** Whether a row holds this tick's hit between two colliders. */
    public boolean isHitOf(int event, int colliderA, int colliderB) {
        return event < rows()
                && getInt(event, TYPE) == CONTACT_HIT
                && names(event, HANDLE_A, PART_A, colliderA)
                && names(event, HANDLE_B, PART_B, colliderB);
    }

    private boolean names(int event, int handleColumn, int partColumn, int collider) {
        return getRef(event, handleColumn) == bodies.getRef(colliders.body(collider), Bodies.HANDLE)
                && getInt(event, partColumn) == colliders.getInt(collider, Colliders.PART_ID);
    }

    public void addBreak(Joints joints, int joint) {
        int bodyA = joints.body(joint, 0);
        int bodyB = joints.body(joint, 1);
        int event = add(JOINT_BREAK, bodyA == NONE ? bodyB : bodyA, bodyB == NONE ? bodyA : bodyB);
        setRef(event, JOINT, joints.getRef(joint, Joints.HANDLE));
    }

    private int add(int type, int bodyA, int bodyB) {
        int event = append();
        setInt(event, TYPE, type);
        setRef(event, HANDLE_A, bodies.getRef(bodyA, Bodies.HANDLE));
        setRef(event, HANDLE_B, bodies.getRef(bodyB, Bodies.HANDLE));
        return event;
    }
}
