package dev.firn.physics.joint;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Joints;

/**
 * Solves a point constraint: a ball joint without limits or motors, between bodies without axis locks. One for each
 * worker.
 *
 * <pre>
 * C = (xB + rB) − (xA + rA),  J = [−1, skew(rA), 1, −skew(rB)]
 * K = (1/mA + 1/mB) 1 − skew(rA) IA⁻¹ skew(rA) − skew(rB) IB⁻¹ skew(rB)
 * solve:  λ' = −massScale K⁻¹ (Cdot + biasRate C), with the old λ first taken out of Cdot
 * relax:  λ' = λ − K⁻¹ Cdot
 * </pre>
 *
 * {@link RowKernel} solves the same three rows. They are spelled out by component here, because every ragdoll joint has
 * them.
 */
final class PointConstraintKernel {
    static final int ARMS = Slots.HEADER;
    /** The effective mass K⁻¹: xx, yy, zz, xy, xz, yz. */
    static final int EFFECTIVE_MASS = ARMS + 6;

    static final int BIAS = EFFECTIVE_MASS + 6;
    static final int RECORD_LENGTH = BIAS + 3;

    private final Slots slots;
    private final SolverBodies packed;
    private final Joints joints;
    private final JointSoftness jointSoftness;
    private final Vec3 vector = new Vec3();

    PointConstraintKernel(Slots slots, SolverBodies packed, Joints joints, JointSoftness jointSoftness) {
        this.slots = slots;
        this.packed = packed;
        this.joints = joints;
        this.jointSoftness = jointSoftness;
    }

    void load(int slot) {
        joints.getVector(slots.joints.get(slot), Joints.IMPULSES, vector)
                .store(slots.records, slots.get(slot, Slots.RECORD) + Slots.LINEAR_IMPULSE);
        linearise(slot);
    }

    void warmStart(int slot) {
        double[] r = slots.records;
        int at = slots.get(slot, Slots.RECORD);
        double x = r[at + Slots.LINEAR_IMPULSE];
        double y = r[at + Slots.LINEAR_IMPULSE + 1];
        double z = r[at + Slots.LINEAR_IMPULSE + 2];
        if (slots.is(slot, Slots.MOVES_A)) {
            applyImpulse(r, at, slots.get(slot, Slots.ROWS), -x, -y, -z);
        }
        if (slots.is(slot, Slots.MOVES_B)) {
            applyImpulse(r, at + 3, slots.get(slot, Slots.ROWS + 1), x, y, z);
        }
    }

    /** The warm start repeated the last substep's impulse through the old arms, so it is taken back and found anew. */
    void solve(int slot) {
        double[] r = slots.records;
        float[] v = packed.motion;
        int at = slots.get(slot, Slots.RECORD);
        int a = slots.get(slot, Slots.ROWS);
        int b = slots.get(slot, Slots.ROWS + 1);
        double oldX = r[at + Slots.LINEAR_IMPULSE];
        double oldY = r[at + Slots.LINEAR_IMPULSE + 1];
        double oldZ = r[at + Slots.LINEAR_IMPULSE + 2];
        double inverseMass = (double) packed.masses[a] + packed.masses[b];
        double ax = v[a + 3] - r[at + Slots.ANGULAR_CHANGES];
        double ay = v[a + 4] - r[at + Slots.ANGULAR_CHANGES + 1];
        double az = v[a + 5] - r[at + Slots.ANGULAR_CHANGES + 2];
        double bx = v[b + 3] - r[at + Slots.ANGULAR_CHANGES + 3];
        double by = v[b + 4] - r[at + Slots.ANGULAR_CHANGES + 4];
        double bz = v[b + 5] - r[at + Slots.ANGULAR_CHANGES + 5];
        int armA = at + ARMS;
        int armB = armA + 3;
        double x = (v[b] - v[a]) + (r[at + BIAS] - inverseMass * oldX);
        double y = (v[b + 1] - v[a + 1]) + (r[at + BIAS + 1] - inverseMass * oldY);
        double z = (v[b + 2] - v[a + 2]) + (r[at + BIAS + 2] - inverseMass * oldZ);
        x += (by * r[armB + 2] - bz * r[armB + 1]) - (ay * r[armA + 2] - az * r[armA + 1]);
        y += (bz * r[armB] - bx * r[armB + 2]) - (az * r[armA] - ax * r[armA + 2]);
        z += (bx * r[armB + 1] - by * r[armB]) - (ax * r[armA + 1] - ay * r[armA]);
        int m = at + EFFECTIVE_MASS;
        double scale = -jointSoftness.massScale();
        double newX = scale * (r[m] * x + r[m + 3] * y + r[m + 4] * z);
        double newY = scale * (r[m + 3] * x + r[m + 1] * y + r[m + 5] * z);
        double newZ = scale * (r[m + 4] * x + r[m + 5] * y + r[m + 2] * z);
        r[at + Slots.LINEAR_IMPULSE] = newX;
        r[at + Slots.LINEAR_IMPULSE + 1] = newY;
        r[at + Slots.LINEAR_IMPULSE + 2] = newZ;
        if (slots.is(slot, Slots.MOVES_A)) {
            applyLinear(a, oldX - newX, oldY - newY, oldZ - newZ);
            applyAngular(r, at, a, -newX, -newY, -newZ, 0, ax, ay, az);
        }
        if (slots.is(slot, Slots.MOVES_B)) {
            applyLinear(b, newX - oldX, newY - oldY, newZ - oldZ);
            applyAngular(r, at + 3, b, newX, newY, newZ, 0, bx, by, bz);
        }
    }

    void relax(int slot) {
        double[] r = slots.records;
        float[] v = packed.motion;
        int at = slots.get(slot, Slots.RECORD);
        int a = slots.get(slot, Slots.ROWS);
        int b = slots.get(slot, Slots.ROWS + 1);
        int armA = at + ARMS;
        int armB = armA + 3;
        double x = (v[a] - v[b])
                + (v[a + 4] * r[armA + 2] - v[a + 5] * r[armA + 1])
                - (v[b + 4] * r[armB + 2] - v[b + 5] * r[armB + 1]);
        double y = (v[a + 1] - v[b + 1])
                + (v[a + 5] * r[armA] - v[a + 3] * r[armA + 2])
                - (v[b + 5] * r[armB] - v[b + 3] * r[armB + 2]);
        double z = (v[a + 2] - v[b + 2])
                + (v[a + 3] * r[armA + 1] - v[a + 4] * r[armA])
                - (v[b + 3] * r[armB + 1] - v[b + 4] * r[armB]);
        int m = at + EFFECTIVE_MASS;
        double moreX = r[m] * x + r[m + 3] * y + r[m + 4] * z;
        double moreY = r[m + 3] * x + r[m + 1] * y + r[m + 5] * z;
        double moreZ = r[m + 4] * x + r[m + 5] * y + r[m + 2] * z;
        r[at + Slots.LINEAR_IMPULSE] += moreX;
        r[at + Slots.LINEAR_IMPULSE + 1] += moreY;
        r[at + Slots.LINEAR_IMPULSE + 2] += moreZ;
        r[at + Slots.TOTAL_LINEAR_IMPULSE] += r[at + Slots.LINEAR_IMPULSE];
        r[at + Slots.TOTAL_LINEAR_IMPULSE + 1] += r[at + Slots.LINEAR_IMPULSE + 1];
        r[at + Slots.TOTAL_LINEAR_IMPULSE + 2] += r[at + Slots.LINEAR_IMPULSE + 2];
        if (slots.is(slot, Slots.MOVES_A)) {
            applyImpulse(r, at, a, -moreX, -moreY, -moreZ);
        }
        if (slots.is(slot, Slots.MOVES_B)) {
            applyImpulse(r, at + 3, b, moreX, moreY, moreZ);
        }
    }

    void store(int slot) {
        int joint = slots.joints.get(slot);
        int at = slots.get(slot, Slots.RECORD);
        for (int i = 0; i < 3; i++) {
            joints.setFloat(
                    joint, Joints.IMPULSES + i, JointKernels.flushed(slots.records[at + Slots.LINEAR_IMPULSE + i]));
        }
        joints.setVector(joint, Joints.TORQUE, vector.zero());
    }

    /** Rotates the arms with their bodies, and computes the effective mass and the bias for them. */
    void linearise(int slot) {
        double[] r = slots.records;
        float[] masses = packed.masses;
        int at = slots.get(slot, Slots.RECORD);
        int a = slots.get(slot, Slots.ROWS);
        int b = slots.get(slot, Slots.ROWS + 1);
        rotateArm(r, at, a);
        rotateArm(r, at + 3, b);
        double xx = (double) masses[a] + masses[b];
        double yy = xx;
        double zz = xx;
        double xy = 0;
        double xz = 0;
        double yz = 0;
        for (int side = 0; side < 2; side++) {
            int i = (side == 0 ? a : b) + SolverBodies.INVERSE_INERTIA;
            double x = r[at + ARMS + 3 * side];
            double y = r[at + ARMS + 3 * side + 1];
            double z = r[at + ARMS + 3 * side + 2];
            // I⁻¹ (r × e) for e along x and y. The zz entry needs only two components, which are written in line.
            double xOfX = masses[i + 3] * z - masses[i + 4] * y;
            double yOfX = masses[i + 1] * z - masses[i + 5] * y;
            double zOfX = masses[i + 5] * z - masses[i + 2] * y;
            double xOfY = masses[i + 4] * x - masses[i] * z;
            double yOfY = masses[i + 5] * x - masses[i + 3] * z;
            double zOfY = masses[i + 2] * x - masses[i + 4] * z;
            xx += yOfX * z - zOfX * y;
            xy += zOfX * x - xOfX * z;
            xz += xOfX * y - yOfX * x;
            yy += zOfY * x - xOfY * z;
            yz += xOfY * y - yOfY * x;
            zz += (masses[i] * y - masses[i + 3] * x) * y - (masses[i + 3] * y - masses[i + 1] * x) * x;
        }
        double minorX = yy * zz - yz * yz;
        double minorY = xz * yz - xy * zz;
        double minorZ = xy * yz - xz * yy;
        double determinant = xx * minorX + xy * minorY + xz * minorZ;
        double inverse = determinant > 0 ? 1 / determinant : 0;
        r[at + EFFECTIVE_MASS] = minorX * inverse;
        r[at + EFFECTIVE_MASS + 1] = (xx * zz - xz * xz) * inverse;
        r[at + EFFECTIVE_MASS + 2] = (xx * yy - xy * xy) * inverse;
        r[at + EFFECTIVE_MASS + 3] = minorY * inverse;
        r[at + EFFECTIVE_MASS + 4] = minorZ * inverse;
        r[at + EFFECTIVE_MASS + 5] = (xy * xz - xx * yz) * inverse;

        double x = error(r, at, a, b);
        double y = error(r, at + 1, a + 1, b + 1);
        double z = error(r, at + 2, a + 2, b + 2);
        double rate = jointSoftness.rate(x * x + y * y + z * z);
        r[at + BIAS] = rate * x;
        r[at + BIAS + 1] = rate * y;
        r[at + BIAS + 2] = rate * z;
    }

    private double error(double[] r, int at, int a, int b) {
        double moved =
                (double) packed.masses[b + SolverBodies.DISPLACEMENT] - packed.masses[a + SolverBodies.DISPLACEMENT];
        return r[at + Slots.CENTERS] + moved + (r[at + ARMS + 3] - r[at + ARMS]);
    }

    /** Here and below, {@code side} is the record's start for A, and three more for B. */
    private void rotateArm(double[] r, int side, int row) {
        double[] q = packed.rotations;
        int i = row >> 2;
        double x = r[side + Slots.LOCAL_ARMS];
        double y = r[side + Slots.LOCAL_ARMS + 1];
        double z = r[side + Slots.LOCAL_ARMS + 2];
        double tx = 2 * (q[i + 1] * z - q[i + 2] * y);
        double ty = 2 * (q[i + 2] * x - q[i] * z);
        double tz = 2 * (q[i] * y - q[i + 1] * x);
        x += q[i + 3] * tx + (q[i + 1] * tz - q[i + 2] * ty);
        y += q[i + 3] * ty + (q[i + 2] * tx - q[i] * tz);
        z += q[i + 3] * tz + (q[i] * ty - q[i + 1] * tx);
        r[side + ARMS] = x;
        r[side + ARMS + 1] = y;
        r[side + ARMS + 2] = z;
    }

    private void applyImpulse(double[] r, int side, int row, double x, double y, double z) {
        float[] v = packed.motion;
        applyLinear(row, x, y, z);
        applyAngular(r, side, row, x, y, z, 1, v[row + 3], v[row + 4], v[row + 5]);
    }

    private void applyLinear(int row, double x, double y, double z) {
        float[] v = packed.motion;
        double inverseMass = packed.masses[row];
        v[row] += (float) (inverseMass * x);
        v[row + 1] += (float) (inverseMass * y);
        v[row + 2] += (float) (inverseMass * z);
    }

    /**
     * Sets ω to (wx, wy, wz) + I⁻¹ (r × impulse). The change is added to the record if {@code kept} is 1, and replaces
     * it if 0.
     */
    private void applyAngular(
            double[] r, int side, int row, double x, double y, double z, double kept, double wx, double wy, double wz) {
        float[] v = packed.motion;
        float[] m = packed.masses;
        int i = row + SolverBodies.INVERSE_INERTIA;
        double tx = r[side + ARMS + 1] * z - r[side + ARMS + 2] * y;
        double ty = r[side + ARMS + 2] * x - r[side + ARMS] * z;
        double tz = r[side + ARMS] * y - r[side + ARMS + 1] * x;
        double sx = m[i] * tx + m[i + 3] * ty + m[i + 4] * tz;
        double sy = m[i + 3] * tx + m[i + 1] * ty + m[i + 5] * tz;
        double sz = m[i + 4] * tx + m[i + 5] * ty + m[i + 2] * tz;
        v[row + 3] = (float) (wx + sx);
        v[row + 4] = (float) (wy + sy);
        v[row + 5] = (float) (wz + sz);
        r[side + Slots.ANGULAR_CHANGES] = kept * r[side + Slots.ANGULAR_CHANGES] + sx;
        r[side + Slots.ANGULAR_CHANGES + 1] = kept * r[side + Slots.ANGULAR_CHANGES + 1] + sy;
        r[side + Slots.ANGULAR_CHANGES + 2] = kept * r[side + Slots.ANGULAR_CHANGES + 2] + sz;
    }
}
