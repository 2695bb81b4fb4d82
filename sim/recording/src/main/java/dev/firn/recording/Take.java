package dev.firn.recording;

import dev.firn.physics.executor.TickExecutor;
import java.util.Optional;
import java.util.stream.LongStream;

/** One run of a subject, and its fingerprint after each tick from 0. */
public final class Take {
    private final Subject subject;
    private final long[] fingerprints;

    public Take(Subject subject, LongStream fingerprints) {
        this.subject = subject;
        this.fingerprints = fingerprints.toArray();
        if (this.fingerprints.length == 0) {
            throw new IllegalArgumentException("a take has no fingerprints");
        }
    }

    public Subject subject() {
        return subject;
    }

    public int ticks() {
        return fingerprints.length - 1;
    }

    public long[] fingerprints() {
        return fingerprints.clone();
    }

    /** Simulates the take again, up to the first tick that is not as recorded. */
    public Optional<Replay.Mismatch> replay(TickExecutor executor) {
        return Replay.firstMismatch(subject.start(executor), fingerprints);
    }
}
