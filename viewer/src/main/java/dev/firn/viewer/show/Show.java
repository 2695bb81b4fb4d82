package dev.firn.viewer.show;

import dev.firn.physics.World;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;

/** A running simulation, and how it looks. Drawing it never changes it. */
public interface Show {
    /** What the user calls it. */
    String name();

    World world();

    /** Runs one tick, or nothing if it has ended. */
    void step();

    /** How many ticks show what it is about. */
    int defaultTicks();

    /** Where the camera starts. */
    CameraHint camera();

    Lighting lighting();

    /** A few words on how it stands, for the window's title. */
    String status();

    /** Adds itself to a frame, {@code blend} of the way from the last tick's start to its end. */
    void draw(Frame frame, double blend);
}
