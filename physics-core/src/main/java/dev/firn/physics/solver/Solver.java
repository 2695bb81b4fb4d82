package dev.firn.physics.solver;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.ConstraintGraph;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Stopwatch;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;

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
    private final ContactSolver contacts;
    private final SpareContacts spare;
    private final ContactEvents events;
    private final Rebounds rebounds;
    private final DirectSolver direct;
    private final Step step;
    private final ListStage precess;
    private final ListStage clearForces;
    private final ListStage loadBodies;
    private final ListStage integrateVelocities;
    private final ListStage integratePositions;
    private final ListStage storeBodies;
    private final IntList coloursInUse = new IntList("colour in use");
    private final IntList changed = new IntList("changed contact");

    private boolean lastSubstep;

    public Solver(WorldState state, SolverBodies packed, JointPasses joints, StepControl control) {
        this.state = state;
        this.packed = packed;
        this.joints = joints;
        step = state.step;
        this.control = control;
        contacts = new ContactSolver(state, packed, control);
        spare = new SpareContacts(state, packed, control);
        events = new ContactEvents(state, packed);
        rebounds = new Rebounds(state, packed, joints, control);
        direct = new DirectSolver(
                state, packed, control, () -> new ContactRows(state, packed, contacts), joints::newDirectRows);
        PerWorker<Integrator> integrators =
                new PerWorker<>(state.executor, () -> new Integrator(state, packed, control));
        loadBodies = onAwakeBodies((from, to, worker) -> integrators.get(worker).load(from, to));
        integrateVelocities =
                onAwakeBodies((from, to, worker) -> integrators.get(worker).integrateVelocities(from, to, false));
        integratePositions =
                onAwakeBodies((from, to, worker) -> integrators.get(worker).integratePositions(from, to, lastSubstep));
        storeBodies =
                onAwakeBodies((from, to, worker) -> integrators.get(worker).store(from, to));
        precess = onAwakeBodies((from, to, worker) -> integrators.get(worker).precess(from, to));
        clearForces =
                onAwakeBodies((from, to, worker) -> integrators.get(worker).clearForces(from, to));
        coloursInUse.reserve(ConstraintGraph.COLOUR_COUNT);
    }

    public void reserve(int bodyCount, int contactCount) {
        packed.reserve(bodyCount);
        contacts.reserve(contactCount);
        rebounds.reserve(bodyCount, contactCount);
        changed.reserve(contactCount);
    }

    /** Solves the world's {@link Step}, and stores the islands whose errors allow it. The check may report more of them. */
    public void solve(Runnable check) {
        packed.begin(step);
        control.forgetReports();
        rebounds.beginStep();
        loadBodies.execute(step.bodies, 1);
        spare.setAside();
        scaleWarmStarts(1f / step.perTick());
        loadConstraints();
        state.stopwatch.lap(Stopwatch.PREPARE);
        if (step.direct) {
            direct.begin();
        } else {
            run(Pass.WARM_START);
            precess.execute(step.bodies, 1);
        }
        for (int substep = 0; substep < state.stepSettings.substeps(); substep++) {
            lastSubstep = substep + 1 == state.stepSettings.substeps();
            if (substep > 0) {
                integrateVelocities.execute(step.bodies, 1);
            }
            step.elapsed = (float) ((substep + 0.5) * step.substepSeconds);
            if (contacts.findStruck(rebounds.queue)) {
                rebounds.run();
            }
            for (int iteration = 0; iteration < (step.direct ? 1 : state.stepSettings.iterations()); iteration++) {
                run(Pass.SOLVE);
            }
            integratePositions.execute(step.bodies, 1);
            rebounds.shiftBodies();
            joints.followBodies();
            run(lastSubstep ? Pass.LAST_RELAX : Pass.RELAX);
        }
        state.stopwatch.lap(Stopwatch.SOLVE);
        if (step.direct) {
            direct.reportErrors();
        }
        contacts.reportErrors();
        joints.reportErrors();
        check.run();
        joints.store();
        contacts.store(changed);
        spare.followBodies(changed);
        rebounds.store(changed);
        if (step.end == Step.SLOTS) {
            joints.findOverloaded();
        }
        scaleWarmStarts(step.perTick());
        for (int i = 0; i < changed.size(); i++) {
            if (wasHit(changed.get(i))) {
                // An impact must not warm-start the next step.
                state.contacts.clearImpulses(changed.get(i));
            }
            events.report(changed.get(i));
        }
        storeBodies.execute(step.bodies, 1);
        for (int i = 0; control.anyRejected() && i < step.bodies.size(); i++) {
            if (state.bodies.isDynamic(step.bodies.get(i)) && control.isRejected(step.bodies.get(i))) {
                state.contacts.invalidateManifolds(step.bodies.get(i));
            }
        }
    }

    /** Once the tick has ended. */
    public void clearForces() {
        if (packed.anyForce) {
            clearForces.execute();
            packed.anyForce = false;
        }
    }

    private void scaleWarmStarts(float factor) {
        for (int colour = 0; factor != 1 && colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            for (int i = 0; i < step.contacts(colour).size(); i++) {
                state.contacts.scaleImpulses(step.contacts(colour).get(i), factor);
            }
            for (int i = 0; i < step.joints(colour).size(); i++) {
                state.jointAxes.scaleImpulses(step.joints(colour).get(i), factor);
            }
        }
    }

    private ListStage onAwakeBodies(ListStage.Run run) {
        return ListStage.writingBodies(state.executor, state.bodies.awake, BODIES_PER_ITEM, run);
    }

    private void loadConstraints() {
        contacts.load();
        joints.load();
        coloursInUse.clear();
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            if (contacts.hasContacts(colour) || joints.hasJoints(colour)) {
                coloursInUse.add(colour);
            }
        }
    }

    private void run(Pass pass) {
        if (step.direct) {
            direct.run(pass);
            return;
        }
        for (int i = 0; i < coloursInUse.size(); i++) {
            int colour = coloursInUse.get(i);
            switch (pass) {
                case WARM_START -> joints.warmStart(colour);
                case SOLVE -> joints.solve(colour);
                case RELAX, LAST_RELAX -> joints.relax(colour);
            }
            contacts.run(pass, colour);
        }
    }

    private boolean wasHit(int contact) {
        return state.contacts.getFloat(contact, Contacts.STEP_IMPULSE) > 0
                && state.contacts.getFloat(contact, Contacts.APPROACH_SPEED)
                        > state.stepSettings.restitutionThreshold();
    }
}
