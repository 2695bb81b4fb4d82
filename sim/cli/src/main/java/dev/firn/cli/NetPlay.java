package dev.firn.cli;

import dev.firn.net.Session;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a session on a thread of its own, so that nothing that a window does can stall it, and closes it when the process is told to stop. The session and its
 * match may be used only within {@link #read}, and by the input.
 */
public final class NetPlay implements AutoCloseable {
    private static final long NAP_NANOS = 2_000_000;

    public final Session<Moment> session;
    private final Supplier<@Nullable NetMatch> game;
    private final Thread goodbye = new Thread(this::leave, "goodbye");
    private final CompletableFuture<Void> running;
    private volatile LongSupplier input;

    NetPlay(Session<Moment> session, Supplier<@Nullable NetMatch> game, LongSupplier input) {
        this.session = session;
        this.game = game;
        this.input = input;
        Runtime.getRuntime().addShutdownHook(goodbye);
        running = CompletableFuture.runAsync(this::run, work -> new Thread(work, "session").start());
    }

    /** Null until the host has answered. */
    public synchronized @Nullable NetMatch game() {
        return game.get();
    }

    /** It is called on the session's thread. */
    public void setInput(LongSupplier next) {
        input = next;
    }

    /** Holds the session while the reader runs, so keep that short. It throws what the session's thread died of. */
    public <T> T read(Supplier<T> reader) {
        if (running.isCompletedExceptionally()) {
            await();
        }
        synchronized (this) {
            return reader.get();
        }
    }

    void await() {
        running.join();
    }

    @Override
    public void close() {
        leave();
        try {
            Runtime.getRuntime().removeShutdownHook(goodbye);
        } catch (IllegalStateException stopping) {
            // The hook is running already.
        }
    }

    private void run() {
        while (update()) {
            LockSupport.parkNanos(NAP_NANOS);
        }
    }

    private synchronized boolean update() {
        session.update(System.nanoTime(), input);
        return !session.hasEnded();
    }

    private synchronized void leave() {
        session.close();
    }
}
