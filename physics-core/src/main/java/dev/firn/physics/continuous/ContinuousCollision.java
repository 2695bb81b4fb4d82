package dev.firn.physics.continuous;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.solver.StepControl;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.Marks;
import dev.firn.physics.work.PerWorker;

/**
 * Continuous collision detection (CCD). Speculative contacts catch most impacts, but not those of a body that the
 * solver itself speeds up or turns. So each fast body that has left its foreseen path is swept against everything, and its step is tried again shorter. With no
 * shorter one left, it is stopped at what is static, and a bullet at moving bodies too.
 */
public final class ContinuousCollision {
    private static final int BODIES_PER_ITEM = 128;
    private static final int SUSPECTS_PER_ITEM = 16;

    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final Step step;
    private final PerWorker<BodySweeper> sweepers;
    private final Bullets bullets;
    private final IntList suspects = new IntList("body to sweep");
    private final Marks marks;
    private final SolverBodies packed;
    private final StepControl control;
    private final ListStage screen;
    private final ListStage examine;
    private final ListStage sweep;

    public ContinuousCollision(WorldState state, BroadPhase broadPhase, SolverBodies packed, StepControl control) {
        this.packed = packed;
        this.control = control;
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        marks = new Marks(state.executor.workers());
        step = state.step;
        sweepers = new PerWorker<>(state.executor, () -> new BodySweeper(state, broadPhase, packed));
        bullets = new Bullets(state, sweepers, control);
        screen = ListStage.over(state.executor, bodies.awake, BODIES_PER_ITEM, this::screen);
        examine = ListStage.over(state.executor, suspects, SUSPECTS_PER_ITEM, this::examine);
        sweep = ListStage.writingBodies(state.executor, suspects, SUSPECTS_PER_ITEM, this::sweep);
    }

    public void reserve(int bodyCount) {
        marks.reserve(bodyCount);
        suspects.reserve(bodyCount);
        bullets.reserve(bodyCount);
    }

    public void beginTick() {
        bullets.beginTick();
    }

    /** Before a step is stored: rejects it for the islands that miss an impact and can take a finer one, and lists the others' bodies to sweep. */
    public void examineStep() {
        marks.begin(step.bodies.size());
        bullets.beginStep();
        screen.execute(step.bodies, 1);
        IntList marked = marks.entriesOf(step.bodies);
        suspects.resize(0);
        for (int i = 0; i < marked.size(); i++) {
            int body = marked.get(i);
            suspects.add(body);
            if (sweepers.get(0).paths.hasRebounded(body) && control.mayRefine(body)) {
                sweepers.get(0).coverPath(body);
            }
        }
        marks.begin(suspects.size());
        examine.execute(colliders.perBody());
        marked = marks.entriesOf(suspects);
        suspects.resize(0);
        for (int i = 0; i < marked.size(); i++) {
            if (control.mayRefine(marked.get(i))) {
                control.reject(marked.get(i));
            } else {
                suspects.add(marked.get(i));
            }
        }
        bullets.endStep();
    }

    /** Once the step is stored. */
    public void sweepAgainstStatic() {
        marks.begin(suspects.size());
        sweep.execute(colliders.perBody());
        IntList stopped = marks.entriesOf(suspects);
        for (int i = 0; i < stopped.size(); i++) {
            contacts.invalidateManifolds(stopped.get(i));
        }
    }

    /** Once the tick has ended. */
    public void sweepBullets() {
        bullets.sweep();
    }

    /** Marks the bodies whose contacts may have missed something. */
    private void screen(int from, int to, int worker) {
        SolvedPaths paths = sweepers.get(worker).paths;
        for (int place = from; place < to; place++) {
            int body = step.bodies.get(place);
            if (!bodies.is(body, Bodies.DYNAMIC)) {
                continue;
            }
            boolean fast = packed.isFast(packed.rowOfBody(body));
            boolean checked = paths.isSweptAtAnySpeed(body) && control.mayRefine(body);
            boolean unforeseen = (fast || checked)
                    && (paths.hasStrayed(body)
                            || (fast && (paths.outturnsContacts(body) || paths.mayPierceMesh(body))));
            if (unforeseen && !control.isRejected(body)) {
                marks.mark(worker, place);
            }
            if (step.level == 0 && !(checked && paths.hasRebounded(body)) && bodies.is(body, Bodies.BULLET)) {
                bullets.mark(worker, place);
            }
        }
    }

    private void examine(int from, int to, int worker) {
        for (int place = from; place < to; place++) {
            int body = suspects.get(place);
            if (!control.mayRefine(body) || sweepers.get(worker).missesImpact(body)) {
                marks.mark(worker, place);
            }
        }
    }

    private void sweep(int from, int to, int worker) {
        for (int place = from; place < to; place++) {
            if (!control.isRejected(suspects.get(place))
                    && sweepers.get(worker).sweepAgainstStatic(suspects.get(place))) {
                marks.mark(worker, place);
            }
        }
    }
}
