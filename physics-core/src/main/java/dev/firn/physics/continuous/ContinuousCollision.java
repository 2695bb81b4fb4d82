package dev.firn.physics.continuous;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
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
    private final double tickSeconds;
    private final PerWorker<BodySweeper> sweepers;
    private final Marks bulletMarks;
    private final Marks stoppedMarks;
    private final ListStage stage;

    public ContinuousCollision(WorldState state, BroadPhase broadPhase) {
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        stoppedMarks = new Marks(state.executor.workers());
        tickSeconds = state.stepSettings.tickSeconds();
        sweepers = new PerWorker<>(state.executor, () -> new BodySweeper(state, broadPhase));
        bulletMarks = new Marks(state.executor.workers());
        stage = ListStage.writingBodies(state.executor, bodies.awake, BODIES_PER_ITEM, this::sweep);
    }

    public void reserve(int bodyCount) {
        bulletMarks.reserve(bodyCount);
        stoppedMarks.reserve(bodyCount);
    }

    public void sweepFastBodies() {
        bulletMarks.begin(bodies.awake.size());
        stoppedMarks.begin(bodies.awake.size());
        stage.execute(colliders.perBody());
        IntList stopped = stoppedMarks.entriesOf(bodies.awake);
        for (int i = 0; i < stopped.size(); i++) {
            contacts.invalidateManifolds(stopped.get(i));
        }
        // A bullet reads the poses of other bullets, so they take turns.
        IntList bullets = bulletMarks.entriesOf(bodies.awake);
        BodySweeper sweeper = sweepers.get(0);
        for (int i = 0; i < bullets.size(); i++) {
            if (sweeper.sweepAgainstMoving(bullets.get(i))) {
                sweeper.sweepAgainstStatic(bullets.get(i));
                contacts.invalidateManifolds(bullets.get(i));
            }
        }
    }

    private void sweep(int from, int to, int worker) {
        BodySweeper sweeper = sweepers.get(worker);
        for (int place = from; place < to; place++) {
            int body = bodies.awake.get(place);
            if (bodies.is(body, Bodies.DYNAMIC)) {
                if (sweeper.isFast(body, tickSeconds) && sweeper.sweepAgainstStatic(body)) {
                    stoppedMarks.mark(worker, place);
                }
                if (bodies.is(body, Bodies.BULLET)) {
                    bulletMarks.mark(worker, place);
                }
            }
        }
    }
}
