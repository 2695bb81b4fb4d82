package dev.firn.viewer.show;

import dev.firn.net.Simulation;
import dev.firn.physics.World;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.input.Seats;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A running simulation, and how it looks. Drawing it never changes it. */
public interface Show {
    /** What the user calls it. */
    String name();

    World world();

    /** The simulation to save, restore and fingerprint. A local show's has any number of slots. */
    Simulation<?> simulation();

    /** Runs one tick with the input of whoever is playing, or nothing if it has ended. */
    void step();

    /** Repeats a past tick while scrubbing. */
    default void repeatStep() {
        step();
    }

    /** The length of a typical run, in ticks. */
    int defaultTicks();

    /** Where the camera starts. */
    CameraHint camera();

    /** What the camera should keep in the middle, if anything. */
    default @Nullable Vector3dc focus(double blend) {
        return null;
    }

    /** Goes on to its next camera, if it has several, and returns whether it did. */
    default boolean nextCamera() {
        return false;
    }

    Lighting lighting();

    /** A short status for the window's title. */
    String status();

    /** Connects the players' seats, and the view that their sticks are relative to. Returns whether the show is playable. */
    default boolean attach(Seats seats, Supplier<View> view) {
        return false;
    }

    /** A GLFW key that the viewer has no use for went down. */
    default void key(int key) {}

    /** Its own keys, each with a tab before what it does. */
    default List<String> help() {
        return List.of();
    }

    /** Whether the mouse may drag its bodies and throw balls at them. */
    default boolean isTestbed() {
        return false;
    }

    /** Adds itself to a frame, {@code blend} of the way from the last tick's start to its end. */
    void draw(Frame frame, double blend);
}
