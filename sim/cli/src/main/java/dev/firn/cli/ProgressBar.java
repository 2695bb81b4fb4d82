package dev.firn.cli;

import java.io.PrintWriter;

/** Shows on standard error how far some work is: one line that is rewritten on a terminal, and a line for each tenth elsewhere. */
final class ProgressBar {
    private static final int WIDTH = 40;

    private final PrintWriter err;
    private final long total;

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is newer than Java 17.
    private final boolean terminal = System.console() != null;

    private long done;
    private int shown;

    ProgressBar(PrintWriter err, long total) {
        this.err = err;
        this.total = Math.max(1, total);
    }

    /** Any thread may call it. */
    synchronized void advance(long amount) {
        done = Math.min(total, done + amount);
        int step = terminal ? 1 : 10;
        int percent = (int) (100 * done / total) / step * step;
        if (percent > shown) {
            shown = percent;
            int filled = WIDTH * percent / 100;
            err.print("[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + percent + "%"
                    + (terminal && percent < 100 ? "\r" : System.lineSeparator()));
            err.flush();
        }
    }

    void finish() {
        advance(total);
    }
}
