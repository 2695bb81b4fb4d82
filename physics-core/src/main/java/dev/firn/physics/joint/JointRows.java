package dev.firn.physics.joint;

import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.BodySystem;
import dev.firn.physics.solver.DirectRows;
import dev.firn.physics.solver.Pass;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/** The {@link RowKernel}'s equations as rows for the direct solver. They share its records. One for each worker. */
final class JointRows implements DirectRows {
    private final WorldState state;
    private final Slots slots;
    private final JointAxes jointAxes;
    private final JointSoftness softness;
    private final RowKernel kernel;
    private final JacobianRows jacobian;
    private final JointErrors errors;
    private final Tension tension;
    private final Vec3 greatest = new Vec3();
    private final double[] speeds = new double[JacobianRows.MOST];

    JointRows(WorldState state, Slots slots, SolverBodies packed) {
        this.state = state;
        this.slots = slots;
        jointAxes = state.jointAxes;
        softness = new JointSoftness(state.stepSettings, state.step);
        kernel = new RowKernel(state, slots, packed, softness);
        jacobian = kernel.rows;
        tension = new Tension(state, packed);
        errors = new JointErrors(state, packed);
    }

    @Override
    public void add(int from, int to, BodySystem system, Pass pass) {
        boolean relaxing = pass != Pass.SOLVE;
        for (int slot = from; slot < to; slot++) {
            jacobian.select(slot);
            if (relaxing) {
                jacobian.linearise();
            }
            system.join(slots.get(slot, Slots.ROWS), slots.get(slot, Slots.ROWS + 1));
            addLocks(system.rows, relaxing);
            kernel.axes.lastSubstep = lastSubstep(slot);
            kernel.vectors.lastSubstep = kernel.axes.lastSubstep;
            int row = jacobian.locks;
            int motor = jacobian.firstMotor;
            for (int axisRow = jointAxes.firstOf(jacobian.joint);
                    axisRow != Table.NONE;
                    axisRow = jointAxes.next(axisRow)) {
                int count = jointAxes.rowCount(axisRow);
                if (count == 1 && kernel.canMove(row)) {
                    kernel.axes.addRows(jacobian, row, motor, system.rows, relaxing, kernel.maxBias(row));
                } else if (count == 3) {
                    kernel.findVectorMass(motor, row);
                    kernel.vectors.addRows(jacobian, row, motor, system.rows, relaxing);
                }
                row += count;
                motor += JacobianRows.MOTOR_STRIDE;
            }
        }
        for (int slot = from; !relaxing && slot < to; slot++) {
            jacobian.select(slot);
            system.join(slots.get(slot, Slots.ROWS), slots.get(slot, Slots.ROWS + 1));
            tension.addDampers(jacobian, kernel.linearImpulse(), system.rows);
        }
    }

    /**
     * The bodies move along straight lines, and their anchors along arcs. A bias would close the difference a few substeps late, and that lag
     * damps every swing. Solving for it at once is the RATTLE method (Andersen, 1983), which keeps the energy.
     */
    @Override
    public void shiftByCurvature(int from, int to, BodySystem system, int firstRow) {
        system.rows.beginShifts();
        double h = state.step.substepSeconds;
        int next = firstRow;
        for (int slot = from; slot < to; slot++) {
            jacobian.select(slot);
            jacobian.predict(system, h, speeds);
            for (int row = 0; row < jacobian.count; row++) {
                speeds[row] = (speeds[row] - jacobian.get(row, JacobianRows.VALUE)) / h;
            }
            for (int lock = 0; lock < jacobian.locks; lock++, next++) {
                system.rows.shiftTarget(next, system.speedOf(next) - speeds[lock]);
            }
            int row = jacobian.locks;
            int motor = jacobian.firstMotor;
            for (int axisRow = jointAxes.firstOf(jacobian.joint);
                    axisRow != Table.NONE;
                    axisRow = jointAxes.next(axisRow)) {
                int count = jointAxes.rowCount(axisRow);
                if (count == 1 && kernel.canMove(row)) {
                    next = MotorLimitRow.shiftLimits(
                            jacobian.record,
                            motor,
                            system,
                            next + MotorRows.drivesOf(jacobian.record, motor),
                            speeds[row]);
                } else if (count == 3) {
                    next += 3 * MotorRows.drivesOf(jacobian.record, motor);
                }
                row += count;
                motor += JacobianRows.MOTOR_STRIDE;
            }
        }
    }

    @Override
    public void keep(int from, int to, BodySystem system, int firstRow, Pass pass) {
        int next = firstRow;
        for (int slot = from; slot < to; slot++) {
            jacobian.select(slot);
            for (int lock = 0; lock < jacobian.locks; lock++) {
                jacobian.set(lock, JacobianRows.IMPULSE, system.rows.impulse(next++));
            }
            int row = jacobian.locks;
            int motor = jacobian.firstMotor;
            for (int axisRow = jointAxes.firstOf(jacobian.joint);
                    axisRow != Table.NONE;
                    axisRow = jointAxes.next(axisRow)) {
                int count = jointAxes.rowCount(axisRow);
                if (count == 1 && kernel.canMove(row)) {
                    next = MotorLimitRow.keep(jacobian.record, motor, system, next);
                } else if (count == 1) {
                    MotorLimitRow.release(jacobian.record, motor);
                } else if (count == 3) {
                    next = kernel.vectors.keep(jacobian.record, motor, system, next);
                }
                row += count;
                motor += JacobianRows.MOTOR_STRIDE;
            }
            if (pass != Pass.SOLVE) {
                kernel.tally();
                keepGreatestImpulse();
            }
        }
    }

    @Override
    public double errorOfSprings(int from, int to) {
        double phase = 0;
        for (int slot = from; slot < to; slot++) {
            jacobian.select(slot);
            for (int axis = 0; axis < jointAxes.countOf(jacobian.joint); axis++) {
                phase = Scalars.max(
                        phase,
                        jacobian.record[
                                jacobian.firstMotor + axis * JacobianRows.MOTOR_STRIDE + MotorRows.RINGING_PHASE]);
            }
        }
        return phase / Tolerances.MAX_RINGING_PHASE;
    }

    /** A sweep's lock is open by K λ / (a × biasRate), and a limit likewise. */
    @Override
    public double strainOfSweeps(int from, int to) {
        double strain = 0;
        for (int slot = from; slot < to; slot++) {
            jacobian.select(slot);
            double opening = 0;
            double size = errors.sizeOf(jacobian.joint);
            for (int lock = 0; lock < jacobian.locks; lock++) {
                speeds[lock] = jacobian.get(lock, JacobianRows.IMPULSE);
            }
            jacobian.respond(jacobian.locks, speeds);
            for (int lock = 0; lock < jacobian.locks; lock++) {
                opening = Scalars.max(
                        opening,
                        Math.abs(speeds[lock])
                                * (jacobian.isLinear(lock) ? 1 / size : Tolerances.HINGE_OPENING_WEIGHT));
            }
            int row = jacobian.locks;
            int motor = jacobian.firstMotor;
            for (int axisRow = jointAxes.firstOf(jacobian.joint);
                    axisRow != Table.NONE;
                    axisRow = jointAxes.next(axisRow)) {
                if (jointAxes.rowCount(axisRow) == 1) {
                    double speed = MotorLimitRow.rigidImpulse(jacobian.record, motor)
                            * jacobian.inverseEffectiveMass(row, row);
                    opening = Scalars.max(
                            opening, speed * (jacobian.isLinear(row) ? 1 / size : Tolerances.LIMIT_OPENING_WEIGHT));
                }
                row += jointAxes.rowCount(axisRow);
                motor += JacobianRows.MOTOR_STRIDE;
            }
            double own = softness.ofWholeTick.sag(opening * state.step.perTick())
                    / (errors.leniency * errors.lastingOpening(jacobian.joint));
            strain = Scalars.max(strain, errors.suitsSweeps(jacobian.joint) ? JointErrors.ofSweptStrain(own) : own);
        }
        return strain;
    }

    private double lastSubstep(int slot) {
        Step step = state.step;
        return step.elapsed > step.substepSeconds
                ? 1
                : (double) step.perTick() / (1 << state.bodies.getInt(slots.get(slot, Slots.MOVER), Bodies.LAG_LEVEL));
    }

    /** The step's tension is measured from it. */
    private void keepGreatestImpulse() {
        int at = jacobian.at + Slots.LINEAR_IMPULSE;
        Vec3 impulse = kernel.linearImpulse();
        if (impulse.lengthSquared() > greatest.load(jacobian.record, at).lengthSquared()) {
            impulse.store(jacobian.record, at);
        }
    }

    private void addLocks(Rows rows, boolean relaxing) {
        double rate = relaxing ? 0 : kernel.biasRate();
        double opening = 0;
        for (int lock = 0; lock < jacobian.locks; lock++) {
            opening = Scalars.max(opening, Math.abs(jacobian.get(lock, JacobianRows.VALUE)));
        }
        for (int lock = 0; lock < jacobian.locks; lock++) {
            int row = jacobian.addTo(
                    rows,
                    lock,
                    -rate * jacobian.get(lock, JacobianRows.VALUE),
                    jacobian.get(lock, JacobianRows.IMPULSE));
            rows.closeInterval(
                    softness.stiffWeight(rows, row, opening),
                    relaxing ? 1 : 0,
                    Double.NEGATIVE_INFINITY,
                    Double.POSITIVE_INFINITY);
        }
    }
}
