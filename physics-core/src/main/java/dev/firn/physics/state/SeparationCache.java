package dev.firn.physics.state;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;

/**
 * For each awake contact, in the order of their list: a lower bound on its shapes' separation along a world axis. Most
 * pairs in a heap are apart, and this lets the narrow phase skip them without reading their rows.
 */
public final class SeparationCache extends Table {
    private static final Layout LAYOUT = new Layout("leeway");
    private static final int BODY_A = LAYOUT.ints("body A", 1);
    private static final int BODY_B = LAYOUT.ints("body B", 1);

    /** How many ticks it has lasted. */
    private static final int AGE = LAYOUT.ints("age", 1);

    /** In metres; zero if there is none. */
    private static final int SEPARATION = LAYOUT.floats("room", 1);

    /** From A to B. */
    private static final int AXIS = LAYOUT.floats("axis", 3);

    /** The most that a radian of each body's rotation can close the separation. */
    private static final int MOMENT_ARMS = LAYOUT.floats("levers", 2);

    /** 1 if there is no axis, and motion in any direction counts as closing. */
    private static final int ANY_DIRECTION = LAYOUT.floats("all round", 1);

    SeparationCache() {
        super(LAYOUT);
    }

    /** A zero axis means that the separation holds in every direction. */
    void store(int place, int bodyA, int bodyB, double separation, Vec3 axis, double armA, double armB) {
        setInt(place, BODY_A, bodyA);
        setInt(place, BODY_B, bodyB);
        setInt(place, AGE, 0);
        setFloat(place, SEPARATION, separation);
        setVector(place, AXIS, axis);
        setFloat(place, ANY_DIRECTION, axis.isZero() ? 1 : 0);
        setFloat(place, MOMENT_ARMS, armA);
        setFloat(place, MOMENT_ARMS + 1, armB);
    }

    /** Counts a tick for an entry that {@link #staysApart}, and returns its age. */
    public int age(int place) {
        return ++ints[place * intStride + AGE];
    }

    public void invalidate(int place) {
        setFloat(place, SEPARATION, 0);
    }

    /**
     * Subtracts the last tick's motion from the separation, and returns whether the rest will last through the next
     * tick.
     */
    public boolean staysApart(int place, MotionBounds motionBounds) {
        int at = place * floatStride;
        if (floats[at + SEPARATION] == 0) {
            return false;
        }
        int a = getInt(place, BODY_A) * motionBounds.floatStride;
        int b = getInt(place, BODY_B) * motionBounds.floatStride;
        float separation = floats[at + SEPARATION]
                - closing(at, motionBounds.floats, a + MotionBounds.STEP, b + MotionBounds.STEP);
        boolean lasts = separation
                > Math.max(0, closing(at, motionBounds.floats, a + MotionBounds.NEXT_STEP, b + MotionBounds.NEXT_STEP));
        setFloat(place, SEPARATION, lasts ? separation : 0);
        return lasts;
    }

    /** An upper bound on the closing: (ΔxA − ΔxB) · axis + θA armA + θB armB. Each motion bound is Δx followed by θ. */
    private float closing(int at, float[] motionBounds, int a, int b) {
        float[] own = floats;
        float x = motionBounds[a] - motionBounds[b];
        float y = motionBounds[a + 1] - motionBounds[b + 1];
        float z = motionBounds[a + 2] - motionBounds[b + 2];
        float step = own[at + ANY_DIRECTION] == 0
                ? x * own[at + AXIS] + y * own[at + AXIS + 1] + z * own[at + AXIS + 2]
                : (float) Math.sqrt(x * x + y * y + z * z);
        return step + (motionBounds[a + 3] * own[at + MOMENT_ARMS] + motionBounds[b + 3] * own[at + MOMENT_ARMS + 1]);
    }
}
