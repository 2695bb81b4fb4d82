package dev.firn.cli;

/** What {@code firn} exits with. */
public final class ExitCode {
    public static final int OK = 0;
    /** The command ran, and its check failed. */
    public static final int CHECK_FAILED = 1;
    /** An argument or a file was refused, or something that the command needs is missing. */
    public static final int BAD_INPUT = 2;
    /** A fault in Firn itself; the only case with a stack trace. */
    public static final int INTERNAL_ERROR = 70;

    private ExitCode() {}
}
