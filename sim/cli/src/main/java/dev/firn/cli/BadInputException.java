package dev.firn.cli;

/** Ends a command with {@link ExitCode#BAD_INPUT}. The message, a line or two, is all that the user sees. */
public sealed class BadInputException extends RuntimeException permits OtherSimulationException {
    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Returns an option's value if it is in the range, ends included, and refuses it otherwise. */
    public static int requireRange(String option, int value, int least, int most) {
        if (value < least || value > most) {
            String range = most == Integer.MAX_VALUE ? "at least " + least : "from " + least + " to " + most;
            throw new BadInputException(option + " must be " + range + ", but was " + value);
        }
        return value;
    }
}
