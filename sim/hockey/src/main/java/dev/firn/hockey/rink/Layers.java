package dev.firn.hockey.rink;

/** Collision layers. Players are held at the height of the ice, so only the puck meets it. */
public final class Layers {
    public static final int ICE = 1;
    public static final int WALLS = 1 << 1;
    public static final int PLAYERS = 1 << 2;
    public static final int PUCK = 1 << 3;

    private Layers() {}
}
