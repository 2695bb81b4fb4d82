package dev.firn.hockey.tuning;

/** Whistles, faceoffs and penalties. */
public final class Officiating {
    public static final int LEAST_FACEOFF_FRAMES = 45;
    public static final int MOST_FACEOFF_FRAMES = 80;
    public static final int STOPPAGE_FRAMES = 80;

    /** For so long after the drop only a draw moves the puck. A centre who jumps early waits longer than that. */
    public static final int DRAW_FRAMES = 27;

    public static final double DRAW_SPEED = 6.5;

    /** A puck that stays this near one spot for this long is stuck. */
    public static final double STUCK_RADIUS = 1;

    public static final int STUCK_FRAMES = 8 * Tuning.FRAME_RATE;

    /** How far from the dot the centres stand, and everyone else. */
    public static final double CENTRE_DISTANCE = 1.05;

    public static final double RING_DISTANCE = 5;
    public static final int PENALTY_FRAMES = 120 * Tuning.FRAME_RATE;

    /** Boarding is a hit from behind toward boards this near. */
    public static final double BOARDING_DISTANCE = 1.6;

    /** Charging fells a skater after a straight run of this length. */
    public static final double CHARGING_RUN = 14;

    /** A skater is fair game this near the puck, and for this long after having it. */
    public static final double FAIR_DISTANCE = 4.5;

    public static final int FAIR_FRAMES = 60;

    /** A hitter slower than this only stood in the way. */
    public static final double GUILTY_SPEED = 4;

    /** The goalie comes off with this share of regulation time left for each goal that they are down, up to two. */
    public static final double PULL_SHARE = 1.0 / 40;

    public static final double OVERTIME_SHARE = 1.0 / 12;
    public static final int SHOOTOUT_ROUNDS = 3;
    public static final int ATTEMPT_FRAMES = 12 * Tuning.FRAME_RATE;

    public static final int MAJOR_FRAMES = 300 * Tuning.FRAME_RATE;

    /** Boarding at this closing speed is a major, and so is any player's penalty of this number or later. This many majors eject them. */
    public static final double MAJOR_SPEED = 6.5;

    public static final int MAJOR_REPEAT = 3;
    public static final int EJECTING_MAJORS = 2;

    /** What a skater does within this many frames of a foul is part of it. */
    public static final int SAME_FOUL_FRAMES = 60;

    public static final int OVERTIME_SKATERS = 3;

    private Officiating() {}
}
