package dev.firn.cli.replay;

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
}
