package dev.firn.cli;

import dev.firn.net.Session;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows a network match, and takes a person's input. The viewer module provides it. */
public interface NetWindow {
    /** Returns when the session has ended and the person has seen that, or when they close the window. */
    void play(Session<Moment> session, Supplier<@Nullable NetMatch> match);
}
