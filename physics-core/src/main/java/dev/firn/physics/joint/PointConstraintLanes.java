package dev.firn.physics.joint;

import dev.firn.physics.lanes.Lanes;
import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.lanes.VelocityLanes;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.support.Tolerances;

/**
 * Solves the equations of {@link PointConstraintKernel} in SIMD lanes, for the long runs of a net or a cloth. One for
 * each worker.
 */
final class PointConstraintLanes extends Lanes {
    private final SolverBodies packed;
    private final JointSoftness jointSoftness;

    private final VelocityLanes a = new VelocityLanes(PointConstraintBlock.MAX_LANES);
    private final VelocityLanes b = new VelocityLanes(PointConstraintBlock.MAX_LANES);
    private final Lanes3 first = new Lanes3(PointConstraintBlock.MAX_LANES);
    private final Lanes3 second = new Lanes3(PointConstraintBlock.MAX_LANES);
    private final Lanes3 third = new Lanes3(PointConstraintBlock.MAX_LANES);
    private final Lanes3 diagonal = new Lanes3(PointConstraintBlock.MAX_LANES);
    private final Lanes3 offDiagonal = new Lanes3(PointConstraintBlock.MAX_LANES);
    private final float[] factor = new float[PointConstraintBlock.MAX_LANES];
    private final Lanes3 uniformFactor = new Lanes3(factor, factor, factor);
    private final Vec3 linearChange = new Vec3();
    private final Vec3 angularChange = new Vec3();

    PointConstraintLanes(SolverBodies packed, JointSoftness jointSoftness) {
        this.packed = packed;
        this.jointSoftness = jointSoftness;
    }

    /** Finishes a block that has its rows, local arms, centres and impulses. */
    void load(PointConstraintBlock block) {
        select(0, block.lanes);
        load(block.a);
        load(block.b);
        clear(block.totalImpulse);
        linearise(block);
    }

    void warmStart(PointConstraintBlock block) {
        gatherBodies(block);
        copy(first, block.impulse);
        apply(block);
    }

    /** The last substep's impulse is taken back, and found anew for the turned arms. */
    void solve(PointConstraintBlock block) {
        gatherBodies(block);
        exchange(b.linear, block.b.uniformInverseMass, a.linear, block.a.uniformInverseMass, block.impulse);
        subtract(a.angular, a.angular, block.a.angularChange);
        subtract(b.angular, b.angular, block.b.angularChange);
        clear(block.a.angularChange);
        clear(block.b.angularChange);
        relativeMotion(second, a, block.a.arm, b, block.b.arm);
        add(second, second, block.bias);
        transform(first, block.mass, second);
        scale(first, first, (float) -jointSoftness.massScale());
        copy(block.impulse, first);
        apply(block);
    }

    void relax(PointConstraintBlock block) {
        select(0, block.lanes);
        if (block.anisotropic) {
            gatherInertia(block.a);
            gatherInertia(block.b);
        }
        linearise(block);
        gatherBodies(block);
        relativeMotion(second, b, block.b.arm, a, block.a.arm);
        transform(first, block.mass, second);
        add(block.impulse, block.impulse, first);
        add(block.totalImpulse, block.totalImpulse, block.impulse);
        apply(block);
        for (int lane = 0; packed.anyOverSpeedCap && lane < block.lanes; lane++) {
            if (flings(block, block.a, lane) || flings(block, block.b, lane)) {
                dropWarmStart(block, block.a, lane, -1);
                dropWarmStart(block, block.b, lane, 1);
                block.impulse.set(lane, linearChange.zero());
            }
        }
    }

    private void load(PointConstraintBlock.JointedBodyLanes side) {
        gather(side.inverseMass, packed.masses, side.rows, SolverBodies.INVERSE_MASS);
        gatherInertia(side);
        clear(side.angularChange);
    }

    private void gatherInertia(PointConstraintBlock.JointedBodyLanes side) {
        gather(side.inertiaDiagonal, packed.masses, side.rows, SolverBodies.INVERSE_INERTIA);
        gather(side.inertiaOffDiagonal, packed.masses, side.rows, SolverBodies.INVERSE_INERTIA + 3);
    }

    private void gatherBodies(PointConstraintBlock block) {
        select(0, block.lanes);
        gather(a, packed.motion, block.a.rows, 0);
        gather(b, packed.motion, block.b.rows, 0);
    }

    /** Gives B the impulse in {@link #first}, and A the opposite. */
    private void apply(PointConstraintBlock block) {
        exchange(a.linear, block.a.uniformInverseMass, b.linear, block.b.uniformInverseMass, first);
        cross(second, first, block.a.arm);
        applyAngular(a, block.a);
        cross(second, block.b.arm, first);
        applyAngular(b, block.b);
    }

    private void applyAngular(VelocityLanes motion, PointConstraintBlock.JointedBodyLanes side) {
        transform(third, side.inverseInertia, second);
        add(motion.angular, motion.angular, third);
        add(side.angularChange, side.angularChange, third);
        scatter(motion, packed.motion, side.writeRows);
    }

    private void linearise(PointConstraintBlock block) {
        combine(diagonal.x, block.a.inverseMass, block.b.inverseMass, 1);
        copy(diagonal.y, diagonal.x);
        copy(diagonal.z, diagonal.x);
        clear(offDiagonal);
        rotateArm(block.a);
        rotateArm(block.b);
        addInverseEffectiveMass(block.a);
        addInverseEffectiveMass(block.b);
        findEffectiveMass(block);
        gather(first, packed.masses, block.a.rows, SolverBodies.DISPLACEMENT);
        gather(second, packed.masses, block.b.rows, SolverBodies.DISPLACEMENT);
        subtract(second, second, first);
        subtract(first, block.b.arm, block.a.arm);
        add(first, first, block.centers);
        add(first, first, second);
        dot(factor, first, first);
        findRates(from, to, factor, (float) jointSoftness.biasRate(), (float) Tolerances.MAX_JOINT_BIAS);
        multiply(block.bias, first, uniformFactor);
    }

    private void rotateArm(PointConstraintBlock.JointedBodyLanes side) {
        gatherRotations(first.x, first.y, first.z, factor, side.rows);
        cross(second, first, side.localArm);
        add(second, second, second);
        addCross(side.arm, side.localArm, first, second);
        addProduct(side.arm.x, second.x, factor);
        addProduct(side.arm.y, second.y, factor);
        addProduct(side.arm.z, second.z, factor);
    }

    private void gatherRotations(float[] x, float[] y, float[] z, float[] w, int[] rows) {
        double[] rotations = packed.rotations;
        for (int i = from, end = to; i < end; i++) {
            int at = rows[i] >> 2;
            x[i] = (float) rotations[at];
            y[i] = (float) rotations[at + 1];
            z[i] = (float) rotations[at + 2];
            w[i] = (float) rotations[at + 3];
        }
    }

    /** K −= skew(r) I⁻¹ skew(r), a column at a time. */
    private void addInverseEffectiveMass(PointConstraintBlock.JointedBodyLanes side) {
        Lanes3 r = side.arm;
        Lanes3 d = side.inertiaDiagonal;
        Lanes3 o = side.inertiaOffDiagonal;
        Lanes3 w = first;
        differenceOfProducts(w.x, o.x, r.z, o.y, r.y);
        differenceOfProducts(w.y, d.y, r.z, o.z, r.y);
        differenceOfProducts(w.z, o.z, r.z, d.z, r.y);
        addDifferenceOfProducts(diagonal.x, diagonal.x, w.y, r.z, w.z, r.y);
        addDifferenceOfProducts(offDiagonal.x, offDiagonal.x, w.z, r.x, w.x, r.z);
        addDifferenceOfProducts(offDiagonal.y, offDiagonal.y, w.x, r.y, w.y, r.x);
        differenceOfProducts(w.x, o.y, r.x, d.x, r.z);
        differenceOfProducts(w.y, o.z, r.x, o.x, r.z);
        differenceOfProducts(w.z, d.z, r.x, o.y, r.z);
        addDifferenceOfProducts(diagonal.y, diagonal.y, w.z, r.x, w.x, r.z);
        addDifferenceOfProducts(offDiagonal.z, offDiagonal.z, w.x, r.y, w.y, r.x);
        differenceOfProducts(w.x, d.x, r.y, o.x, r.x);
        differenceOfProducts(w.y, o.x, r.y, d.y, r.x);
        addDifferenceOfProducts(diagonal.z, diagonal.z, w.x, r.y, w.y, r.x);
    }

    /**
     * Inverts K by L D Lᵀ, since a determinant in floats is lost long before a pivot is. Every step is a ratio, so no
     * mass is too great or too small.
     */
    private void findEffectiveMass(PointConstraintBlock block) {
        Lanes3 l = first;
        Lanes3 inverse = second;
        Lanes3 d = block.massDiagonal;
        Lanes3 o = block.massOffDiagonal;
        findSlack(from, to, factor, diagonal.x, diagonal.y, diagonal.z);
        invertPivots(from, to, inverse.x, diagonal.x, factor);
        multiply(l.x, offDiagonal.x, inverse.x);
        multiply(l.y, offDiagonal.y, inverse.x);
        subtractProduct(diagonal.y, diagonal.y, l.x, offDiagonal.x);
        subtractProduct(offDiagonal.z, offDiagonal.z, l.x, offDiagonal.y);
        invertPivots(from, to, inverse.y, diagonal.y, factor);
        multiply(l.z, offDiagonal.z, inverse.y);
        subtractProduct(diagonal.z, diagonal.z, l.y, offDiagonal.y);
        subtractProduct(diagonal.z, diagonal.z, l.z, offDiagonal.z);
        invertPivots(from, to, d.z, diagonal.z, factor);
        // The inverse of L has −l.x, −l.z and −l.y below its diagonal, once l.y is this.
        subtractProduct(l.y, l.y, l.x, l.z);
        negatedProduct(o.y, l.y, d.z);
        negatedProduct(o.z, l.z, d.z);
        subtractProduct(d.y, inverse.y, l.z, o.z);
        multiply(inverse.z, l.x, inverse.y);
        negatedProduct(o.x, l.y, o.z);
        combine(o.x, o.x, inverse.z, -1);
        subtractProduct(d.x, inverse.x, l.y, o.y);
        addProduct(d.x, l.x, inverse.z);
    }

    private static void findSlack(int from, int to, float[] out, float[] x, float[] y, float[] z) {
        for (int i = from; i < to; i++) {
            out[i] = Tolerances.POINT_LANES_REGULARISATION * (x[i] + y[i] + z[i]);
        }
    }

    private static void invertPivots(int from, int to, float[] out, float[] pivot, float[] slack) {
        for (int i = from; i < to; i++) {
            out[i] = 1 / (Math.abs(pivot[i]) + slack[i]);
        }
    }

    /** Turns squared errors into what {@link JointSoftness#rate} gives for them. */
    private static void findRates(int from, int to, float[] values, float rate, float fastest) {
        for (int i = from; i < to; i++) {
            values[i] = Math.min(rate, fastest / ((float) Math.sqrt(values[i]) + Tolerances.TINY));
        }
    }

    /** As in {@link JointKernels}. */
    private boolean flings(PointConstraintBlock block, PointConstraintBlock.JointedBodyLanes side, int lane) {
        block.impulse.get(lane, linearChange).scale(side.inverseMass[lane]);
        side.angularChange.get(lane, angularChange);
        return packed.isOverSpeedCap(linearChange.lengthSquared(), angularChange.lengthSquared())
                && packed.staysOverSpeedCap(side.rows[lane]);
    }

    private void dropWarmStart(
            PointConstraintBlock block, PointConstraintBlock.JointedBodyLanes side, int lane, double sign) {
        if (side.writeRows[lane] != Table.NONE) {
            packed.excludeFromWarmStart(
                    side.rows[lane], block.impulse.get(lane, linearChange).scale(sign * side.inverseMass[lane]));
            packed.excludeFromWarmStart(side.rows[lane] + 3, side.angularChange.get(lane, angularChange));
            side.angularChange.set(lane, angularChange.zero());
        }
    }
}
