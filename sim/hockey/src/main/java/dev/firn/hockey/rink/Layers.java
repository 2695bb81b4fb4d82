package dev.firn.hockey.rink;

/** Collision layers. Skaters are held at the height of the ice, so only the puck and ragdolls meet it. */
public final class Layers {
    public static final int ICE = 1;
    public static final int WALLS = 1 << 1;
    public static final int PLAYERS = 1 << 2;
    public static final int PUCK = 1 << 3;
    public static final int RAGDOLLS = 1 << 4;

    private Layers() {}
}
