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

    /** A pair that is apart has its AABBs tested once in this many ticks. */
    private static final int AABB_TEST_PERIOD = 8;

    /** The ticks since then. */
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
        touch(place);
        ints[place * intStride + BODY_A] = bodyA;
        ints[place * intStride + BODY_B] = bodyB;
        int at = place * floatStride;
        floats[at + SEPARATION] = (float) separation;
        axis.store(floats, at + AXIS);
        floats[at + ANY_DIRECTION] = axis.isZero() ? 1 : 0;
        floats[at + MOMENT_ARMS] = (float) armA;
        floats[at + MOMENT_ARMS + 1] = (float) armB;
    }

    /** Counts a tick for a pair that is apart, and returns whether its AABBs are due for a test. */
    public boolean age(int place) {
        touch(place);
        return ++ints[place * intStride + AGE] % AABB_TEST_PERIOD == 0;
    }

    /** Whether the shapes themselves were measured along the {@link #axis}, and not only balls about them. It outlasts the separation. */
    public boolean hasShapesAxis(int place) {
        return getFloat(place, ANY_DIRECTION) == 0 && momentArm(place, 0) + momentArm(place, 1) > 0;
    }

    public Vec3 axis(int place, Vec3 out) {
        return getVector(place, AXIS, out);
    }

    /** Of side 0 or 1. */
    public double momentArm(int place, int side) {
        return getFloat(place, MOMENT_ARMS + side);
    }

    /** For a pair that has moved in a way that the motion bounds do not show. */
    public void expire(int place) {
        setFloat(place, SEPARATION, 0);
    }

    /** For one that may have changed its shape too. */
    void invalidate(int place) {
        expire(place);
        setFloat(place, ANY_DIRECTION, 1);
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
        if (separation > 2 * floats[at + SEPARATION]) {
            // A pair that flies apart is not kept waiting for its test.
            setInt(place, AGE, AABB_TEST_PERIOD - 1);
        }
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
