package dev.firn.physics.joint;

import dev.firn.physics.lanes.Lanes;
import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.lanes.VelocityLanes;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.SolverBodies;

/** What {@link PivotKernel} does, in SIMD lanes, for the long runs of a net or a cloth. One for each worker. */
final class PivotLanes extends Lanes {
    /** The share of a response's trace that is added to it, so that floats can invert it however long the arms are. */
    private static final float SLACK = 1e-6f;

    private static final float TINY = 1e-30f;

    private final SolverBodies packed;
    private final Rigidity rigidity;

    private final VelocityLanes a = new VelocityLanes(PivotBlock.MAX_LANES);
    private final VelocityLanes b = new VelocityLanes(PivotBlock.MAX_LANES);
    private final Lanes3 first = new Lanes3(PivotBlock.MAX_LANES);
    private final Lanes3 second = new Lanes3(PivotBlock.MAX_LANES);
    private final Lanes3 third = new Lanes3(PivotBlock.MAX_LANES);
    private final Lanes3 diagonal = new Lanes3(PivotBlock.MAX_LANES);
    private final Lanes3 rest = new Lanes3(PivotBlock.MAX_LANES);
    private final float[] factor = new float[PivotBlock.MAX_LANES];
    private final Lanes3 evenFactor = new Lanes3(factor, factor, factor);
    private final Vec3 slide = new Vec3();
    private final Vec3 spin = new Vec3();

    PivotLanes(SolverBodies packed, Rigidity rigidity) {
        this.packed = packed;
        this.rigidity = rigidity;
    }

    /** Finishes a block that has its rows, local arms, centres and impulses. */
    void load(PivotBlock block) {
        select(0, block.lanes);
        load(block.a);
        load(block.b);
        clear(block.totalPush);
        linearise(block);
    }

    void warmStart(PivotBlock block) {
        gatherBodies(block);
        copy(first, block.push);
        apply(block);
    }

    /** The last substep's impulse is taken back, and found anew for the turned arms. */
    void solve(PivotBlock block) {
        gatherBodies(block);
        exchange(b.linear, block.b.evenInverseMass, a.linear, block.a.evenInverseMass, block.push);
        subtract(a.angular, a.angular, block.a.spin);
        subtract(b.angular, b.angular, block.b.spin);
        clear(block.a.spin);
        clear(block.b.spin);
        relativeMotion(second, a, block.a.arm, b, block.b.arm);
        add(second, second, block.bias);
        transform(first, block.mass, second);
        scale(first, first, (float) -rigidity.massScale());
        copy(block.push, first);
        apply(block);
    }

    void relax(PivotBlock block) {
        select(0, block.lanes);
        if (block.lopsided) {
            gatherInertia(block.a);
            gatherInertia(block.b);
        }
        linearise(block);
        gatherBodies(block);
        relativeMotion(second, b, block.b.arm, a, block.a.arm);
        transform(first, block.mass, second);
        add(block.push, block.push, first);
        add(block.totalPush, block.totalPush, block.push);
        apply(block);
        for (int lane = 0; packed.anyOverSpeedCap && lane < block.lanes; lane++) {
            if (flings(block, block.a, lane) || flings(block, block.b, lane)) {
                startCold(block, block.a, lane, -1);
                startCold(block, block.b, lane, 1);
                block.push.set(lane, slide.zero());
            }
        }
    }

    private void load(PivotBlock.Side side) {
        gather(side.inverseMass, packed.masses, side.rows, SolverBodies.INVERSE_MASS);
        gatherInertia(side);
        clear(side.spin);
    }

    private void gatherInertia(PivotBlock.Side side) {
        gather(side.inertiaDiagonal, packed.masses, side.rows, SolverBodies.INVERSE_INERTIA);
        gather(side.inertiaRest, packed.masses, side.rows, SolverBodies.INVERSE_INERTIA + 3);
    }

    private void gatherBodies(PivotBlock block) {
        select(0, block.lanes);
        gather(a, packed.motion, block.a.rows, 0);
        gather(b, packed.motion, block.b.rows, 0);
    }

    /** Gives B the impulse in {@link #first}, and A the opposite. */
    private void apply(PivotBlock block) {
        exchange(a.linear, block.a.evenInverseMass, b.linear, block.b.evenInverseMass, first);
        cross(second, first, block.a.arm);
        turn(a, block.a);
        cross(second, block.b.arm, first);
        turn(b, block.b);
    }

    private void turn(VelocityLanes motion, PivotBlock.Side side) {
        transform(third, side.inverseInertia, second);
        add(motion.angular, motion.angular, third);
        add(side.spin, side.spin, third);
        scatter(motion, packed.motion, side.writeRows);
    }

    private void linearise(PivotBlock block) {
        combine(diagonal.x, block.a.inverseMass, block.b.inverseMass, 1);
        copy(diagonal.y, diagonal.x);
        copy(diagonal.z, diagonal.x);
        clear(rest);
        turnArm(block.a);
        turnArm(block.b);
        addResponse(block.a);
        addResponse(block.b);
        invertResponse(block);
        gather(first, packed.masses, block.a.rows, SolverBodies.DISPLACEMENT);
        gather(second, packed.masses, block.b.rows, SolverBodies.DISPLACEMENT);
        subtract(second, second, first);
        subtract(first, block.b.arm, block.a.arm);
        add(first, first, block.centers);
        add(first, first, second);
        dot(factor, first, first);
        findRates(factor, (float) rigidity.biasRate(), (float) Rigidity.MAX_PULL_SPEED);
        multiply(block.bias, first, evenFactor);
    }

    private void turnArm(PivotBlock.Side side) {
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

    /** From the spins that unit impulses along x, y and z cause. */
    private void addResponse(PivotBlock.Side side) {
        Lanes3 r = side.arm;
        Lanes3 d = side.inertiaDiagonal;
        Lanes3 o = side.inertiaRest;
        Lanes3 w = first;
        differenceOfProducts(w.x, o.x, r.z, o.y, r.y);
        differenceOfProducts(w.y, d.y, r.z, o.z, r.y);
        differenceOfProducts(w.z, o.z, r.z, d.z, r.y);
        addDifferenceOfProducts(diagonal.x, diagonal.x, w.y, r.z, w.z, r.y);
        addDifferenceOfProducts(rest.x, rest.x, w.z, r.x, w.x, r.z);
        addDifferenceOfProducts(rest.y, rest.y, w.x, r.y, w.y, r.x);
        differenceOfProducts(w.x, o.y, r.x, d.x, r.z);
        differenceOfProducts(w.y, o.z, r.x, o.x, r.z);
        differenceOfProducts(w.z, d.z, r.x, o.y, r.z);
        addDifferenceOfProducts(diagonal.y, diagonal.y, w.z, r.x, w.x, r.z);
        addDifferenceOfProducts(rest.z, rest.z, w.x, r.y, w.y, r.x);
        differenceOfProducts(w.x, d.x, r.y, o.x, r.x);
        differenceOfProducts(w.y, o.x, r.y, d.y, r.x);
        addDifferenceOfProducts(diagonal.z, diagonal.z, w.x, r.y, w.y, r.x);
    }

    /**
     * By L D Lᵀ, since a determinant in floats is lost long before a pivot is. Every step is a ratio, so no mass is too great or
     * too small.
     */
    private void invertResponse(PivotBlock block) {
        Lanes3 l = first;
        Lanes3 inverse = second;
        Lanes3 d = block.massDiagonal;
        Lanes3 o = block.massRest;
        findSlack(factor, diagonal.x, diagonal.y, diagonal.z);
        invertPivots(inverse.x, diagonal.x, factor);
        multiply(l.x, rest.x, inverse.x);
        multiply(l.y, rest.y, inverse.x);
        subtractProduct(diagonal.y, diagonal.y, l.x, rest.x);
        subtractProduct(rest.z, rest.z, l.x, rest.y);
        invertPivots(inverse.y, diagonal.y, factor);
        multiply(l.z, rest.z, inverse.y);
        subtractProduct(diagonal.z, diagonal.z, l.y, rest.y);
        subtractProduct(diagonal.z, diagonal.z, l.z, rest.z);
        invertPivots(d.z, diagonal.z, factor);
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

    private void findSlack(float[] out, float[] x, float[] y, float[] z) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = SLACK * (x[i] + y[i] + z[i]);
        }
    }

    private void invertPivots(float[] out, float[] pivot, float[] slack) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = 1 / (Math.abs(pivot[i]) + slack[i]);
        }
    }

    private void subtractProduct(float[] out, float[] base, float[] x, float[] y) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = base[i] - x[i] * y[i];
        }
    }

    private void negatedProduct(float[] out, float[] x, float[] y) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = -(x[i] * y[i]);
        }
    }

    /** Turns squared errors into what {@link Rigidity#rate} gives for them. */
    private void findRates(float[] values, float rate, float fastest) {
        for (int i = from, end = to; i < end; i++) {
            values[i] = Math.min(rate, fastest / ((float) Math.sqrt(values[i]) + TINY));
        }
    }

    /** As in {@link Kernels}. */
    private boolean flings(PivotBlock block, PivotBlock.Side side, int lane) {
        block.push.get(lane, slide).scale(side.inverseMass[lane]);
        side.spin.get(lane, spin);
        return packed.isOverSpeedCap(slide.lengthSquared(), spin.lengthSquared())
                && packed.isOverSpeedCap(side.rows[lane]);
    }

    private void startCold(PivotBlock block, PivotBlock.Side side, int lane, double sign) {
        if (side.writeRows[lane] != Table.NONE) {
            packed.doNotRepeat(side.rows[lane], block.push.get(lane, slide).scale(sign * side.inverseMass[lane]));
            packed.doNotRepeat(side.rows[lane] + 3, side.spin.get(lane, spin));
            side.spin.set(lane, spin.zero());
        }
    }
}
