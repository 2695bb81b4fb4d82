package dev.firn.physics.solver;

import dev.firn.physics.executor.Batch;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.ManifoldInvalidation;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Stopwatch;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;
import java.util.function.IntConsumer;

/**
 * The soft step (Erin Catto, "Solver2D", 2024). Each substep integrates the velocities and warm-starts, solves the soft
 * constraints with bias, integrates the positions, and relaxes: it solves again without the bias. Each of those two passes
 * is one sweep over the colours, or a {@link DirectSolver}'s solve to convergence. {@link Rebounds} come before both.
 */
public final class Solver {
    private static final int BODIES_PER_ITEM = 256;

    public final StepControl control;

    private final WorldState state;
    private final SolverBodies packed;
    private final JointPasses joints;
    private final SubstepForces forces;
    private final ContactSolver contacts;
    private final SpareContacts spare;
    private final ContactEvents events;
    private final Rebounds rebounds;
    private final ManifoldInvalidation invalidation;
    private final DirectSolver direct;
    private final Step step;
    private final ListStage clearForces;
    private final ListStage loadBodies;
    private final ListStage integrateVelocities;
    private final ListStage integratePositions;
    private final ListStage storeBodies;
    private final ColourSweep sweep;
    private final IslandGroups groups;
    private final PerWorker<Integrator> integrators;
    private final Batch solveGroups = new GroupSubsteps();
    private final KeySort byId = new KeySort(contact -> contact);
    private final IntList changed = new IntList("changed contact");

    private boolean lastSubstep;

    public Solver(
            WorldState state,
            SolverBodies packed,
            JointPasses joints,
            SubstepForces forces,
            StepControl control,
            IslandGroups groups) {
        this.forces = forces;
        this.groups = groups;
        this.state = state;
        this.packed = packed;
        this.joints = joints;
        step = state.step;
        this.control = control;
        contacts = new ContactSolver(state, packed, control, groups);
        spare = new SpareContacts(state, packed, control);
        events = new ContactEvents(state, packed);
        invalidation = new ManifoldInvalidation(state);
        rebounds = new Rebounds(state, packed, joints, control);
        direct = new DirectSolver(
                state, packed, control, () -> new ContactRows(state, packed, contacts), joints::newDirectRows);
        integrators = new PerWorker<>(state.executor, () -> new Integrator(state, packed, control));
        IntList all = groups.allRows;
        IntList shared = groups.sharedRows;
        loadBodies = over(all, (from, to, worker) -> integrators.get(worker).load(all, from, to));
        integrateVelocities =
                over(shared, (from, to, worker) -> integrators.get(worker).integrateVelocities(shared, from, to));
        integratePositions = over(
                shared,
                (from, to, worker) -> integrators.get(worker).integratePositions(shared, from, to, lastSubstep));
        storeBodies = over(all, (from, to, worker) -> integrators.get(worker).store(all, from, to));
        clearForces = over(
                state.bodies.awake,
                (from, to, worker) -> integrators.get(worker).clearForces(from, to));
        sweep = new ColourSweep(state, groups, joints, contacts);
    }

    public void reserve(int bodyCount, int contactCount) {
        packed.reserve(bodyCount);
        contacts.reserve(contactCount);
        rebounds.reserve(bodyCount, contactCount);
        invalidation.reserve(bodyCount);
        changed.reserve(contactCount);
        byId.reserve(contactCount);
        groups.reserve(2 * bodyCount);
        groups.contacts.reserve(bodyCount, contactCount);
    }

    /** Solves the world's {@link Step}, and stores the islands whose errors allow it. The check may report more of them. */
    public void solve(Runnable check) {
        packed.begin(step);
        control.forgetReports();
        groups.listBodies(packed);
        loadBodies.execute();
        spare.setAside();
        groups.form();
        contacts.load();
        joints.load();
        forces.load();
        sweep.begin();
        if (contacts.anyElastic()) {
            rebounds.beginStep();
        }
        state.stopwatch.lap(Stopwatch.PREPARE);

        if (groups.count() > 0) {
            state.executor.run(solveGroups, groups.count());
        }
        solveShared();
        state.stopwatch.lap(Stopwatch.SOLVE);
        if (contacts.anyElastic()) {
            rebounds.report();
        }
        if (step.direct) {
            direct.reportErrors();
        }
        contacts.reportErrors();
        joints.reportErrors();
        check.run();
        joints.store();
        forces.store();
        contacts.store(changed);
        spare.followBodies(changed);
        invalidation.begin();
        if (contacts.anyElastic()) {
            rebounds.store(changed, invalidation);
        }
        if (groups.count() > 0) {
            // Their order depends on the number of workers, and that of the events must not.
            byId.sort(changed);
        }
        if (step.end == Step.SLOTS) {
            joints.findOverloaded();
        }
        reportEvents();
        storeBodies.execute();
        if (control.anyRejected()) {
            queueRejectedBodies();
        }
        invalidation.execute();
    }

    /** Once the tick has ended. */
    public void clearForces() {
        if (packed.anyForce) {
            clearForces.execute();
            packed.anyForce = false;
        }
    }

    private ListStage over(IntList list, ListStage.Run run) {
        return ListStage.over(state.executor, list, BODIES_PER_ITEM, run);
    }

    private void solveShared() {
        ReboundQueue queue = rebounds.queueOf(0);
        if (step.direct) {
            direct.begin();
        } else {
            run(Pass.WARM_START, 0);
        }
        for (int substep = 0; substep < state.stepSettings.substeps(); substep++) {
            lastSubstep = substep + 1 == state.stepSettings.substeps();
            if (substep > 0) {
                integrateVelocities.execute();
            }
            step.elapsed = step.middleOf(substep);
            forces.apply(substep);
            if (contacts.anyElastic()) {
                contacts.findStruck(substep, queue.struck);
                queue.run(substep);
            }
            for (int iteration = 0; iteration < (step.direct ? 1 : state.stepSettings.iterations()); iteration++) {
                run(Pass.SOLVE, substep);
            }
            integratePositions.execute();
            queue.shiftBodies();
            run(lastSubstep ? Pass.LAST_RELAX : Pass.RELAX, substep);
        }
    }

    private void run(Pass pass, int substep) {
        if (step.direct) {
            direct.run(pass);
        } else {
            sweep.run(pass, substep);
        }
    }

    private void reportEvents() {
        for (int i = 0; i < changed.size(); i++) {
            if (wasHit(changed.get(i))) {
                // An impact must not warm-start the next step.
                state.contacts.clearImpulses(changed.get(i));
            }
            events.report(changed.get(i));
        }
    }

    private void queueRejectedBodies() {
        for (int i = 0; i < step.bodies.size(); i++) {
            if (state.bodies.isDynamic(step.bodies.get(i)) && control.isRejected(step.bodies.get(i))) {
                invalidation.add(step.bodies.get(i));
            }
        }
    }

    private boolean wasHit(int contact) {
        return state.contacts.getFloat(contact, Contacts.STEP_IMPULSE) > 0
                && state.contacts.getFloat(contact, Contacts.APPROACH_SPEED)
                        > state.stepSettings.restitutionThreshold();
    }

    /** The same substeps, for a group to an item. */
    private final class GroupSubsteps implements Batch {
        @Override
        public void run(int group, int worker) {
            Integrator integrator = integrators.get(worker);
            ReboundQueue queue = rebounds.queueOf(worker);
            int from = groups.firstRowOf(group);
            int to = groups.firstRowOf(group + 1);
            joints.loadGroup(group, worker);
            sweep.runGroup(Pass.WARM_START, 0, group, worker);
            for (int substep = 0; substep < state.stepSettings.substeps(); substep++) {
                boolean last = substep + 1 == state.stepSettings.substeps();
                if (substep > 0) {
                    integrator.integrateVelocities(groups.groupedRows, from, to);
                }
                forces.apply(substep, group, worker);
                if (contacts.anyElastic()) {
                    contacts.findStruck(group, substep, worker, queue.struck);
                    queue.run(substep);
                }
                for (int iteration = 0; iteration < state.stepSettings.iterations(); iteration++) {
                    sweep.runGroup(Pass.SOLVE, substep, group, worker);
                }
                integrator.integratePositions(groups.groupedRows, from, to, last);
                queue.shiftBodies();
                sweep.runGroup(last ? Pass.LAST_RELAX : Pass.RELAX, substep, group, worker);
            }
            joints.measureGroup(group, worker);
        }

        @Override
        public void forEachWrittenBody(int group, IntConsumer action) {
            for (int i = groups.firstRowOf(group); i < groups.firstRowOf(group + 1); i++) {
                action.accept(packed.bodyOf(groups.groupedRows.get(i)));
            }
        }
    }
}
