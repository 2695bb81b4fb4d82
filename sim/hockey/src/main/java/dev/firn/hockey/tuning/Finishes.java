package dev.firn.hockey.tuning;

/** The engine takes the geometric mean of two frictions, and bounces are the puck's off each surface. */
public final class Finishes {
    /** It is 1, so each friction below is the square of that surface's coefficient against the puck. */
    public static final double PUCK_FRICTION = 1;

    public static final double ICE_FRICTION = 0.04 * 0.04;
    public static final double ICE_BOUNCE = 0.1;
    public static final double WALL_FRICTION = 0.1 * 0.1;
    public static final double WALL_BOUNCE = 0.4;
    public static final double FRAME_FRICTION = 0.1 * 0.1;
    public static final double FRAME_BOUNCE = 0.6;
    public static final double NETTING_FRICTION = 0.8 * 0.8;
    public static final double PAD_FRICTION = 0.4 * 0.4;
    public static final double PAD_BOUNCE = 0.22;
    public static final double SKATER_BOUNCE = 0.15;
    public static final double BLADE_FRICTION = 0.5 * 0.5;

    /** Makes 0.25 against the ice. */
    public static final double JERSEY_FRICTION = 0.25 * 0.25 / ICE_FRICTION;

    public static final double SHIN_BOUNCE = 0.3;
    public static final double BLOCKER_BOUNCE = 0.35;

    public static final double CHEST_BOUNCE = 0.05;

    private Finishes() {}
}
