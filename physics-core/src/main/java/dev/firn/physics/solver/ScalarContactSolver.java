package dev.firn.physics.solver;

import static dev.firn.physics.solver.ContactRecords.BIAS_RATE;
import static dev.firn.physics.solver.ContactRecords.CHANGE;
import static dev.firn.physics.solver.ContactRecords.CONTACT;
import static dev.firn.physics.solver.ContactRecords.DRIFT;
import static dev.firn.physics.solver.ContactRecords.EFFECTIVE_MASS;
import static dev.firn.physics.solver.ContactRecords.ERROR;
import static dev.firn.physics.solver.ContactRecords.FLAGS;
import static dev.firn.physics.solver.ContactRecords.FRICTION;
import static dev.firn.physics.solver.ContactRecords.FRICTION_FROM_NORMAL;
import static dev.firn.physics.solver.ContactRecords.FRICTION_IMPULSE;
import static dev.firn.physics.solver.ContactRecords.FRICTION_MASS;
import static dev.firn.physics.solver.ContactRecords.FRICTION_VELOCITY;
import static dev.firn.physics.solver.ContactRecords.FROM_OTHERS;
import static dev.firn.physics.solver.ContactRecords.IMPULSE;
import static dev.firn.physics.solver.ContactRecords.INT_STRIDE;
import static dev.firn.physics.solver.ContactRecords.INVERSE_INERTIA;
import static dev.firn.physics.solver.ContactRecords.INVERSE_MASS;
import static dev.firn.physics.solver.ContactRecords.MASS_SCALE;
import static dev.firn.physics.solver.ContactRecords.NORMAL;
import static dev.firn.physics.solver.ContactRecords.NORMAL_CHANGE;
import static dev.firn.physics.solver.ContactRecords.NORMAL_VELOCITY;
import static dev.firn.physics.solver.ContactRecords.POINTS;
import static dev.firn.physics.solver.ContactRecords.POINT_COUNT;
import static dev.firn.physics.solver.ContactRecords.POINT_LENGTH;
import static dev.firn.physics.solver.ContactRecords.ROLL_FROM_NORMAL;
import static dev.firn.physics.solver.ContactRecords.ROLL_IMPULSE;
import static dev.firn.physics.solver.ContactRecords.ROLL_MASS;
import static dev.firn.physics.solver.ContactRecords.ROLL_RESISTANCE;
import static dev.firn.physics.solver.ContactRecords.ROW_A;
import static dev.firn.physics.solver.ContactRecords.ROW_B;
import static dev.firn.physics.solver.ContactRecords.SCALE;
import static dev.firn.physics.solver.ContactRecords.SEPARATION;
import static dev.firn.physics.solver.ContactRecords.SIDE_A;
import static dev.firn.physics.solver.ContactRecords.SIDE_B;
import static dev.firn.physics.solver.ContactRecords.STRIDE;
import static dev.firn.physics.solver.ContactRecords.SURFACE_ACCELERATIONS;
import static dev.firn.physics.solver.ContactRecords.SURFACE_SPEEDS;
import static dev.firn.physics.solver.ContactRecords.TANGENT;
import static dev.firn.physics.solver.ContactRecords.TICK_IMPULSE;
import static dev.firn.physics.solver.ContactRecords.TOTAL_NORMAL_IMPULSE;
import static dev.firn.physics.solver.ContactRecords.TWIST_RADIUS;

import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Solves the equations of {@link ContactKernel} for one contact at a time. That kernel's hundred SIMD loops take over a
 * microsecond to start, which is most of the tick in a small world. A test holds the two to the same bits.
 */
final class ScalarContactSolver {
    private final Contacts contacts;
    private final SolverBodies bodies;
    private final ContactRecords records;
    private final Step step;
    private final boolean boxFriction;
    private final float restitutionThreshold;

    ScalarContactSolver(WorldState state, SolverBodies bodies, ContactRecords records) {
        contacts = state.contacts;
        this.bodies = bodies;
        this.records = records;
        step = state.step;
        restitutionThreshold = (float) state.stepSettings.restitutionThreshold();
        boxFriction = state.stepSettings.boxFriction();
    }

    void warmStart(int from, int to) {
        float[] r = records.floats;
        for (int index = from; index < to; index++) {
            int at = index * STRIDE;
            int n = at + NORMAL;
            int t = at + TANGENT;
            r[t + 3] = r[n + 1] * r[t + 2] - r[n + 2] * r[t + 1];
            r[t + 4] = r[n + 2] * r[t] - r[n] * r[t + 2];
            r[t + 5] = r[n] * r[t + 1] - r[n + 1] * r[t];
            for (int p = 0; p < get(index, POINT_COUNT); p++) {
                addChange(r, at, p, r[point(at, p) + IMPULSE]);
            }
            System.arraycopy(r, at + FRICTION_IMPULSE, r, at + FRICTION_VELOCITY, 3);
            r[at + FRICTION_VELOCITY + 2] *= r[at + TWIST_RADIUS];
            if (is(index, Contacts.RESISTS_ROLLING)) {
                r[at + NORMAL_CHANGE + 1] += r[at + ROLL_IMPULSE];
                r[at + NORMAL_CHANGE + 2] += r[at + ROLL_IMPULSE + 1];
            }
            apply(r, index);
        }
    }

    /**
     * The contacts must share no body. Each step is a loop of its own, so that the processor can overlap several
     * contacts.
     */
    void solve(int from, int to) {
        float[] r = records.floats;
        measure(from, to, SolverBodies.VELOCITY);
        for (int index = from; index < to; index++) {
            int at = index * STRIDE;
            for (int p = 0; p < get(index, POINT_COUNT); p++) {
                float separation = r[point(at, p) + SEPARATION];
                r[point(at, p) + ERROR] = ContactKernel.softBias(separation, r[at + BIAS_RATE], step.inverseSubstep)
                        + normalVelocityAt(r, at, p);
                r[point(at, p) + SCALE] = ContactKernel.massScaleAt(separation, r[at + MASS_SCALE]);
            }
        }
        solvePoints(from, to);
        finish(from, to);
    }

    void relax(int from, int to, boolean lastSubstep) {
        float[] r = records.floats;
        measure(from, to, SolverBodies.STEP);
        for (int index = from; index < to; index++) {
            int at = index * STRIDE;
            for (int p = 0; p < get(index, POINT_COUNT); p++) {
                r[point(at, p) + SEPARATION] += normalVelocityAt(r, at, p);
            }
            if (lastSubstep) {
                float perRadian = contacts.getFloat(get(index, CONTACT), Contacts.VALIDITY_PER_RADIAN);
                float rotation = squaredRotation(get(index, ROW_A)) + squaredRotation(get(index, ROW_B));
                r[at + DRIFT] = (float) Math.sqrt(r[at + FRICTION_VELOCITY] + rotation * perRadian * perRadian);
            }
        }
        measure(from, to, SolverBodies.VELOCITY);
        for (int index = from; index < to; index++) {
            int at = index * STRIDE;
            float clearance = lastSubstep ? Contacts.NO_POINT : 0;
            for (int p = 0; lastSubstep && p < get(index, POINT_COUNT); p++) {
                clearance = Math.min(clearance, r[point(at, p) + SEPARATION]);
            }
            for (int p = 0; p < get(index, POINT_COUNT); p++) {
                float separation = r[point(at, p) + SEPARATION];
                float bias = ContactKernel.speculativeBias(separation, clearance, step.inverseSubstep);
                if (is(index, Contacts.ELASTIC)) {
                    bias += ContactKernel.releaseBias(separation, step.inverseSubstep, restitutionThreshold);
                }
                r[point(at, p) + ERROR] = bias + normalVelocityAt(r, at, p);
                r[point(at, p) + SCALE] = 1;
            }
        }
        solvePoints(from, to);
        for (int at = from * STRIDE; at < to * STRIDE; at += STRIDE) {
            r[at + TICK_IMPULSE] += r[at + TOTAL_NORMAL_IMPULSE];
        }
        finish(from, to);
    }

    private void finish(int from, int to) {
        float[] r = records.floats;
        for (int index = from; index < to; index++) {
            solveFriction(r, index);
        }
        for (int index = from; index < to; index++) {
            apply(r, index);
        }
    }

    private int get(int index, int column) {
        return records.ints[index * INT_STRIDE + column];
    }

    private boolean is(int index, int flag) {
        return (get(index, FLAGS) & flag) != 0;
    }

    private static int point(int at, int p) {
        return at + POINTS + p * POINT_LENGTH;
    }

    private static float normalVelocityAt(float[] r, int at, int p) {
        return r[at + NORMAL_VELOCITY]
                + r[at + NORMAL_VELOCITY + 1] * r[point(at, p)]
                + r[at + NORMAL_VELOCITY + 2] * r[point(at, p) + 1];
    }

    private static float dot(float[] r, int start, float x, float y, float z) {
        return x * r[start] + y * r[start + 1] + z * r[start + 2];
    }

    private static float dotNormalChange(float[] r, int at, int column) {
        return dot(r, at + column, r[at + NORMAL_CHANGE], r[at + NORMAL_CHANGE + 1], r[at + NORMAL_CHANGE + 2]);
    }

    private float squaredRotation(int row) {
        float[] v = bodies.motion;
        int i = row + SolverBodies.STEP + 3;
        return v[i] * v[i] + v[i + 1] * v[i + 1] + v[i + 2] * v[i + 2];
    }

    /**
     * Computes J v for the six rows, or J Δx if the column is the step. For a step the friction rows are not needed,
     * and their first column gets the anchors' squared relative displacement.
     */
    private void measure(int from, int to, int column) {
        float[] r = records.floats;
        float[] v = bodies.motion;
        for (int index = from; index < to; index++) {
            int at = index * STRIDE;
            int a = get(index, ROW_A) + column;
            int b = get(index, ROW_B) + column;
            int armA = at + SIDE_A;
            int armB = at + SIDE_B;
            float x = (v[b] - v[a])
                    + (v[b + 4] * r[armB + 2] - v[b + 5] * r[armB + 1])
                    + (r[armA + 1] * v[a + 5] - r[armA + 2] * v[a + 4]);
            float y = (v[b + 1] - v[a + 1])
                    + (v[b + 5] * r[armB] - v[b + 3] * r[armB + 2])
                    + (r[armA + 2] * v[a + 3] - r[armA] * v[a + 5]);
            float z = (v[b + 2] - v[a + 2])
                    + (v[b + 3] * r[armB + 1] - v[b + 4] * r[armB])
                    + (r[armA] * v[a + 4] - r[armA + 1] * v[a + 3]);
            float spinX = v[b + 3] - v[a + 3];
            float spinY = v[b + 4] - v[a + 4];
            float spinZ = v[b + 5] - v[a + 5];
            r[at + NORMAL_VELOCITY] = dot(r, at + NORMAL, x, y, z);
            if (is(index, Contacts.CONVEYS)) {
                float time = column == SolverBodies.STEP ? (float) step.substepSeconds : 1;
                r[at + NORMAL_VELOCITY] += r[at + SURFACE_SPEEDS + 2] * time;
                r[at + NORMAL_VELOCITY] += r[at + SURFACE_ACCELERATIONS + 2] * (time * step.elapsed);
            }
            r[at + NORMAL_VELOCITY + 1] = dot(r, at + TANGENT, spinX, spinY, spinZ);
            r[at + NORMAL_VELOCITY + 2] = dot(r, at + TANGENT + 3, spinX, spinY, spinZ);
            if (column == SolverBodies.STEP) {
                r[at + FRICTION_VELOCITY] = x * x + y * y + z * z;
            } else {
                r[at + FRICTION_VELOCITY] = dot(r, at + TANGENT, x, y, z);
                r[at + FRICTION_VELOCITY + 1] = dot(r, at + TANGENT + 3, x, y, z);
                r[at + FRICTION_VELOCITY + 2] = dot(r, at + NORMAL, spinX, spinY, spinZ);
            }
        }
    }

    /** A manifold's points wait for each other, so the contacts take turns at each. */
    private void solvePoints(int from, int to) {
        float[] r = records.floats;
        int most = 0;
        for (int index = from; index < to; index++) {
            int first = point(index * STRIDE, 0);
            r[first + CHANGE] = normalDelta(r, first, r[first + ERROR]);
            r[first + POINT_LENGTH + CHANGE] = 0;
            r[first + 2 * POINT_LENGTH + CHANGE] = 0;
            r[first + 3 * POINT_LENGTH + CHANGE] = 0;
            most = Math.max(most, get(index, POINT_COUNT));
        }
        if (most > 1) {
            takeTurns(r, from, to);
        }
        for (int index = from; index < to; index++) {
            int at = index * STRIDE;
            int count = get(index, POINT_COUNT);
            float total = accumulate(r, at, 0);
            r[at + TOTAL_NORMAL_IMPULSE] = count == 1
                    ? total
                    : (total + accumulate(r, at, 1))
                            + ((count > 2 ? accumulate(r, at, 2) : 0) + (count > 3 ? accumulate(r, at, 3) : 0));
            keepUnderCap(r, index);
        }
    }

    /** The rest of the longest of the {@link ContactKernel#POINT_ORDERS}. With the points as constants the compiler checks a record's bounds once, not at every read. */
    private void takeTurns(float[] r, int from, int to) {
        for (int index = from; index < to; index++) {
            solvePoint(r, index, 1);
            solvePoint(r, index, 2);
        }
        for (int index = from; index < to; index++) {
            solvePoint(r, index, 3);
            solvePoint(r, index, 0);
        }
        for (int index = from; index < to; index++) {
            solvePoint(r, index, 1);
            solvePoint(r, index, 2);
        }
        for (int index = from; index < to; index++) {
            solvePoint(r, index, 1);
            solvePoint(r, index, 0);
        }
        for (int index = from; index < to; index++) {
            solvePoint(r, index, 3);
            solvePoint(r, index, 2);
        }
        for (int index = from; index < to; index++) {
            solvePoint(r, index, 1);
            solvePoint(r, index, 0);
        }
    }

    private void solvePoint(float[] r, int index, int p) {
        if (get(index, POINT_COUNT) > Math.max(p, 1)) {
            int at = index * STRIDE;
            int own = point(at, p);
            float others =
                    dot(r, own + FROM_OTHERS, changeOf(r, at, p + 1), changeOf(r, at, p + 2), changeOf(r, at, p + 3));
            r[own + CHANGE] = normalDelta(r, own, r[own + ERROR] + others);
        }
    }

    private static float changeOf(float[] r, int at, int p) {
        return r[point(at, p % Contacts.MAX_POINTS) + CHANGE];
    }

    /** Scales the points' impulses down together. Capped contacts are in the overflow, so the SIMD kernel has none. */
    private void keepUnderCap(float[] r, int index) {
        if (!is(index, Contacts.CAPPED)) {
            return;
        }
        int at = index * STRIDE;
        float left = contacts.impulseLeft(get(index, CONTACT), step, r[at + TICK_IMPULSE]);
        float total = r[at + TOTAL_NORMAL_IMPULSE];
        for (int p = 0; total > left && p < get(index, POINT_COUNT); p++) {
            float change = r[point(at, p) + IMPULSE] * (left / total - 1);
            r[point(at, p) + IMPULSE] += change;
            r[at + NORMAL_CHANGE] += change;
            r[at + NORMAL_CHANGE + 1] += change * r[point(at, p)];
            r[at + NORMAL_CHANGE + 2] += change * r[point(at, p) + 1];
        }
        r[at + TOTAL_NORMAL_IMPULSE] = Math.min(total, left);
    }

    private static float normalDelta(float[] r, int point, float error) {
        return ContactKernel.normalDelta(r[point + IMPULSE], r[point + EFFECTIVE_MASS], error, r[point + SCALE]);
    }

    /** Returns the point's new impulse. */
    private static float accumulate(float[] r, int at, int p) {
        float change = r[point(at, p) + CHANGE];
        addChange(r, at, p, change);
        return r[point(at, p) + IMPULSE] += change;
    }

    /** Adds Δλ (1, arm1, arm2) to the impulse on the normal rows. The first point starts the sum. */
    private static void addChange(float[] r, int at, int p, float change) {
        int sum = at + NORMAL_CHANGE;
        float first = change * r[point(at, p)];
        float second = change * r[point(at, p) + 1];
        r[sum] = p == 0 ? change : r[sum] + change;
        r[sum + 1] = p == 0 ? first : r[sum + 1] + first;
        r[sum + 2] = p == 0 ? second : r[sum + 2] + second;
    }

    /**
     * Rolling, sliding and twist friction. It replaces the friction rows' velocities by the changes in their impulses.
     */
    private void solveFriction(float[] r, int index) {
        int at = index * STRIDE;
        float totalNormalImpulse = r[at + TOTAL_NORMAL_IMPULSE];
        float slide1 = r[at + FRICTION_VELOCITY];
        float slide2 = r[at + FRICTION_VELOCITY + 1];
        if (is(index, Contacts.RESISTS_ROLLING)) {
            float roll1 = r[at + NORMAL_VELOCITY + 1] + dotNormalChange(r, at, ROLL_FROM_NORMAL);
            float roll2 = r[at + NORMAL_VELOCITY + 2] + dotNormalChange(r, at, ROLL_FROM_NORMAL + 3);
            solveInCone(
                    r,
                    at,
                    ROLL_IMPULSE,
                    roll1,
                    roll2,
                    0,
                    r[at + ROLL_MASS],
                    r[at + ROLL_RESISTANCE] * totalNormalImpulse);
            r[at + NORMAL_CHANGE + 1] += r[at + FRICTION_VELOCITY];
            r[at + NORMAL_CHANGE + 2] += r[at + FRICTION_VELOCITY + 1];
        }
        slide1 += dotNormalChange(r, at, FRICTION_FROM_NORMAL);
        slide2 += dotNormalChange(r, at, FRICTION_FROM_NORMAL + 3);
        float twist = r[at + FRICTION_VELOCITY + 2] + dotNormalChange(r, at, FRICTION_FROM_NORMAL + 6);
        if (is(index, Contacts.CONVEYS)) {
            slide1 += r[at + SURFACE_SPEEDS];
            slide2 += r[at + SURFACE_SPEEDS + 1];
            slide1 += r[at + SURFACE_ACCELERATIONS] * step.elapsed;
            slide2 += r[at + SURFACE_ACCELERATIONS + 1] * step.elapsed;
        }
        twist *= r[at + TWIST_RADIUS];
        float mass = r[at + FRICTION_MASS];
        float limit = r[at + FRICTION] * totalNormalImpulse;
        if (boxFriction) {
            solveClamped(r, at, 0, slide1, mass, limit);
            solveClamped(r, at, 1, slide2, mass, limit);
            solveClamped(r, at, 2, twist, mass, limit);
        } else {
            float third = r[at + FRICTION_IMPULSE + 2] - mass * twist;
            third *= solveInCone(r, at, FRICTION_IMPULSE, slide1, slide2, third, mass, limit);
            r[at + FRICTION_VELOCITY + 2] = third - r[at + FRICTION_IMPULSE + 2];
            r[at + FRICTION_IMPULSE + 2] = third;
        }
        r[at + FRICTION_VELOCITY + 2] *= r[at + TWIST_RADIUS];
    }

    /** Solves two rows, whose impulses share the limit with a third part. Returns the factor that was applied to them. */
    private static float solveInCone(
            float[] r, int at, int column, float speed1, float speed2, float third, float mass, float limit) {
        float first = r[at + column] - mass * speed1;
        float second = r[at + column + 1] - mass * speed2;
        float scale = 1;
        // Well inside the cone the scale is exactly 1, so the square root is skipped.
        if (!(first * first + second * second + third * third
                < Tolerances.INSIDE_CONE_SHARE * limit * limit - Tolerances.TINY)) {
            scale = ContactKernel.coneScale(first, second, third, limit);
            first *= scale;
            second *= scale;
        }
        r[at + FRICTION_VELOCITY] = first - r[at + column];
        r[at + FRICTION_VELOCITY + 1] = second - r[at + column + 1];
        r[at + column] = first;
        r[at + column + 1] = second;
        return scale;
    }

    private static void solveClamped(float[] r, int at, int row, float speed, float mass, float limit) {
        float old = r[at + FRICTION_IMPULSE + row];
        float next = old - mass * speed;
        next = Math.abs(next) <= limit ? next : next < 0 ? -limit : limit;
        r[at + FRICTION_IMPULSE + row] = next;
        r[at + FRICTION_VELOCITY + row] = next - old;
    }

    private void apply(float[] r, int index) {
        int at = index * STRIDE;
        int n = at + NORMAL;
        int t = at + TANGENT;
        int friction = at + FRICTION_VELOCITY;
        int normal = at + NORMAL_CHANGE;
        float x = r[t] * r[friction] + r[t + 3] * r[friction + 1] + r[n] * r[normal];
        float y = r[t + 1] * r[friction] + r[t + 4] * r[friction + 1] + r[n + 1] * r[normal];
        float z = r[t + 2] * r[friction] + r[t + 5] * r[friction + 1] + r[n + 2] * r[normal];
        float angularX = r[t] * r[normal + 1] + r[t + 3] * r[normal + 2] + r[n] * r[friction + 2];
        float angularY = r[t + 1] * r[normal + 1] + r[t + 4] * r[normal + 2] + r[n + 1] * r[friction + 2];
        float angularZ = r[t + 2] * r[normal + 1] + r[t + 5] * r[normal + 2] + r[n + 2] * r[friction + 2];
        if (!is(index, Contacts.ONE_SIDED)) {
            applyLinear(r, at + SIDE_A, get(index, ROW_A), -x, -y, -z);
            applyAngular(r, at + SIDE_A, get(index, ROW_A), x, y, z, angularX, angularY, angularZ);
        }
        applyLinear(r, at + SIDE_B, get(index, ROW_B), x, y, z);
        applyAngular(r, at + SIDE_B, get(index, ROW_B), x, y, z, angularX, angularY, angularZ);
    }

    private void applyLinear(float[] r, int side, int row, float x, float y, float z) {
        float[] v = bodies.motion;
        v[row] += r[side + INVERSE_MASS] * x;
        v[row + 1] += r[side + INVERSE_MASS + 1] * y;
        v[row + 2] += r[side + INVERSE_MASS + 2] * z;
    }

    private void applyAngular(
            float[] r, int side, int row, float x, float y, float z, float angularX, float angularY, float angularZ) {
        float[] v = bodies.motion;
        int i = side + INVERSE_INERTIA;
        float momentX = angularX + (r[side + 1] * z - r[side + 2] * y);
        float momentY = angularY + (r[side + 2] * x - r[side] * z);
        float momentZ = angularZ + (r[side] * y - r[side + 1] * x);
        v[row + 3] += r[i] * momentX + r[i + 3] * momentY + r[i + 4] * momentZ;
        v[row + 4] += r[i + 3] * momentX + r[i + 1] * momentY + r[i + 5] * momentZ;
        v[row + 5] += r[i + 4] * momentX + r[i + 5] * momentY + r[i + 2] * momentZ;
    }
}
