package dev.firn.physics.solver;

import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.state.Contacts;

/**
 * The lanes of the colours that are too narrow for SIMD, turned into one run of floats for each contact. The columns are the
 * fields of a {@link ContactBlock}. Scratch.
 */
final class ContactRecords {
    /** What one step of a pass leaves for the next: velocities, impulses, and the sum of the points' impulses. */
    static final int PRESS = 0;

    static final int GRIP = 3;
    static final int PRESS_CHANGE = 6;
    static final int LOAD = 9;

    static final int NORMAL = 10;

    /** The warm start writes the second after it. */
    static final int TANGENT = 13;

    /** A's side, then B's: the anchor, the inverse mass, and the inverse inertia. */
    static final int SIDE_A = 19;

    static final int SIDE_B = 31;
    static final int INVERSE_MASS = 3;
    static final int INVERSE_INERTIA = 6;

    static final int BIAS_RATE = 43;
    static final int MASS_SCALE = 44;

    /** Row by row. */
    static final int GRIP_FROM_PRESS = 45;

    static final int TWIST_FROM_SLIDE = 54;
    static final int SLIDE_MASS = 56;
    static final int TWIST_MASS = 57;
    static final int FRICTION = 58;
    static final int TWIST_FRICTION = 59;
    static final int GRIP_IMPULSE = 60;
    static final int TICK_IMPULSE = 63;
    static final int WEAR = 64;

    /** Each point has two levers, then these. */
    static final int POINTS = 65;

    static final int MASS = 2;
    static final int GAP = 3;
    static final int IMPULSE = 4;
    static final int FROM_OTHERS = 5;
    static final int POINT_LENGTH = 8;

    /** Two rows. */
    static final int ROLL_FROM_PRESS = POINTS + Contacts.MAX_POINTS * POINT_LENGTH;

    static final int ROLL_IMPULSE = ROLL_FROM_PRESS + 6;
    static final int ROLL_MASS = ROLL_IMPULSE + 2;
    static final int ROLL_RESISTANCE = ROLL_MASS + 1;
    static final int SURFACE_SPEEDS = ROLL_RESISTANCE + 1;
    static final int STRIDE = SURFACE_SPEEDS + 2;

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
        fill(block, GRIP_FROM_PRESS, block.gripFromPress.rowX);
        fill(block, GRIP_FROM_PRESS + 3, block.gripFromPress.rowY);
        fill(block, GRIP_FROM_PRESS + 6, block.gripFromPress.rowZ);
        fill(block, TWIST_FROM_SLIDE, block.twistFromSlide1, block.twistFromSlide2);
        fill(block, SLIDE_MASS, block.slideMass, block.twistMass);
        fill(block, FRICTION, block.friction, block.twistFriction);
        fill(block, GRIP_IMPULSE, block.gripImpulse);
        fill(block, TICK_IMPULSE, block.tickImpulse, block.wear);
        for (int p = 0; p < block.pointCount; p++) {
            ContactBlock.Point point = block.points[p];
            int column = POINTS + p * POINT_LENGTH;
            fill(block, column, point.arm1, point.arm2);
            fill(block, column + MASS, point.mass, point.gap, point.impulse);
            if (block.pointCount > 1) {
                fill(block, column + FROM_OTHERS, point.fromOthers);
            }
        }
        if (block.rolls || block.conveys) {
            ContactBlock.Extras extras = block.extras();
            fill(block, ROLL_FROM_PRESS, extras.pressFromPress.rowY);
            fill(block, ROLL_FROM_PRESS + 3, extras.pressFromPress.rowZ);
            fill(block, ROLL_IMPULSE, extras.rollImpulse1, extras.rollImpulse2);
            fill(block, ROLL_MASS, extras.rollMass, extras.rollResistance);
            fill(block, SURFACE_SPEEDS, extras.beltSpeed1, extras.beltSpeed2);
        }
    }

    /** Hands what the passes changed back to the block. */
    void empty(ContactBlock block) {
        empty(block, GRIP_IMPULSE, block.gripImpulse.x, block.gripImpulse.y);
        empty(block, GRIP_IMPULSE + 1, block.gripImpulse.y, block.gripImpulse.z);
        empty(block, TICK_IMPULSE, block.tickImpulse, block.wear);
        for (int p = 0; p < block.pointCount; p++) {
            empty(block, POINTS + p * POINT_LENGTH + GAP, block.points[p].gap, block.points[p].impulse);
        }
        if (block.rolls) {
            empty(block, ROLL_IMPULSE, block.extras().rollImpulse1, block.extras().rollImpulse2);
        }
    }

    private void fill(ContactBlock block, int column, ContactBlock.Side side) {
        fill(block, column, side.anchor);
        fill(block, column + INVERSE_MASS, side.inverseMass);
        fill(block, column + INVERSE_INERTIA, side.inertiaDiagonal);
        fill(block, column + INVERSE_INERTIA + 3, side.inertiaRest);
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

    private void empty(ContactBlock block, int column, float[] first, float[] second) {
        for (int lane = 0, at = block.firstPlace * STRIDE + column; lane < block.lanes; lane++, at += STRIDE) {
            first[lane] = floats[at];
            second[lane] = floats[at + 1];
        }
    }
}
