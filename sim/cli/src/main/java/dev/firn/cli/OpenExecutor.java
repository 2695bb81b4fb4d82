package dev.firn.cli;

import dev.firn.physics.executor.TickExecutor;

/** The executor that the command line chose, with any threads that it owns. */
public final class OpenExecutor implements AutoCloseable {
    private final String name;
    private final TickExecutor executor;
    private final Runnable stop;

    OpenExecutor(String name, TickExecutor executor, Runnable stop) {
        this.name = name;
        this.executor = executor;
        this.stop = stop;
    }

    /** The word for it that {@code --executor} takes. */
    public String name() {
        return name;
    }

    public TickExecutor executor() {
        return executor;
    }

    @Override
    public void close() {
        stop.run();
    }
}
