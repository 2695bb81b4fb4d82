package dev.firn.physics.state;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.snapshot.HandlePool;
import dev.firn.physics.snapshot.Layout;

/**
 * Every joint, by id: a frame on each body, the axes that are locked between the two, and a list of {@link JointAxes}.
 * Either body may be {@code NONE}, which is the world. An edge is one end of a joint, in its body's list.
 */
public final class Joints extends HandlePool {
    private static final Layout LAYOUT = new Layout("joint");

    /** The ordinal of its public type. */
    public static final int TYPE = LAYOUT.ints("type", 1);

    public static final int FLAGS = LAYOUT.ints("flags", 1);
    /** A, then B; likewise for the edges, the anchors and the frames. */
    public static final int BODY = LAYOUT.ints("bodies", 2);

    private static final int PREVIOUS_EDGE = LAYOUT.ints("previous edges", 2);
    private static final int NEXT_EDGE = LAYOUT.ints("next edges", 2);
    public static final int COLOUR = LAYOUT.ints("colour", 1);
    public static final int COLOUR_PLACE = LAYOUT.ints("place in colour", 1);
    /** The axis of B's frame that it twists about: 0, 1 or 2. */
    public static final int TWIST_AXIS = LAYOUT.ints("twist axis", 1);

    public static final int FIRST_AXIS = LAYOUT.ints("first freedom", 1);

    /** Its row in {@link Mechanisms}, or {@code NONE}. */
    public static final int MECHANISM = LAYOUT.ints("mechanism", 1);

    /** From the body's origin, in its own frame. */
    public static final int ANCHOR = LAYOUT.doubles("anchors", 6);

    /**
     * The locks' impulses in the last substep: one for each lock or, if {@link #IN_WORLD_AXES}, a linear and an angular
     * vector.
     */
    public static final int IMPULSES = LAYOUT.floats("impulses", 6);
    /** On B, averaged over the last tick that it was awake. The torque is about B's anchor. */
    public static final int FORCE = LAYOUT.floats("force", 3);

    public static final int TORQUE = LAYOUT.floats("torque", 3);
    public static final int BREAK_FORCE = LAYOUT.floats("break force", 1);
    public static final int BREAK_TORQUE = LAYOUT.floats("break torque", 1);
    /** How far its last step left it open; see {@code JointErrors}. */
    public static final int OPENING = LAYOUT.floats("opening", 1);

    /** A vector and a rotation vector in the axes of body A; see {@code Slack}. */
    public static final int SLACK = LAYOUT.floats("slack", 3);

    public static final int TURN_SLACK = LAYOUT.floats("turn slack", 3);

    public static final int FRAME = LAYOUT.floats("frames", 8);

    public static final int HANDLE = LAYOUT.ref("handle");

    /** The lowest six flags lock sliding along the frame's x, y and z, then turning about them. */
    public static final int SLIDE_LOCKS = 0b000_111;

    public static final int TURN_LOCKS = 0b111_000;
    public static final int LOCKS = SLIDE_LOCKS | TURN_LOCKS;
    public static final int HINGE_LOCKS = 0b110_111;
    public static final int EXISTS = 1 << 6;
    /** Both its bodies are enabled, and one is dynamic, so it acts. */
    public static final int LINKED = 1 << 7;
    /** Its bodies may touch each other. */
    public static final int COLLIDES = 1 << 8;
    /**
     * The point and swing-twist kernels can solve it: it is a ball, a hinge about x or a weld, and has no axis rows
     * except a twist, or a ball's swing and orientation.
     */
    public static final int SWING_TWIST = 1 << 9;

    /** How the kernel that last solved it keeps its {@link #IMPULSES}. */
    public static final int IN_WORLD_AXES = 1 << 10;

    /** Otherwise both its slacks are zero. */
    public static final int HAS_SLACK = 1 << 11;

    private final Bodies bodies;

    Joints(Bodies bodies) {
        super(LAYOUT);
        this.bodies = bodies;
    }

    public static int jointOf(int edge) {
        return edge >> 1;
    }

    public boolean is(int joint, int anyOfFlags) {
        return hasAny(joint, FLAGS, anyOfFlags);
    }

    public boolean exists(int joint) {
        return joint >= 0 && joint < rows() && is(joint, EXISTS);
    }

    /** Side 0 is A, and side 1 is B. */
    public int body(int joint, int side) {
        return getInt(joint, BODY + side);
    }

    /** The size of its smaller dynamic body. */
    public double sizeOf(int joint) {
        double size = Double.POSITIVE_INFINITY;
        for (int side = 0; side < 2; side++) {
            int body = body(joint, side);
            size = bodies.isDynamic(body) ? Scalars.min(size, 2 * bodies.getFloat(body, Bodies.OUTER_RADIUS)) : size;
        }
        return size;
    }

    public int firstEdgeOf(int body) {
        return bodies.getInt(body, Bodies.FIRST_JOINT_EDGE);
    }

    public int nextEdge(int edge) {
        return getInt(jointOf(edge), NEXT_EDGE + (edge & 1));
    }

    public int otherBody(int edge) {
        return body(jointOf(edge), ~edge & 1);
    }

    /** Whether a joint keeps the two from touching. It searches the shorter list. */
    public boolean keepApart(int first, int second) {
        int body = bodies.getInt(first, Bodies.JOINTS) <= bodies.getInt(second, Bodies.JOINTS) ? first : second;
        for (int edge = firstEdgeOf(body); edge != NONE; edge = nextEdge(edge)) {
            if (otherBody(edge) == first + second - body && !is(jointOf(edge), COLLIDES)) {
                return true;
            }
        }
        return false;
    }

    public int create(int bodyA, int bodyB) {
        int joint = allocate();
        setInt(joint, FLAGS, EXISTS);
        setInt(joint, COLOUR, NONE);
        setInt(joint, FIRST_AXIS, NONE);
        setInt(joint, MECHANISM, NONE);
        attach(joint, 0, bodyA);
        attach(joint, 1, bodyB);
        return joint;
    }

    public void destroy(int joint) {
        detach(joint, 0);
        detach(joint, 1);
        free(joint);
    }

    private void attach(int joint, int side, int body) {
        setInt(joint, BODY + side, body);
        if (body != NONE) {
            int head = firstEdgeOf(body);
            setInt(joint, PREVIOUS_EDGE + side, NONE);
            setInt(joint, NEXT_EDGE + side, head);
            point(head, PREVIOUS_EDGE, 2 * joint + side);
            bodies.setInt(body, Bodies.FIRST_JOINT_EDGE, 2 * joint + side);
            bodies.addInt(body, Bodies.JOINTS, 1);
        }
    }

    private void detach(int joint, int side) {
        int body = body(joint, side);
        if (body != NONE) {
            int previous = getInt(joint, PREVIOUS_EDGE + side);
            int next = getInt(joint, NEXT_EDGE + side);
            point(previous, NEXT_EDGE, next);
            point(next, PREVIOUS_EDGE, previous);
            if (previous == NONE) {
                bodies.setInt(body, Bodies.FIRST_JOINT_EDGE, next);
            }
            bodies.addInt(body, Bodies.JOINTS, -1);
        }
    }

    private void point(int edge, int column, int target) {
        if (edge != NONE) {
            setInt(jointOf(edge), column + (edge & 1), target);
        }
    }

    public boolean isWeld(int joint) {
        return (getInt(joint, FLAGS) & LOCKS) == LOCKS;
    }

    public void setFlag(int joint, int flag, boolean on) {
        // Most calls change nothing, and a write would have the next snapshot copy the row.
        if ((getInt(joint, FLAGS) & flag) != (on ? flag : 0)) {
            setBits(joint, FLAGS, flag, on);
        }
    }
}
