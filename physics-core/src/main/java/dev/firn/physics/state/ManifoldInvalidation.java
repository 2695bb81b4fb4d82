package dev.firn.physics.state;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;

/** Runs {@link Contacts#invalidateManifolds} for many bodies. Two workers may meet at a contact, where they write the same values. */
public final class ManifoldInvalidation {
    private final Contacts contacts;
    private final IntList queued = new IntList("body with invalid manifolds");
    private final PerWorker<EdgePrefetch> prefetchers;
    private final ListStage stage;

    public ManifoldInvalidation(WorldState state) {
        contacts = state.contacts;
        prefetchers = new PerWorker<>(state.executor, () -> new EdgePrefetch(state));
        stage = ListStage.over(state.executor, queued, EdgePrefetch.ABREAST, this::invalidate);
    }

    public void reserve(int bodyCount) {
        queued.reserve(bodyCount);
    }

    public void begin() {
        queued.resize(0);
    }

    public void add(int body) {
        queued.add(body);
    }

    public void execute() {
        stage.execute();
    }

    private void invalidate(int from, int to, int worker) {
        prefetchers.get(worker).fetch(queued, from, to);
        for (int i = from; i < to; i++) {
            contacts.invalidateManifolds(queued.get(i));
        }
    }
}
