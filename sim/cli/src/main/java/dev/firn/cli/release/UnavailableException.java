package dev.firn.cli.release;

import org.jspecify.annotations.Nullable;

/** A release cannot be had. The message is a clause that gives the cause and the remedy. */
public final class UnavailableException extends RuntimeException {
    /** The cause, for scripts. */
    public enum Reason {
        /** What is asked for came after this Firn. */
        TOO_NEW,
        /** The list of releases has none that fits, or cannot be read. */
        NO_RELEASE,
        /** The release's commit is missing, as in a source archive or a shallow clone. */
        NO_HISTORY,
        NO_GIT,
        NO_MAVEN,
        BUILD_FAILED,
        /** Its jars are there, but do not load or are of another simulation. */
        BAD_JARS,
        /** A recording from a pipe cannot be copied to a file for it to read. */
        NO_COPY
    }

    private final Reason reason;

    public UnavailableException(Reason reason, String message) {
        this(reason, message, null);
    }

    UnavailableException(Reason reason, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
