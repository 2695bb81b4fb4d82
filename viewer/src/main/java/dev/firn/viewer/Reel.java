package dev.firn.viewer;

import dev.firn.viewer.show.Show;
import java.util.List;

/** What makes a show's time pass in a window. */
interface Reel {
    Show show();

    /** Runs what falls due in this much real time. */
    void advance(double seconds);

    /** How far through the last tick to draw. */
    double blend();

    /** A key went down. Returns whether it was one of the reel's. */
    default boolean key(int key) {
        return false;
    }

    /** Its keys, each with a tab before what it does. */
    default List<String> help() {
        return List.of();
    }

    /** A word if time is not passing as usual; otherwise empty. */
    default String pace() {
        return "";
    }
}
