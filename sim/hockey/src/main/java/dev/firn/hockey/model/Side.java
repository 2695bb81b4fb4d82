package dev.firn.hockey.model;

/** One of the two teams. They do not change ends. */
public enum Side {
    /** Attacks the net at +x. */
    HOME,
    /** Attacks the net at −x. */
    AWAY;

    /** The other team. */
    public Side opponent() {
        return this == HOME ? AWAY : HOME;
    }

    /** The sign of x at the net that it attacks: 1 or −1. */
    public int direction() {
        return this == HOME ? 1 : -1;
    }
}
