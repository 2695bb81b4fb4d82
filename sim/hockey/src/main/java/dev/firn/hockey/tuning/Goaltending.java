package dev.firn.hockey.tuning;

/** How the built-in goalie reads the play. */
public final class Goaltending {
    /** How far out from the middle of the goal they stand, for a far puck and a near one. */
    public static final double FAR_DEPTH = 1.3;

    public static final double NEAR_DEPTH = 0.5;

    /** How far from the goal those pucks are. */
    public static final double FAR = 2;

    public static final double NEAR = 1;

    /** Where they stand against a post: out from the line, and to the side. */
    public static final double SHALLOWEST = 0.3;

    public static final double POST_SIDE = 0.62;
    public static final double LATERAL_LIMIT = 0.8;

    /** A puck this near has them go down before any shot, and one that is carried this near to them is poked. */
    public static final double CROWDED = 3.2;

    public static final double POKING = 1.7;

    /** Their idea of where the puck is lags by this share of their reaction. */
    public static final double TRACKING_LAG = 0.3;

    /** A puck coming at the goal line faster than this is read as a shot, and one whose way turns by this many radians as a new one. */
    public static final double SHOT_SPEED = 7;

    public static final double TURNED = 0.04;

    /** Each reaction is between these shares of the usual. It is this share of that if they saw the shooter settle or wind up for this many frames. */
    public static final double QUICKEST = 0.7;

    public static final double SLOWEST = 1.62;
    public static final double READ_SHARE = 0.7;
    public static final int READ_FRAMES = 20;

    /** They drop for a near or an unseen shot after this share of their reaction. Near is this many seconds away. */
    public static final double FLINCH_SHARE = 0.3;

    public static final double NO_TIME = 0.3;

    /** A skater this near their line of sight is a screen, through which they see this share as well. */
    public static final double SCREEN_WIDTH = 0.5;

    public static final double SCREENED_SIGHT = 0.32;

    /** The most that they misjudge a shot by at first, and the time in which half of that goes. */
    public static final double MISREAD = 0.46;

    public static final double MISREAD_SECONDS = 0.2;

    /** They go behind the net for a puck that takes this long to get there, if no opponent could be there within this much longer. */
    public static final double ROAMING_SECONDS = 1.4;

    public static final double SAFE_SECONDS = 1.5;

    /** They move for a pass that will reach an opponent within this time. */
    public static final double PASS_FORESIGHT = 0.65;

    /** They look this far ahead of a puck that is carried in close, in seconds. */
    public static final double DEKE_FORESIGHT = 0.08;

    private Goaltending() {}
}
