package dev.firn.physics.solver;

import static dev.firn.physics.solver.ContactKernel.positivePart;
import static dev.firn.physics.solver.ContactRecords.BELT_SPEEDS;
import static dev.firn.physics.solver.ContactRecords.BIAS_RATE;
import static dev.firn.physics.solver.ContactRecords.CONTACT;
import static dev.firn.physics.solver.ContactRecords.FLAGS;
import static dev.firn.physics.solver.ContactRecords.FRICTION;
import static dev.firn.physics.solver.ContactRecords.FROM_OTHERS;
import static dev.firn.physics.solver.ContactRecords.GAP;
import static dev.firn.physics.solver.ContactRecords.GRIP_FROM_PRESS;
import static dev.firn.physics.solver.ContactRecords.GRIP_IMPULSE;
import static dev.firn.physics.solver.ContactRecords.IMPULSE;
import static dev.firn.physics.solver.ContactRecords.INT_STRIDE;
import static dev.firn.physics.solver.ContactRecords.INVERSE_INERTIA;
import static dev.firn.physics.solver.ContactRecords.INVERSE_MASS;
import static dev.firn.physics.solver.ContactRecords.MASS;
import static dev.firn.physics.solver.ContactRecords.MASS_SCALE;
import static dev.firn.physics.solver.ContactRecords.NORMAL;
import static dev.firn.physics.solver.ContactRecords.POINTS;
import static dev.firn.physics.solver.ContactRecords.POINT_COUNT;
import static dev.firn.physics.solver.ContactRecords.POINT_LENGTH;
import static dev.firn.physics.solver.ContactRecords.ROLL_FROM_PRESS;
import static dev.firn.physics.solver.ContactRecords.ROLL_IMPULSE;
import static dev.firn.physics.solver.ContactRecords.ROLL_MASS;
import static dev.firn.physics.solver.ContactRecords.ROLL_RESISTANCE;
import static dev.firn.physics.solver.ContactRecords.ROW_A;
import static dev.firn.physics.solver.ContactRecords.ROW_B;
import static dev.firn.physics.solver.ContactRecords.SIDE_A;
import static dev.firn.physics.solver.ContactRecords.SIDE_B;
import static dev.firn.physics.solver.ContactRecords.SLIDE_MASS;
import static dev.firn.physics.solver.ContactRecords.STRIDE;
import static dev.firn.physics.solver.ContactRecords.TANGENT;
import static dev.firn.physics.solver.ContactRecords.TICK_IMPULSE;
import static dev.firn.physics.solver.ContactRecords.TWIST_FRICTION;
import static dev.firn.physics.solver.ContactRecords.TWIST_FROM_SLIDE;
import static dev.firn.physics.solver.ContactRecords.TWIST_MASS;
import static dev.firn.physics.solver.ContactRecords.WEAR;

import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;

/**
 * What {@link ContactKernel} does, for one contact at a time. That kernel's hundred loops take over a microsecond to start,
 * which is most of the tick in a small world. A test holds the two to the same results.
 */
final class NarrowKernel {
    private final Contacts contacts;
    private final SolverBodies bodies;
    private final ContactRecords records;
    private final float inverseSubstep;
    private final boolean boxFriction;

    /** The selected contact. */
    private float[] r = {};

    private int at;
    private int rowA;
    private int rowB;
    private int flags;
    private int pointCount;
    private float tangentX;
    private float tangentY;
    private float tangentZ;

    /** Along the normal and about each tangent; along each tangent and about the normal. */
    private final float[] press = new float[3];

    private final float[] grip = new float[3];
    private final float[] pressChange = new float[3];
    private final float[] gripChange = new float[3];
    private float slipSquared;

    private final float[] errors = new float[Contacts.MAX_POINTS];
    private final float[] scales = new float[Contacts.MAX_POINTS];
    private final float[] changes = new float[Contacts.MAX_POINTS];

    NarrowKernel(WorldState state, SolverBodies bodies, ContactRecords records) {
        contacts = state.contacts;
        this.bodies = bodies;
        this.records = records;
        inverseSubstep = (float) (1 / state.tuning.substepSeconds());
        boxFriction = state.tuning.boxFriction();
    }

    void warmStart(int index) {
        select(index);
        for (int p = 0; p < pointCount; p++) {
            changes[p] = r[point(p) + IMPULSE];
        }
        sumChanges();
        System.arraycopy(r, at + GRIP_IMPULSE, gripChange, 0, 3);
        if ((flags & Contacts.RESISTS_ROLLING) != 0) {
            pressChange[1] += r[at + ROLL_IMPULSE];
            pressChange[2] += r[at + ROLL_IMPULSE + 1];
        }
        apply();
    }

    void solve(int index) {
        select(index);
        measure(SolverBodies.VELOCITY);
        for (int p = 0; p < pointCount; p++) {
            float gap = r[point(p) + GAP];
            errors[p] = ContactKernel.springBias(gap, r[at + BIAS_RATE], inverseSubstep) + pressAt(point(p));
            scales[p] = ContactKernel.softness(gap, r[at + MASS_SCALE]);
        }
        solveFriction(solvePoints());
        apply();
    }

    void relax(int index, boolean lastSubstep) {
        select(index);
        measure(SolverBodies.STEP);
        for (int p = 0; p < pointCount; p++) {
            r[point(p) + GAP] += pressAt(point(p));
        }
        if (lastSubstep) {
            float lever = contacts.getFloat(records.ints[index * INT_STRIDE + CONTACT], Contacts.TURN_WEAR);
            r[at + WEAR] = (float) Math.sqrt(slipSquared + (turnSquared(rowA) + turnSquared(rowB)) * lever * lever);
        }
        measure(SolverBodies.VELOCITY);
        float rate = lastSubstep ? ContactKernel.FINAL_HASTE * inverseSubstep : inverseSubstep;
        for (int p = 0; p < pointCount; p++) {
            errors[p] = positivePart(r[point(p) + GAP]) * rate + pressAt(point(p));
            scales[p] = 1;
        }
        float load = solvePoints();
        solveFriction(load);
        r[at + TICK_IMPULSE] += load;
        apply();
    }

    private void select(int index) {
        int[] ints = records.ints;
        r = records.floats;
        at = index * STRIDE;
        rowA = ints[index * INT_STRIDE + ROW_A];
        rowB = ints[index * INT_STRIDE + ROW_B];
        flags = ints[index * INT_STRIDE + FLAGS];
        pointCount = ints[index * INT_STRIDE + POINT_COUNT];
        int n = at + NORMAL;
        int t = at + TANGENT;
        tangentX = r[n + 1] * r[t + 2] - r[n + 2] * r[t + 1];
        tangentY = r[n + 2] * r[t] - r[n] * r[t + 2];
        tangentZ = r[n] * r[t + 1] - r[n + 1] * r[t];
    }

    private int point(int p) {
        return at + POINTS + p * POINT_LENGTH;
    }

    private float pressAt(int point) {
        return press[0] + press[1] * r[point] + press[2] * r[point + 1];
    }

    private float dot(int start, float x, float y, float z) {
        return x * r[start] + y * r[start + 1] + z * r[start + 2];
    }

    private float dotPressChange(int column) {
        return dot(at + column, pressChange[0], pressChange[1], pressChange[2]);
    }

    private float turnSquared(int row) {
        float[] v = bodies.motion;
        int i = row + SolverBodies.STEP + 3;
        return v[i] * v[i] + v[i + 1] * v[i + 1] + v[i + 2] * v[i + 2];
    }

    private void measure(int column) {
        float[] v = bodies.motion;
        int a = rowA + column;
        int b = rowB + column;
        int armA = at + SIDE_A;
        int armB = at + SIDE_B;
        float x = (v[b] - v[a]) + (v[b + 4] * r[armB + 2] - v[b + 5] * r[armB + 1]) + (r[armA + 1] * v[a + 5] - r[armA + 2] * v[a + 4]);
        float y = (v[b + 1] - v[a + 1]) + (v[b + 5] * r[armB] - v[b + 3] * r[armB + 2]) + (r[armA + 2] * v[a + 3] - r[armA] * v[a + 5]);
        float z = (v[b + 2] - v[a + 2]) + (v[b + 3] * r[armB + 1] - v[b + 4] * r[armB]) + (r[armA] * v[a + 4] - r[armA + 1] * v[a + 3]);
        float spinX = v[b + 3] - v[a + 3];
        float spinY = v[b + 4] - v[a + 4];
        float spinZ = v[b + 5] - v[a + 5];
        press[0] = dot(at + NORMAL, x, y, z);
        press[1] = dot(at + TANGENT, spinX, spinY, spinZ);
        press[2] = spinX * tangentX + spinY * tangentY + spinZ * tangentZ;
        grip[0] = dot(at + TANGENT, x, y, z);
        grip[1] = x * tangentX + y * tangentY + z * tangentZ;
        grip[2] = dot(at + NORMAL, spinX, spinY, spinZ);
        slipSquared = x * x + y * y + z * z;
    }

    /** Returns the load on all of them. */
    private float solvePoints() {
        if (pointCount == 1) {
            changes[0] = push(0, errors[0]);
            sumChanges();
            return r[point(0) + IMPULSE] += changes[0];
        }
        float first = 0;
        float second = 0;
        float third = 0;
        float fourth = 0;
        for (int sweep = 0; sweep < ContactKernel.SWEEPS; sweep++) {
            first = push(0, second, third, fourth);
            second = push(1, third, fourth, first);
            third = pointCount > 2 ? push(2, fourth, first, second) : 0;
            fourth = pointCount > 3 ? push(3, first, second, third) : 0;
        }
        float load = (keep(0, first) + keep(1, second)) + (keep(2, third) + keep(3, fourth));
        sumChanges();
        return load;
    }

    private float push(int p, float next, float across, float previous) {
        return push(p, errors[p] + dot(point(p) + FROM_OTHERS, next, across, previous));
    }

    private float push(int p, float error) {
        return ContactKernel.push(r[point(p) + IMPULSE], r[point(p) + MASS], error, scales[p]);
    }

    private float keep(int p, float change) {
        changes[p] = change;
        return p < pointCount ? r[point(p) + IMPULSE] += change : 0;
    }

    private void sumChanges() {
        float along = changes[0];
        float first = changes[0] * r[point(0)];
        float second = changes[0] * r[point(0) + 1];
        for (int p = 1; p < pointCount; p++) {
            along += changes[p];
            first += changes[p] * r[point(p)];
            second += changes[p] * r[point(p) + 1];
        }
        pressChange[0] = along;
        pressChange[1] = first;
        pressChange[2] = second;
    }

    private void solveFriction(float load) {
        if ((flags & Contacts.RESISTS_ROLLING) != 0) {
            float roll1 = press[1] + dotPressChange(ROLL_FROM_PRESS);
            float roll2 = press[2] + dotPressChange(ROLL_FROM_PRESS + 3);
            resistInCone(at + ROLL_IMPULSE, roll1, roll2, r[at + ROLL_MASS], r[at + ROLL_RESISTANCE] * load);
            pressChange[1] += gripChange[0];
            pressChange[2] += gripChange[1];
        }
        float slide1 = grip[0] + dotPressChange(GRIP_FROM_PRESS);
        float slide2 = grip[1] + dotPressChange(GRIP_FROM_PRESS + 3);
        float twist = grip[2] + dotPressChange(GRIP_FROM_PRESS + 6);
        if ((flags & Contacts.CONVEYS) != 0) {
            slide1 += r[at + BELT_SPEEDS];
            slide2 += r[at + BELT_SPEEDS + 1];
        }
        float limit = r[at + FRICTION] * load;
        if (boxFriction) {
            resistWithin(0, slide1, r[at + SLIDE_MASS], limit);
            resistWithin(1, slide2, r[at + SLIDE_MASS], limit);
        } else {
            resistInCone(at + GRIP_IMPULSE, slide1, slide2, r[at + SLIDE_MASS], limit);
        }
        twist += r[at + TWIST_FROM_SLIDE] * gripChange[0] + r[at + TWIST_FROM_SLIDE + 1] * gripChange[1];
        resistWithin(2, twist, r[at + TWIST_MASS], r[at + TWIST_FRICTION] * load);
    }

    private void resistInCone(int impulse, float speed1, float speed2, float mass, float limit) {
        float first = r[impulse] - mass * speed1;
        float second = r[impulse + 1] - mass * speed2;
        float scale = ContactKernel.shareInCone(first, second, limit);
        gripChange[0] = first * scale - r[impulse];
        gripChange[1] = second * scale - r[impulse + 1];
        r[impulse] = first * scale;
        r[impulse + 1] = second * scale;
    }

    private void resistWithin(int row, float speed, float mass, float limit) {
        float old = r[at + GRIP_IMPULSE + row];
        float next = Math.max(-limit, Math.min(limit, old - mass * speed));
        r[at + GRIP_IMPULSE + row] = next;
        gripChange[row] = next - old;
    }

    private void apply() {
        int n = at + NORMAL;
        int t = at + TANGENT;
        float x = r[t] * gripChange[0] + tangentX * gripChange[1] + r[n] * pressChange[0];
        float y = r[t + 1] * gripChange[0] + tangentY * gripChange[1] + r[n + 1] * pressChange[0];
        float z = r[t + 2] * gripChange[0] + tangentZ * gripChange[1] + r[n + 2] * pressChange[0];
        float turnX = r[t] * pressChange[1] + tangentX * pressChange[2] + r[n] * gripChange[2];
        float turnY = r[t + 1] * pressChange[1] + tangentY * pressChange[2] + r[n + 1] * gripChange[2];
        float turnZ = r[t + 2] * pressChange[1] + tangentZ * pressChange[2] + r[n + 2] * gripChange[2];
        if ((flags & Contacts.ONE_SIDED) == 0) {
            slide(rowA, at + SIDE_A, -x, -y, -z);
            turn(rowA, at + SIDE_A, x, y, z, turnX, turnY, turnZ);
        }
        slide(rowB, at + SIDE_B, x, y, z);
        turn(rowB, at + SIDE_B, x, y, z, turnX, turnY, turnZ);
    }

    private void slide(int row, int side, float x, float y, float z) {
        float[] v = bodies.motion;
        v[row] += r[side + INVERSE_MASS] * x;
        v[row + 1] += r[side + INVERSE_MASS + 1] * y;
        v[row + 2] += r[side + INVERSE_MASS + 2] * z;
    }

    private void turn(int row, int side, float x, float y, float z, float turnX, float turnY, float turnZ) {
        float[] v = bodies.motion;
        int i = side + INVERSE_INERTIA;
        float momentX = turnX + (r[side + 1] * z - r[side + 2] * y);
        float momentY = turnY + (r[side + 2] * x - r[side] * z);
        float momentZ = turnZ + (r[side] * y - r[side + 1] * x);
        v[row + 3] += r[i] * momentX + r[i + 3] * momentY + r[i + 4] * momentZ;
        v[row + 4] += r[i + 3] * momentX + r[i + 1] * momentY + r[i + 5] * momentZ;
        v[row + 5] += r[i + 4] * momentX + r[i + 5] * momentY + r[i + 2] * momentZ;
    }
}
