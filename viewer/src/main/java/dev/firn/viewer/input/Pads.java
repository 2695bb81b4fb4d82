package dev.firn.viewer.input;

import java.util.Map;

/** The pads that are plugged in. */
public interface Pads extends AutoCloseable {
    /** SDL's, which can rumble; or GLFW's, if SDL cannot be loaded. GLFW must be running. */
    static Pads open() {
        try {
            return new SdlPads();
        } catch (LinkageError | IllegalStateException e) {
            return new GlfwPads();
        }
    }

    /** Each one's state now, by a number that it keeps while it is plugged in. */
    Map<Integer, PadState> poll();

    /** With a strength from 0 to 1. It does nothing where there is no rumble. */
    default void rumble(int pad, double strength, int milliseconds) {}

    @Override
    default void close() {}
}
