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

    /** The least of the substeps' strains. An impact is in one of them, and a load in all. */
    private double[] strains = {};

    /** Whether the last biased pass left a speed that the next would not take back. */
    private boolean[] mustRelax = {};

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
            mustRelax = new boolean[errors.length];
        }
        Arrays.fill(errors, 0, step.islandCount(), 0);
        Arrays.fill(strains, 0, step.islandCount(), Double.POSITIVE_INFINITY);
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

    /**
     * A biased pass gives every lock its speed afresh, so a relax pass before it would change nothing there. One is solved at the end of the step; and
     * before that only after a stop has closed a gap or pushed out of an overlap, or to guard the energy of too long a substep.
     */
    @Override
    public void run(int island, int worker) {
        Worker own = workers.get(worker);
        int firstContact = step.firstContactOf(island);
        int contactsEnd = step.firstContactOf(island + 1);
        int firstJoint = step.firstJointOf(island);
        int jointsEnd = step.firstJointOf(island + 1);
        if (pass != Pass.SOLVE) {
            own.contacts.followBodies(firstContact, contactsEnd);
            own.joints.followBodies(firstJoint, jointsEnd);
        }
        if (pass != Pass.RELAX || mustRelax[island]) {
            solvePass(island, own);
        }
        if (pass != Pass.SOLVE) {
            own.contacts.tally(firstContact, contactsEnd);
            own.joints.tally(firstJoint, jointsEnd);
            strains[island] = Scalars.min(strains[island], own.contacts.strainOfSweeps(firstContact, contactsEnd));
        }
        if (pass == Pass.LAST_RELAX) {
            errors[island] = Scalars.max(errors[island], own.joints.errorOfSprings(firstJoint, jointsEnd));
            strains[island] = Scalars.max(strains[island], own.joints.strainOfSweeps(firstJoint, jointsEnd));
        }
    }

    @Override
    public void forEachWrittenBody(int island, IntConsumer action) {
        for (int place = step.firstBodyOf(island); place < step.firstBodyOf(island + 1); place++) {
            action.accept(step.bodies.get(place));
        }
    }

    private void solvePass(int island, Worker own) {
        BodySystem system = own.system;
        int firstContact = step.firstContactOf(island);
        int contactsEnd = step.firstContactOf(island + 1);
        int firstJoint = step.firstJointOf(island);
        int jointsEnd = step.firstJointOf(island + 1);
        system.begin(step.bodies, step.firstBodyOf(island), step.firstBodyOf(island + 1));
        own.contacts.add(firstContact, contactsEnd, system, pass);
        int firstJointRow = system.rows.count();
        own.joints.add(firstJoint, jointsEnd, system, pass);
        if (pass == Pass.SOLVE && !control.mayRefine(step.bodies.get(step.firstBodyOf(island)))) {
            own.joints.addDampers(firstJoint, jointsEnd, system);
        }
        double error = pass == Pass.SOLVE ? solve(own, firstJoint, jointsEnd, firstJointRow) : relax(system);
        errors[island] = Scalars.max(errors[island], error);
        mustRelax[island] = error > 1 || system.rows.fastestBias() > Tolerances.NEGLIGIBLE_BIAS;
        own.contacts.keep(firstContact, contactsEnd, system, 0);
        own.joints.keep(firstJoint, jointsEnd, system, firstJointRow);
        system.storeVelocities();
        system.release();
    }

    /** The joints' curvature depends on the velocities, so the two are found in turn. Returns the pass's error. A solve that does not converge is none: it ends near, and a shorter step would be as hard. */
    private double solve(Worker own, int firstJoint, int jointsEnd, int firstJointRow) {
        BodySystem system = own.system;
        NewtonSolver newton = system.newton;
        system.loadVelocities(packed.motion, SolverBodies.VELOCITY);
        if (firstJoint == jointsEnd) {
            newton.solve(false);
            return 0;
        }
        own.joints.shiftByCurvature(firstJoint, jointsEnd, system, firstJointRow);
        boolean converged = newton.solve(false);
        double lastWork = Double.POSITIVE_INFINITY;
        for (int iteration = 0; converged && iteration < Tolerances.CURVATURE_ITERATIONS; iteration++) {
            own.joints.shiftByCurvature(firstJoint, jointsEnd, system, firstJointRow);
            double work = system.rows.workOfShifts();
            // Where a taut net has too coarse a step, the shifts grow by their square, and would throw it apart.
            if (work <= Tolerances.CURVATURE_DRIFT * step.substepSeconds * system.energyOnCarrier()
                    || work > lastWork) {
                break;
            }
            lastWork = work;
            converged = newton.solveAgain();
        }
        double energy = system.energyOnCarrier() + system.energyOfRest();
        return Math.abs(system.rows.workOfCurvature()) / (Tolerances.MAX_CURVATURE_WORK * energy);
    }

    /**
     * Passive constraints must do no positive work. Only the biased pass's impulses can, where the bodies have since turned, so that the
     * relax pass cannot take them back. That is an error of the step. In case no finer one is left, the velocities are moved toward a plain
     * projection, which can only lose energy, until the excess is gone.
     */
    private double relax(BodySystem system) {
        NewtonSolver newton = system.newton;
        system.loadVelocities(packed.forces, SolverBodies.UNCONSTRAINED_VELOCITY);
        double before = newton.kineticEnergy();
        system.loadVelocities(packed.motion, SolverBodies.VELOCITY);
        newton.solve(true);
        double most = (1 + Tolerances.MAX_PASSIVE_WORK_SHARE) * (before + newton.activeWork());
        double after = newton.kineticEnergy();
        if (after > most) {
            system.storeVelocities();
            system.loadVelocities(packed.forces, SolverBodies.UNCONSTRAINED_VELOCITY);
            system.rows.forgetPrevious();
            newton.solve(false);
            double least = newton.kineticEnergy();
            // The energy is convex, so it lies under the chord.
            system.blendWithStored(after > least ? Scalars.clamp((most - least) / (after - least), 0, 1) : 1);
        }
        return !system.rows.anyOpen() && after > most + Tolerances.MAX_PASSIVE_WORK_SHARE * system.energyOfRest()
                ? Tolerances.FAILED_STEP_ERROR
                : 0;
    }
}
