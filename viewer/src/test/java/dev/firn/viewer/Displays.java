package dev.firn.viewer;

import dev.firn.viewer.window.NoGraphicsException;
import dev.firn.viewer.window.Window;
import org.junit.jupiter.api.Assumptions;

/** Opens windows for the tests that need one. */
final class Displays {
    private Displays() {}

    /** Skips the test where there is no display. One that is named but does not work is a failure. */
    static Window open(int width, int height) {
        try {
            return Window.open(width, height);
        } catch (NoGraphicsException e) {
            if (!System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
                throw new AssertionError("DISPLAY is set, but " + e.getMessage(), e);
            }
            String message = "Skipped, because " + e.getMessage() + "; on Linux, run the tests under xvfb-run";
            System.err.println(message);
            return Assumptions.abort(message);
        }
    }
}
