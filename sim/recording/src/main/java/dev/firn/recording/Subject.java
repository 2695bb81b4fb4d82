package dev.firn.recording;

import dev.firn.net.Simulation;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.stream.FieldWriter;

/** All that is needed to run a simulation again, on any machine. */
public sealed interface Subject permits SceneSubject, MatchSubject {
    /** A short description for messages. */
    String title();

    /** Builds the simulation at tick 0. */
    Simulation<?> start(TickExecutor executor);

    /** The record that stores it in a recording. */
    FieldWriter fields();
}
