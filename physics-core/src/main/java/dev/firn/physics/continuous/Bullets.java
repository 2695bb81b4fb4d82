package dev.firn.physics.continuous;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.solver.StepControl;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.Marks;
import dev.firn.physics.work.PerWorker;

/** Sweeps the bullets that took a whole tick as one step against what moves. One that took shorter steps has had contacts with whatever came near it. */
final class Bullets {
    private static final int BULLETS_PER_ITEM = 32;

    private final Contacts contacts;
    private final Step step;
    private final BodyTimes times;
    private final StepControl control;
    private final PerWorker<BodySweeper> sweepers;
    private final IntList bullets = new IntList("bullet");
    private final KeySort byId = new KeySort(body -> body);
    private final Marks marks;
    private final ListStage look;

    Bullets(WorldState state, PerWorker<BodySweeper> sweepers, StepControl control) {
        contacts = state.contacts;
        step = state.step;
        times = state.times;
        this.control = control;
        this.sweepers = sweepers;
        marks = new Marks(state.executor.workers());
        look = ListStage.over(state.executor, bullets, BULLETS_PER_ITEM, this::look);
    }

    void reserve(int bodyCount) {
        marks.reserve(bodyCount);
    }

    void beginTick() {
        bullets.resize(0);
    }

    void beginStep() {
        marks.begin(step.bodies.size());
    }

    /** A place in the step's list. */
    void mark(int worker, int place) {
        marks.mark(worker, place);
    }

    /** Once it is known which islands' steps stand. */
    void endStep() {
        IntList marked = marks.entriesOf(step.bodies);
        for (int i = 0; i < marked.size(); i++) {
            if (!control.isRejected(marked.get(i))) {
                bullets.add(marked.get(i));
            }
        }
    }

    /** All look for a hit side by side. The few that find one then take turns, since a bullet reads the poses of other bullets. */
    void sweep() {
        marks.begin(bullets.size());
        look.execute();
        IntList hitting = marks.entriesOf(bullets);
        byId.sort(hitting);
        BodySweeper sweeper = sweepers.get(0);
        for (int i = 0; i < hitting.size(); i++) {
            int bullet = hitting.get(i);
            if (sweeper.sweepAgainstMoving(bullet)) {
                sweeper.sweepAgainstStatic(bullet);
                contacts.invalidateManifolds(bullet);
            }
        }
    }

    private void look(int from, int to, int worker) {
        for (int place = from; place < to; place++) {
            if (times.tookWholeTick(bullets.get(place)) && sweepers.get(worker).hitsMoving(bullets.get(place))) {
                marks.mark(worker, place);
            }
        }
    }
}
