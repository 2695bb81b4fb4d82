package dev.firn.viewer;

import dev.firn.viewer.show.Show;
import java.util.List;

/** Advances a show in real time: local playback, or a network session. */
interface ShowClock {
    Show show();

    /** Runs the ticks that fall due in this many seconds of real time. */
    void advance(double seconds);

    /** The interpolation factor between the last two ticks, from 0 to 1. */
    double blend();

    /** A key went down. Returns whether it was handled. */
    default boolean key(int key) {
        return false;
    }

    /** The user has acted on the show in a way that it does not log. */
    default void touch() {}

    /** Its keys, each with a tab before what it does. */
    default List<String> help() {
        return List.of();
    }

    /** A label such as "paused", or empty at normal speed. */
    default String pace() {
        return "";
    }
}
