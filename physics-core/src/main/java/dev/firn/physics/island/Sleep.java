package dev.firn.physics.island;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.Marks;
import dev.firn.physics.work.PerWorker;

/** Puts an island to sleep once every body in it has been at rest for long enough. */
public final class Sleep {
    private static final int BODIES_PER_ITEM = 512;

    private final WorldState state;
    private final Bodies bodies;
    private final Contacts contacts;
    private final Islands islands;
    private final Activity activity;
    private final PerWorker<RestWatcher> watchers;
    private final Marks marks;
    private final ListStage stage;
    /** For each island, how many of its bodies are ready. All zeros between uses. */
    private int[] readyBodies = {};

    public Sleep(WorldState state, Islands islands, Activity activity) {
        this.state = state;
        bodies = state.bodies;
        contacts = state.contacts;
        this.islands = islands;
        this.activity = activity;
        watchers = new PerWorker<>(state.executor, () -> new RestWatcher(state));
        marks = new Marks(state.executor.workers());
        stage = ListStage.writingBodies(state.executor, bodies.awake, BODIES_PER_ITEM, this::watch);
    }

    public void reserve(int bodyCount) {
        marks.reserve(bodyCount);
        if (readyBodies.length < bodyCount) {
            readyBodies = new int[bodyCount + bodyCount / 4];
        }
    }

    public void sleepSettled() {
        if (!state.stepSettings.allowSleep()) {
            return;
        }
        marks.begin(bodies.awake.size());
        stage.execute();
        IntList marked = marks.entriesOf(bodies.awake);
        for (int i = 0; i < marked.size(); i++) {
            if (bodies.is(marked.get(i), Bodies.KINEMATIC)) {
                settleKinematic(marked.get(i));
            }
        }
        if (settleIslands(marked, true)) {
            settleIslands(marked, false);
        }
    }

    private void watch(int from, int to, int worker) {
        RestWatcher watcher = watchers.get(worker);
        for (int place = from; place < to; place++) {
            int body = bodies.awake.get(place);
            if (watcher.watch(body) || bodies.is(body, Bodies.KINEMATIC)) {
                marks.mark(worker, place);
            }
        }
    }

    private boolean isReady(int body) {
        return bodies.isAwake(body) && bodies.getInt(body, Bodies.REST_TICKS) == state.stepSettings.sleepTicks();
    }

    /** A kinematic body that moves, however slowly, keeps its load awake. */
    private void settleKinematic(int body) {
        if (isReady(body)) {
            activity.sleep(body);
        } else if (bodies.isMoving(body)) {
            for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
                if (activity.holdsUp(Contacts.contactOf(edge))) {
                    bodies.resetSleepTimer(contacts.otherBody(edge));
                }
            }
            activity.wakeJoined(body);
        }
    }

    /** Returns whether it split an island, whose components then need a second look. */
    private boolean settleIslands(IntList marked, boolean maySplit) {
        if (readyBodies.length < islands.rows()) {
            readyBodies = new int[2 * islands.rows()];
        }
        int known = islands.rows();
        for (int i = 0; i < marked.size(); i++) {
            if (isReadyDynamic(marked.get(i))) {
                readyBodies[islands.of(marked.get(i))]++;
            }
        }
        boolean split = false;
        for (int i = 0; i < marked.size(); i++) {
            int island = isReadyDynamic(marked.get(i)) ? islands.of(marked.get(i)) : known;
            if (island < known && readyBodies[island] > 0) {
                boolean allReady = readyBodies[island] == islands.size(island);
                readyBodies[island] = 0;
                if (!islands.needsSplitting(island) && allReady) {
                    activity.sleepIsland(island);
                } else if (maySplit && allReady) {
                    islands.split(island);
                    split = true;
                }
            }
        }
        return split;
    }

    private boolean isReadyDynamic(int body) {
        return bodies.is(body, Bodies.DYNAMIC) && isReady(body);
    }
}
