package dev.firn.physics.executor;

/** Runs everything in order on the calling thread. The default. */
public final class SerialExecutor implements TickExecutor {
    public SerialExecutor() {}

    @Override
    public int workers() {
        return 1;
    }

    @Override
    public void run(Batch batch, int items) {
        for (int item = 0; item < items; item++) {
            batch.run(item, 0);
        }
    }
}
