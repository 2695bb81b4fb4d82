package dev.firn.viewer.show;

import dev.firn.net.Simulation;
import dev.firn.physics.World;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.sound.Cue;
import java.util.List;
import java.util.function.Consumer;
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

    /** How often it has cut to another {@link #camera}. */
    default int cuts() {
        return 0;
    }

    /** A view that stands in for the user's while it lasts. */
    default @Nullable CameraHint cutaway(double blend) {
        return null;
    }

    /** How far back from its target the eye of a view can be, in metres, before something is in the way. */
    default double roomFor(View view) {
        return Double.POSITIVE_INFINITY;
    }

    Lighting lighting();

    /** A short status for the window's title. */
    String status();

    /** Connects the players' seats, and the view that their sticks are relative to. Returns whether the show is playable. */
    default boolean attach(Seats seats, Supplier<View> view) {
        return false;
    }

    /** Gives it somewhere to send its sounds. Returns whether it makes any. */
    default boolean sendSoundsTo(Consumer<Cue> speaker) {
        return false;
    }

    /** A GLFW key went down. Returns whether that was the show's alone. */
    default boolean key(int key) {
        return false;
    }

    /** Ends whatever can be skipped, and returns whether there was such a thing. */
    default boolean skip() {
        return false;
    }

    /** Its own keys, each with a tab before what it does, in the notation of {@link dev.firn.viewer.input.KeyNames}. */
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
