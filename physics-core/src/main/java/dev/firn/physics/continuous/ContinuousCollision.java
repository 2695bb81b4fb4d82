package dev.firn.physics.continuous;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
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
 * solver itself speeds up or turns. So each fast body is swept over the tick against the static world, and each bullet
 * against moving bodies too.
 */
public final class ContinuousCollision {
    private static final int BODIES_PER_ITEM = 128;

    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final Step step;
    private final BodyTimes times;
    private final IntList bullets = new IntList("bullet");
    private final KeySort byId = new KeySort(body -> body);
    private final PerWorker<BodySweeper> sweepers;
    private final Marks bulletMarks;
    private final Marks stoppedMarks;
    private final ListStage stage;

    public ContinuousCollision(WorldState state, BroadPhase broadPhase) {
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        stoppedMarks = new Marks(state.executor.workers());
        step = state.step;
        times = state.times;
        sweepers = new PerWorker<>(state.executor, () -> new BodySweeper(state, broadPhase));
        bulletMarks = new Marks(state.executor.workers());
        stage = ListStage.writingBodies(state.executor, bodies.awake, BODIES_PER_ITEM, this::sweep);
    }

    public void reserve(int bodyCount) {
        bulletMarks.reserve(bodyCount);
        stoppedMarks.reserve(bodyCount);
    }

    /** Sweeps the step that has just been solved. */
    public void sweepAgainstStatic() {
        if (step.level == 0) {
            bulletMarks.begin(step.bodies.size());
        }
        stoppedMarks.begin(step.bodies.size());
        stage.execute(step.bodies, colliders.perBody());
        IntList stopped = stoppedMarks.entriesOf(step.bodies);
        for (int i = 0; i < stopped.size(); i++) {
            contacts.invalidateManifolds(stopped.get(i));
        }
        if (step.level == 0) {
            IntList marked = bulletMarks.entriesOf(step.bodies);
            for (int i = 0; i < marked.size(); i++) {
                bullets.add(marked.get(i));
            }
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

    private void sweep(int from, int to, int worker) {
        BodySweeper sweeper = sweepers.get(worker);
        for (int place = from; place < to; place++) {
            int body = step.bodies.get(place);
            if (bodies.is(body, Bodies.DYNAMIC) && times.timeOf(body) == step.end) {
                if (sweeper.isFast(body, step.seconds) && sweeper.sweepAgainstStatic(body)) {
                    stoppedMarks.mark(worker, place);
                }
                if (step.level == 0 && bodies.is(body, Bodies.BULLET)) {
                    bulletMarks.mark(worker, place);
                }
            }
        }
    }
}
