package dev.firn.cli;

import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.ShuffledExecutor;
import dev.firn.physics.workers.ForkJoinExecutor;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --executor} and {@code --threads} mixin of the simulating commands. */
public final class ExecutorOptions {
    /** The most threads that a command will start. */
    public static final int MAX_THREADS = 64;

    private static final long SHUFFLE_SEED = 1;

    private enum Kind {
        SERIAL,
        SHUFFLED,
        FORKJOIN
    }

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--executor",
            paramLabel = "KIND",
            description = "serial (the default), shuffled or forkjoin. The result is the same with each.")
    private @Nullable Kind kind;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads for forkjoin (default: one a core). On its own, more than 1 selects forkjoin.")
    private @Nullable Integer threads;

    /** Starts the chosen executor, which the caller must close. */
    public OpenExecutor open() {
        int asked = threads == null ? 1 : BadInputException.requireRange("--threads", threads, 1, MAX_THREADS);
        Kind implied = asked > 1 ? Kind.FORKJOIN : Kind.SERIAL;
        return switch (kind == null ? implied : kind) {
            case SERIAL -> serial(asked);
            case SHUFFLED -> new OpenExecutor("shuffled", shuffled(), () -> {});
            case FORKJOIN -> forkJoin();
        };
    }

    private OpenExecutor serial(int asked) {
        if (asked > 1) {
            note("the serial executor uses one thread, whatever --threads says");
        }
        return new OpenExecutor("serial", new SerialExecutor(), () -> {});
    }

    private ShuffledExecutor shuffled() {
        return threads == null ? new ShuffledExecutor(SHUFFLE_SEED) : new ShuffledExecutor(SHUFFLE_SEED, threads);
    }

    private OpenExecutor forkJoin() {
        int cores = Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
        ForkJoinExecutor executor = new ForkJoinExecutor(threads == null ? cores : threads);
        executor.serialReason().ifPresent(reason -> note("forkjoin stays serial: " + reason));
        return new OpenExecutor("forkjoin", executor, executor::close);
    }

    private void note(String line) {
        command.commandLine().getErr().println(line);
    }
}
