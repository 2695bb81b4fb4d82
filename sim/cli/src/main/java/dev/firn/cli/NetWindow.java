package dev.firn.cli;

/** Shows a network match, and takes a person's input. The viewer module provides it. */
public interface NetWindow {
    /** Returns when the person closes the window, or the session has ended with no match to show. */
    void play(NetPlay play);
}
