package dev.firn.physics.solver;

import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.state.Contacts;

/**
 * The contacts of the {@link ScalarContactSolver}, each as one run of floats. The columns are the fields of a
 * {@link ContactBlock}. Scratch.
 */
final class ContactRecords {
    /** Results that one step of a pass hands to the next. */
    static final int NORMAL_VELOCITY = 0;

    static final int FRICTION_VELOCITY = 3;
    static final int NORMAL_CHANGE = 6;
    static final int TOTAL_NORMAL_IMPULSE = 9;

    static final int NORMAL = 10;

    /** The first tangent. The warm start writes the second after it. */
    static final int TANGENT = 13;

    /** A's side, then B's: the anchor, the inverse mass, and the inverse inertia. */
    static final int SIDE_A = 19;

    static final int SIDE_B = 31;
    static final int INVERSE_MASS = 3;
    static final int INVERSE_INERTIA = 6;

    static final int BIAS_RATE = 43;
    static final int MASS_SCALE = 44;

    /** Row by row. */
    static final int FRICTION_FROM_NORMAL = 45;

    static final int FRICTION_MASS = 54;
    static final int FRICTION = 55;
    static final int TWIST_RADIUS = 56;
    static final int FRICTION_IMPULSE = 57;
    static final int TICK_IMPULSE = 60;
    static final int DRIFT = 61;

    /** Each point has two moment arms, then the columns below. */
    static final int POINTS = 62;

    static final int EFFECTIVE_MASS = 2;
    static final int SEPARATION = 3;
    static final int IMPULSE = 4;
    static final int FROM_OTHERS = 5;

    /** Within a pass: Cdot + bias before any change, the mass scale, and the impulse that the pass adds. */
    static final int ERROR = 8;

    static final int SCALE = 9;
    static final int CHANGE = 10;
    static final int POINT_LENGTH = 11;

    /** Two rows. */
    static final int ROLL_FROM_NORMAL = POINTS + Contacts.MAX_POINTS * POINT_LENGTH;

    static final int ROLL_IMPULSE = ROLL_FROM_NORMAL + 6;
    static final int ROLL_MASS = ROLL_IMPULSE + 2;
    static final int ROLL_RESISTANCE = ROLL_MASS + 1;
    static final int SURFACE_SPEEDS = ROLL_RESISTANCE + 1;
    static final int SURFACE_ACCELERATIONS = SURFACE_SPEEDS + 3;
    static final int STRIDE = SURFACE_ACCELERATIONS + 3;

    /** Columns of {@link #ints}: the bodies' packed rows, and what the contact table says. */
    static final int ROW_A = 0;

    static final int ROW_B = 1;
    static final int FLAGS = 2;
    static final int POINT_COUNT = 3;
    static final int CONTACT = 4;
    static final int INT_STRIDE = 5;

    float[] floats = {};
    int[] ints = {};

    void reserve(int count) {
        if (count * STRIDE > floats.length) {
            floats = new float[2 * count * STRIDE];
            ints = new int[2 * count * INT_STRIDE];
        }
    }

    /** Takes a block that has been loaded. Its place in its list is that of its first record. */
    void fill(ContactBlock block, Contacts contacts) {
        for (int lane = 0; lane < block.lanes; lane++) {
            int at = (block.firstPlace + lane) * INT_STRIDE;
            int contact = block.list.get(block.firstPlace + lane);
            ints[at + ROW_A] = block.a.rows[lane];
            ints[at + ROW_B] = block.b.rows[lane];
            ints[at + FLAGS] = block.flags[lane];
            ints[at + POINT_COUNT] = contacts.pointCount(contact);
            ints[at + CONTACT] = contact;
        }
        fill(block, NORMAL, block.normal);
        fill(block, TANGENT, block.tangent1);
        fill(block, SIDE_A, block.a);
        fill(block, SIDE_B, block.b);
        fill(block, BIAS_RATE, block.biasRate, block.massScale);
        fill(block, FRICTION_FROM_NORMAL, block.frictionFromNormal.rowX);
        fill(block, FRICTION_FROM_NORMAL + 3, block.frictionFromNormal.rowY);
        fill(block, FRICTION_FROM_NORMAL + 6, block.frictionFromNormal.rowZ);
        fill(block, FRICTION_MASS, block.frictionMass, block.friction, block.twistRadius);
        fill(block, FRICTION_IMPULSE, block.frictionImpulse);
        fill(block, TICK_IMPULSE, block.tickImpulse, block.drift);
        for (int p = 0; p < block.pointCount; p++) {
            ContactBlock.PointLanes point = block.points[p];
            int column = POINTS + p * POINT_LENGTH;
            fill(block, column, point.arm1, point.arm2);
            fill(block, column + EFFECTIVE_MASS, point.effectiveMass, point.separation, point.impulse);
            if (block.pointCount > 1) {
                fill(block, column + FROM_OTHERS, point.fromOthers);
            }
        }
        if (block.rolls || block.conveys) {
            ContactBlock.ExtraLanes extras = block.extras();
            fill(block, ROLL_FROM_NORMAL, extras.normalFromNormal.rowY);
            fill(block, ROLL_FROM_NORMAL + 3, extras.normalFromNormal.rowZ);
            fill(block, ROLL_IMPULSE, extras.rollImpulse1, extras.rollImpulse2);
            fill(block, ROLL_MASS, extras.rollMass, extras.rollResistance);
            fill(block, SURFACE_SPEEDS, extras.surfaceSpeed);
            fill(block, SURFACE_ACCELERATIONS, extras.surfaceAcceleration);
        }
    }

    /** Hands what the passes changed back to the block. */
    void writeBack(ContactBlock block) {
        writeBack(block, FRICTION_IMPULSE, block.frictionImpulse.x, block.frictionImpulse.y);
        writeBack(block, FRICTION_IMPULSE + 1, block.frictionImpulse.y, block.frictionImpulse.z);
        writeBack(block, TICK_IMPULSE, block.tickImpulse, block.drift);
        for (int p = 0; p < block.pointCount; p++) {
            writeBack(
                    block, POINTS + p * POINT_LENGTH + SEPARATION, block.points[p].separation, block.points[p].impulse);
        }
        if (block.rolls) {
            writeBack(block, ROLL_IMPULSE, block.extras().rollImpulse1, block.extras().rollImpulse2);
        }
    }

    private void fill(ContactBlock block, int column, ContactBlock.BodyLanes side) {
        fill(block, column, side.anchor);
        fill(block, column + INVERSE_MASS, side.inverseMass);
        fill(block, column + INVERSE_INERTIA, side.inertiaDiagonal);
        fill(block, column + INVERSE_INERTIA + 3, side.inertiaOffDiagonal);
    }

    private void fill(ContactBlock block, int column, Lanes3 values) {
        fill(block, column, values.x, values.y, values.z);
    }

    private void fill(ContactBlock block, int column, float[] x, float[] y, float[] z) {
        for (int lane = 0, at = block.firstPlace * STRIDE + column; lane < block.lanes; lane++, at += STRIDE) {
            floats[at] = x[lane];
            floats[at + 1] = y[lane];
            floats[at + 2] = z[lane];
        }
    }

    private void fill(ContactBlock block, int column, float[] first, float[] second) {
        for (int lane = 0, at = block.firstPlace * STRIDE + column; lane < block.lanes; lane++, at += STRIDE) {
            floats[at] = first[lane];
            floats[at + 1] = second[lane];
        }
    }

    private void writeBack(ContactBlock block, int column, float[] first, float[] second) {
        for (int lane = 0, at = block.firstPlace * STRIDE + column; lane < block.lanes; lane++, at += STRIDE) {
            first[lane] = floats[at];
            second[lane] = floats[at + 1];
        }
    }
}
