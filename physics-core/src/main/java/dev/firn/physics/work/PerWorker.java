package dev.firn.physics.work;

import dev.firn.physics.executor.TickExecutor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One piece of scratch memory for each worker. */
public final class PerWorker<T> {
    private final List<T> pieces = new ArrayList<>();

    public PerWorker(TickExecutor executor, Supplier<T> factory) {
        for (int worker = 0; worker < executor.workers(); worker++) {
            pieces.add(factory.get());
        }
    }

    public T get(int worker) {
        return pieces.get(worker);
    }
}
