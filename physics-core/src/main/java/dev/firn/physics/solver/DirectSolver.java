package dev.firn.physics.solver;

import dev.firn.physics.direct.NewtonSolver;
import dev.firn.physics.executor.Batch;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.work.PerWorker;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * Solves each pass of a step to convergence, island by island, where sweeps would only approach the same equations. A sweep moves no more
 * than a light body's momentum, so it cannot hold a heavy load through one, or pass a blow down a long chain.
 */
final class DirectSolver implements Batch {
    private record Worker(BodySystem system, DirectRows contacts, DirectRows joints) {}

    private final WorldState state;
    private final Step step;
    private final SolverBodies packed;
    private final StepControl control;
    private final PerWorker<Worker> workers;
    private final float[] measures = new float[Measures.LENGTH];
    private Pass pass = Pass.SOLVE;

    /** By island of the step. */
    private double[] errors = {};

    private double[] strains = {};

    DirectSolver(
            WorldState state,
            SolverBodies packed,
            StepControl control,
            Supplier<DirectRows> contacts,
            Supplier<DirectRows> joints) {
        this.state = state;
        step = state.step;
        this.packed = packed;
        this.control = control;
        workers = new PerWorker<>(
                state.executor, () -> new Worker(new BodySystem(state.bodies, packed), contacts.get(), joints.get()));
    }

    void begin() {
        if (errors.length < step.islandCount()) {
            errors = new double[2 * step.islandCount()];
            strains = new double[errors.length];
        }
        Arrays.fill(errors, 0, step.islandCount(), 0);
    }

    void run(Pass next) {
        pass = next;
        state.executor.run(this, step.islandCount());
    }

    void reportErrors() {
        for (int island = 0; island < step.islandCount(); island++) {
            Measures.write(measures, 0, errors[island], 0, strains[island], 0);
            if (!Measures.areNegligible(measures, 0, step)) {
                control.report(step.bodies.get(step.firstBodyOf(island)), measures, 0);
            }
        }
    }

    @Override
    public void run(int island, int worker) {
        Worker own = workers.get(worker);
        BodySystem system = own.system;
        int firstContact = step.firstContactOf(island);
        int contactsEnd = step.firstContactOf(island + 1);
        int firstJoint = step.firstJointOf(island);
        int jointsEnd = step.firstJointOf(island + 1);
        system.begin(step.bodies, step.firstBodyOf(island), step.firstBodyOf(island + 1));
        own.contacts.add(firstContact, contactsEnd, system, pass);
        int firstJointRow = system.rows.count();
        own.joints.add(firstJoint, jointsEnd, system, pass);
        errors[island] = Scalars.max(errors[island], pass == Pass.SOLVE ? solve(system, false) : relax(system));
        if (pass == Pass.SOLVE
                && own.joints.shiftByCurvature(firstJoint, jointsEnd, system, firstJointRow)
                && !system.newton.solveAgain()) {
            errors[island] = Scalars.max(errors[island], Tolerances.UNCONVERGED_ERROR);
        }
        own.contacts.keep(firstContact, contactsEnd, system, 0, pass);
        own.joints.keep(firstJoint, jointsEnd, system, firstJointRow, pass);
        system.end();
        if (pass == Pass.LAST_RELAX) {
            strains[island] = Scalars.max(
                    own.contacts.strainOfSweeps(firstContact, contactsEnd),
                    own.joints.strainOfSweeps(firstJoint, jointsEnd));
        }
    }

    @Override
    public void forEachWrittenBody(int island, IntConsumer action) {
        for (int place = step.firstBodyOf(island); place < step.firstBodyOf(island + 1); place++) {
            action.accept(step.bodies.get(place));
        }
    }

    /** Returns the pass's error. */
    private double solve(BodySystem system, boolean holdsPrevious) {
        system.loadVelocities(packed.motion, SolverBodies.VELOCITY);
        return system.newton.solve(holdsPrevious) ? 0 : Tolerances.UNCONVERGED_ERROR;
    }

    /**
     * Passive constraints must do no positive work. Only the biased pass's impulses can, where the bodies have since turned, so that the
     * relax pass cannot take them back. The substep is then solved again without them, which is a projection and can only lose energy.
     */
    private double relax(BodySystem system) {
        NewtonSolver newton = system.newton;
        system.loadVelocities(packed.forces, SolverBodies.UNCONSTRAINED_VELOCITY);
        double before = newton.kineticEnergy();
        double error = solve(system, true);
        if (newton.kineticEnergy() > (1 + Tolerances.MAX_PASSIVE_WORK_SHARE) * (before + newton.activeWork())) {
            system.loadVelocities(packed.forces, SolverBodies.UNCONSTRAINED_VELOCITY);
            system.rows.forgetPrevious();
            newton.solve(false);
        }
        return error;
    }
}
