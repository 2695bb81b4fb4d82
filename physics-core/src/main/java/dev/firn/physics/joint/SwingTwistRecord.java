package dev.firn.physics.joint;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * The layout of a {@link SwingTwistKernel}'s record, and its update when the bodies move. One for each worker.
 *
 * <pre>
 * Kp     the point constraint's inverse effective mass
 * D      the anchors' relative velocity for a unit angular impulse
 * G      Kp⁻¹ D
 * Kr     IA⁻¹ + IB⁻¹ − Dᵀ G, the angular inverse effective mass while the point constraint holds
 * swing  the angle between the frames' x axes a and b; its Jacobian is (a × b) / |a × b|
 * twist  2 atan2(x, w) of qA⁻¹ qB; its Jacobian is (a + b) / (1 + a · b), or b in a hinge
 * </pre>
 */
final class SwingTwistRecord {
    /** G, row by row. */
    static final int COUPLING = PointConstraintKernel.RECORD_LENGTH;
    /** Kr, which is symmetric, followed by its inverse. */
    static final int INVERSE_EFFECTIVE_MASS = COUPLING + 9;

    static final int EFFECTIVE_MASS = INVERSE_EFFECTIVE_MASS + 6;
    /** The angular impulse that B has had in this substep, and in all so far. */
    static final int ANGULAR_IMPULSE = EFFECTIVE_MASS + 6;

    static final int TOTAL_ANGULAR_IMPULSE = ANGULAR_IMPULSE + 3;
    /** The twist's Jacobian. */
    static final int TWIST_AXIS = TOTAL_ANGULAR_IMPULSE + 3;
    /** The swing's Jacobian in a ball. A hinge or a weld keeps the bias of its angular locks here. */
    static final int SWING_AXIS = TWIST_AXIS + 3;

    static final int TURN_BIAS = SWING_AXIS;
    /** On A, then B. Like the arms and the target, they are in the world's frame if the body is not awake. */
    private static final int FRAMES = SWING_AXIS + 3;

    static final int TWIST_ROW = FRAMES + 8;
    /** A hinge's or a weld's record ends here. */
    static final int SHORT_LENGTH = TWIST_ROW + MotorLimitRow.LENGTH;

    static final int SWING_ROW = SHORT_LENGTH;
    static final int ORIENTATION = SWING_ROW + MotorLimitRow.LENGTH;
    private static final int TARGET = ORIENTATION + VectorMotorRows.LENGTH;
    static final int BALL_LENGTH = TARGET + 4;

    private final Slots slots;
    private final SolverBodies packed;
    private final Joints joints;
    private final JointAxes jointAxes;
    private final JointFrames frames;
    private final Fold fold;
    private final JointSoftness jointSoftness;

    private final Quat rotationA = new Quat();
    private final Quat rotationB = new Quat();
    private final Quat frameA = new Quat();
    private final Quat frameB = new Quat();
    private final Quat turn = new Quat();
    private final Vec3 vector = new Vec3();
    private final Vec3 axisA = new Vec3();
    private final Vec3 axisB = new Vec3();
    private final Mat3 matrix = new Mat3();

    SwingTwistRecord(WorldState state, Slots slots, SolverBodies packed, JointSoftness jointSoftness) {
        this.slots = slots;
        this.packed = packed;
        joints = state.joints;
        jointAxes = state.jointAxes;
        frames = new JointFrames(state);
        fold = new Fold(jointAxes);
        this.jointSoftness = jointSoftness;
    }

    void loadFrames(int slot) {
        double[] r = slots.records;
        int at = slots.get(slot, Slots.RECORD);
        int joint = slots.joints.get(slot);
        for (int side = 0; side < 2; side++) {
            joints.getRotation(joint, Joints.FRAME + 4 * side, turn);
            if (side == 0 && joints.is(joint, Joints.HAS_SLACK)) {
                turn.turn(joints.getVector(joint, Joints.TURN_SLACK, vector), 1);
            }
            fix(turn, slot, side).store(r, at + FRAMES + 4 * side);
        }
        if (slots.is(slot, Slots.BALL) && MotorRows.exists(r, at + ORIENTATION)) {
            int axisRow = (int) r[at + ORIENTATION + MotorRows.AXIS_ROW];
            fix(jointAxes.getRotation(axisRow, JointAxes.TARGET_ROTATION, turn), slot, 0)
                    .store(r, at + TARGET);
        }
    }

    /** Updates the angular part. The point constraint must be linearised first. */
    void linearise(int slot) {
        double[] r = slots.records;
        int at = slots.get(slot, Slots.RECORD);
        int a = slots.get(slot, Slots.ROWS);
        int b = slots.get(slot, Slots.ROWS + 1);
        writeInverseEffectiveMass(r, at, a + SolverBodies.INVERSE_INERTIA, b + SolverBodies.INVERSE_INERTIA);
        frameA.setProduct(packed.rotation(a, rotationA), frameA.load(r, at + FRAMES));
        frameB.setProduct(packed.rotation(b, rotationB), frameB.load(r, at + FRAMES + 4));
        if (slots.is(slot, Slots.WELD)) {
            rotationVector(turn.setChange(frameA, frameB));
            vector.scale(jointSoftness.rate(vector.lengthSquared())).store(r, at + TURN_BIAS);
            return;
        }
        measureAxes(r, at, slots.is(slot, Slots.BALL));
        if (slots.is(slot, Slots.BALL) && MotorRows.isDriven(r, at + ORIENTATION)) {
            measureOrientation(slot, r, at);
        }
    }

    private Quat fix(Quat local, int slot, int side) {
        return slots.get(slot, Slots.ROWS + side) != 0
                ? local
                : local.setProduct(frames.storedRotation(slots.joints.get(slot), side, rotationA), local);
    }

    private void measureAxes(double[] r, int at, boolean ball) {
        Quat p = frameA;
        Quat q = frameB;
        double ax = 1 - 2 * (p.y * p.y + p.z * p.z);
        double ay = 2 * (p.x * p.y + p.w * p.z);
        double az = 2 * (p.x * p.z - p.w * p.y);
        double bx = 1 - 2 * (q.y * q.y + q.z * q.z);
        double by = 2 * (q.x * q.y + q.w * q.z);
        double bz = 2 * (q.x * q.z - q.w * q.y);
        double cosine = ax * bx + ay * by + az * bz;
        double swingX = ay * bz - az * by;
        double swingY = az * bx - ax * bz;
        double swingZ = ax * by - ay * bx;
        double squared = swingX * swingX + swingY * swingY + swingZ * swingZ;
        double halfSine = p.w * q.x - p.x * q.w - (p.y * q.z - p.z * q.y);
        double halfCosine = p.dot(q);
        double twist = 2 * Trig.quickAtan2(halfCosine < 0 ? -halfSine : halfSine, Math.abs(halfCosine));
        double last = MotorLimitRow.value(r, at + TWIST_ROW);
        double scale;
        if (ball) {
            scale = 1 / Scalars.max(1 + cosine, Tolerances.TINY);
            vector.set((ax + bx) * scale, (ay + by) * scale, (az + bz) * scale);
            double sine = Math.sqrt(squared);
            MotorLimitRow.move(r, at + SWING_ROW, Trig.quickAtan2(sine, cosine));
            scale = sine > 0 ? 1 / sine : 0;
        } else {
            vector.set(bx, by, bz);
            scale = jointSoftness.rate(squared);
        }
        if (ball && Fold.isNearForTwist(cosine)) {
            fold.placeForTwist(axisA.set(ax, ay, az), axisB.set(bx, by, bz));
            vector.set(axisA).add(axisB).scale(1 / Fold.onePlusCosine(axisA, axisB));
            twist = fold.fade((int) r[at + TWIST_ROW + MotorRows.AXIS_ROW], twist, last, vector);
            if (fold.hasReversed(vector, r, at + TWIST_AXIS)) {
                MotorLimitRow.mirror(r, at + TWIST_ROW, fold);
            }
        } else {
            twist = JointFrames.unwrapped(twist, last);
        }
        MotorLimitRow.move(r, at + TWIST_ROW, twist);
        vector.store(r, at + TWIST_AXIS);
        vector.set(swingX * scale, swingY * scale, swingZ * scale).store(r, at + SWING_AXIS);
    }

    private void measureOrientation(int slot, double[] r, int at) {
        int joint = slots.joints.get(slot);
        if (slots.get(slot, Slots.ROWS + 1) == 0) {
            frames.storedRotation(joint, 1, rotationB);
        }
        turn.setProduct(rotationA, turn.load(r, at + TARGET)).setChange(turn, rotationB);
        VectorMotorRows.move(r, at + ORIENTATION, rotationVector(turn));
        if (VectorMotorRows.hasSpeed(r, at + ORIENTATION)) {
            jointAxes
                    .getVector((int) r[at + ORIENTATION + MotorRows.AXIS_ROW], JointAxes.SPEED, vector)
                    .rotate(slots.get(slot, Slots.ROWS) == 0 ? frames.storedRotation(joint, 0, turn) : rotationA)
                    .store(r, at + ORIENTATION + VectorMotorRows.SPEED);
        }
    }

    private Vec3 rotationVector(Quat q) {
        double sine = vector.set(q.x, q.y, q.z).length();
        double angle = 2 * Trig.quickAtan2(sine, Math.abs(q.w));
        return vector.scale(sine > 0 ? (q.w < 0 ? -angle : angle) / sine : 0);
    }

    /** Computes G and Kr. The locals that begin with c are the entries of D. */
    private void writeInverseEffectiveMass(double[] r, int at, int a, int b) {
        float[] m = packed.masses;
        int arms = at + PointConstraintKernel.ARMS;
        double ax = r[arms];
        double ay = r[arms + 1];
        double az = r[arms + 2];
        double bx = r[arms + 3];
        double by = r[arms + 4];
        double bz = r[arms + 5];
        double axx = m[a];
        double ayy = m[a + 1];
        double azz = m[a + 2];
        double axy = m[a + 3];
        double axz = m[a + 4];
        double ayz = m[a + 5];
        double bxx = m[b];
        double byy = m[b + 1];
        double bzz = m[b + 2];
        double bxy = m[b + 3];
        double bxz = m[b + 4];
        double byz = m[b + 5];
        double cxx = (axy * az - axz * ay) + (bxy * bz - bxz * by);
        double cxy = (ayy * az - ayz * ay) + (byy * bz - byz * by);
        double cxz = (ayz * az - azz * ay) + (byz * bz - bzz * by);
        double cyx = (axz * ax - axx * az) + (bxz * bx - bxx * bz);
        double cyy = (ayz * ax - axy * az) + (byz * bx - bxy * bz);
        double cyz = (azz * ax - axz * az) + (bzz * bx - bxz * bz);
        double czx = (axx * ay - axy * ax) + (bxx * by - bxy * bx);
        double czy = (axy * ay - ayy * ax) + (bxy * by - byy * bx);
        double czz = (axz * ay - ayz * ax) + (bxz * by - byz * bx);
        int k = at + PointConstraintKernel.EFFECTIVE_MASS;
        double mxx = r[k];
        double myy = r[k + 1];
        double mzz = r[k + 2];
        double mxy = r[k + 3];
        double mxz = r[k + 4];
        double myz = r[k + 5];
        double gxx = mxx * cxx + mxy * cyx + mxz * czx;
        double gxy = mxx * cxy + mxy * cyy + mxz * czy;
        double gxz = mxx * cxz + mxy * cyz + mxz * czz;
        double gyx = mxy * cxx + myy * cyx + myz * czx;
        double gyy = mxy * cxy + myy * cyy + myz * czy;
        double gyz = mxy * cxz + myy * cyz + myz * czz;
        double gzx = mxz * cxx + myz * cyx + mzz * czx;
        double gzy = mxz * cxy + myz * cyy + mzz * czy;
        double gzz = mxz * cxz + myz * cyz + mzz * czz;
        vector.set(gxx, gxy, gxz).store(r, at + COUPLING);
        vector.set(gyx, gyy, gyz).store(r, at + COUPLING + 3);
        vector.set(gzx, gzy, gzz).store(r, at + COUPLING + 6);
        matrix.setSymmetric(
                        (axx + bxx) - (cxx * gxx + cyx * gyx + czx * gzx),
                        (ayy + byy) - (cxy * gxy + cyy * gyy + czy * gzy),
                        (azz + bzz) - (cxz * gxz + cyz * gyz + czz * gzz),
                        (axy + bxy) - (cxx * gxy + cyx * gyy + czx * gzy),
                        (axz + bxz) - (cxx * gxz + cyx * gyz + czx * gzz),
                        (ayz + byz) - (cxy * gxz + cyy * gyz + czy * gzz))
                .storeSymmetric(r, at + INVERSE_EFFECTIVE_MASS);
        matrix.invertSymmetric().storeSymmetric(r, at + EFFECTIVE_MASS);
    }
}
