package dev.firn.hockey.tuning;

/** Fatigue and the lines. Energy runs from 1, rested, to 0. */
public final class Endurance {
    /** Each place on the ice is shared by this many players. */
    public static final int FORWARD_LINES = 4;

    public static final int DEFENCE_PAIRS = 3;

    /** How long a whole store of energy lasts when gliding, and when flat out; and how long the bench takes to fill it. */
    public static final double GLIDING_SECONDS = 300;

    public static final double SPRINTING_SECONDS = 70;
    public static final double RESTING_SECONDS = 130;

    /** Under this energy the pace falls, to this share when it is all gone. */
    public static final double FADING = 0.6;

    public static final double SPENT_PACE = 0.75;

    /** At a whistle those under this energy change. */
    public static final double WHISTLE_CHANGE = 0.8;

    /** A bench runs this far from centre ice toward its own net. A skater may change this near it. */
    public static final double BENCH_LENGTH = 9;

    public static final double BENCH_REACH = 2.5;

    private Endurance() {}
}
