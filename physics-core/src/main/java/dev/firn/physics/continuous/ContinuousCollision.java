package dev.firn.physics.continuous;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.solver.StepControl;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.Marks;
import dev.firn.physics.work.PerWorker;

/**
 * Continuous collision detection (CCD). Speculative contacts catch most impacts, but not those of a body that the
 * solver itself speeds up or turns. So each fast body is swept over the step against the static world, and each bullet
 * against moving bodies too.
 */
public final class ContinuousCollision {
    private static final int BODIES_PER_ITEM = 128;
    private static final int SUSPECTS_PER_ITEM = 32;

    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final Step step;
    private final BodyTimes times;
    private final IntList bullets = new IntList("bullet");
    private final IntList suspects = new IntList("body to sweep");
    private final KeySort byId = new KeySort(body -> body);
    private final PerWorker<BodySweeper> sweepers;
    private final Marks bulletMarks;
    private final Marks marks;
    private final SolverBodies packed;
    private final StepControl control;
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
        times = state.times;
        sweepers = new PerWorker<>(state.executor, () -> new BodySweeper(state, broadPhase));
        bulletMarks = new Marks(state.executor.workers());
        examine = ListStage.over(state.executor, bodies.awake, BODIES_PER_ITEM, this::examine);
        sweep = ListStage.writingBodies(state.executor, suspects, SUSPECTS_PER_ITEM, this::sweep);
    }

    public void reserve(int bodyCount) {
        bulletMarks.reserve(bodyCount);
        marks.reserve(bodyCount);
        suspects.reserve(bodyCount);
    }

    /** Before a step is stored: rejects it for the islands that miss an impact and can take a finer one, and lists the others' bodies to sweep. */
    public void examineStep() {
        marks.begin(step.bodies.size());
        bulletMarks.begin(step.bodies.size());
        examine.execute(step.bodies, colliders.perBody());
        IntList marked = marks.entriesOf(step.bodies);
        suspects.resize(0);
        for (int i = 0; i < marked.size(); i++) {
            if (control.mayRefine(marked.get(i))) {
                control.reject(marked.get(i));
            } else {
                suspects.add(marked.get(i));
            }
        }
        marked = bulletMarks.entriesOf(step.bodies);
        for (int i = 0; i < marked.size(); i++) {
            if (!control.isRejected(marked.get(i))) {
                bullets.add(marked.get(i));
            }
        }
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

    /** Once the tick has ended. A bullet that took shorter steps has had contacts with whatever came near it. */
    public void sweepBullets() {
        // A bullet reads the poses of other bullets, so they take turns.
        byId.sort(bullets);
        BodySweeper sweeper = sweepers.get(0);
        for (int i = 0; i < bullets.size(); i++) {
            int bullet = bullets.get(i);
            if (times.tookWholeTick(bullet) && sweeper.sweepAgainstMoving(bullet)) {
                sweeper.sweepAgainstStatic(bullet);
                contacts.invalidateManifolds(bullet);
            }
        }
    }

    public void beginTick() {
        bullets.resize(0);
    }

    private void examine(int from, int to, int worker) {
        BodySweeper sweeper = sweepers.get(worker);
        for (int place = from; place < to; place++) {
            int body = step.bodies.get(place);
            if (packed.isFast(packed.rowOfBody(body))
                    && !control.isRejected(body)
                    && (!control.mayRefine(body) || sweeper.missesImpact(body, packed))) {
                marks.mark(worker, place);
            }
            if (step.level == 0 && bodies.is(body, Bodies.BULLET) && bodies.is(body, Bodies.DYNAMIC)) {
                bulletMarks.mark(worker, place);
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
