package dev.firn.viewer;

import dev.firn.viewer.window.NoGraphicsException;
import dev.firn.viewer.window.Window;
import org.joml.Vector2i;
import org.junit.jupiter.api.Assumptions;
import org.lwjgl.opengl.GL33C;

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

    /** Of the window's buffer, from 0 to 1, at shares of its width and height. */
    static double brightnessAt(Window window, double across, double up) {
        Vector2i size = window.pixels();
        float[] rgb = new float[3];
        GL33C.glBindFramebuffer(GL33C.GL_READ_FRAMEBUFFER, 0);
        GL33C.glReadPixels((int) (across * size.x), (int) (up * size.y), 1, 1, GL33C.GL_RGB, GL33C.GL_FLOAT, rgb);
        return (rgb[0] + rgb[1] + rgb[2]) / 3;
    }
}
