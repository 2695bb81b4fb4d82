package dev.firn.physics.state;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;

/**
 * For each awake contact, in the order of their list: how much room its shapes are known to have between them along an axis
 * of the world. Most pairs in a heap are apart, and this lets them be passed over without a look at their rows.
 */
public final class SeparationCache extends Table {
    private static final Layout LAYOUT = new Layout("leeway");
    private static final int BODY_A = LAYOUT.ints("body A", 1);
    private static final int BODY_B = LAYOUT.ints("body B", 1);

    /** In metres; zero if there is none. */
    private static final int ROOM = LAYOUT.floats("room", 1);

    /** From A to B. */
    private static final int AXIS = LAYOUT.floats("axis", 3);

    /** The room that a radian of each body's turning can cost. */
    private static final int LEVERS = LAYOUT.floats("levers", 2);

    /** 1 if there is no axis, and motion in any direction costs room. */
    private static final int ALL_ROUND = LAYOUT.floats("all round", 1);

    SeparationCache() {
        super(LAYOUT);
    }

    /** An axis of zero means room on every side. */
    void grant(int place, int bodyA, int bodyB, double room, Vec3 axis, double leverA, double leverB) {
        setInt(place, BODY_A, bodyA);
        setInt(place, BODY_B, bodyB);
        setFloat(place, ROOM, room);
        setVector(place, AXIS, axis);
        setFloat(place, ALL_ROUND, axis.isZero() ? 1 : 0);
        setFloat(place, LEVERS, leverA);
        setFloat(place, LEVERS + 1, leverB);
    }

    void revoke(int place) {
        setFloat(place, ROOM, 0);
    }

    /** Takes the last tick's motion off the room, and returns whether what is left will last through the next. */
    public boolean staysApart(int place, MotionBounds motionBounds) {
        int at = place * floatStride;
        if (floats[at + ROOM] == 0) {
            return false;
        }
        int a = getInt(place, BODY_A) * motionBounds.floatStride;
        int b = getInt(place, BODY_B) * motionBounds.floatStride;
        float room = floats[at + ROOM] - closing(at, motionBounds.floats, a + MotionBounds.STEP, b + MotionBounds.STEP);
        boolean lasts = room
                > Math.max(0, closing(at, motionBounds.floats, a + MotionBounds.NEXT_STEP, b + MotionBounds.NEXT_STEP));
        setFloat(place, ROOM, lasts ? room : 0);
        return lasts;
    }

    /** Each stride is a step and then a turn. */
    private float closing(int at, float[] motionBounds, int a, int b) {
        float[] own = floats;
        float x = motionBounds[a] - motionBounds[b];
        float y = motionBounds[a + 1] - motionBounds[b + 1];
        float z = motionBounds[a + 2] - motionBounds[b + 2];
        float step = own[at + ALL_ROUND] == 0
                ? x * own[at + AXIS] + y * own[at + AXIS + 1] + z * own[at + AXIS + 2]
                : (float) Math.sqrt(x * x + y * y + z * z);
        return step + (motionBounds[a + 3] * own[at + LEVERS] + motionBounds[b + 3] * own[at + LEVERS + 1]);
    }
}
