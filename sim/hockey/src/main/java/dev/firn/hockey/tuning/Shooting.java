package dev.firn.hockey.tuning;

/** Shots, and draws at a faceoff. */
public final class Shooting {
    public static final double SOFTEST = 15;

    /** Without a wind-up, and with a whole one. */
    public static final double HARDEST_WRIST = 30;

    public static final double HARDEST = 42;

    /** Rise over run at full lift. */
    public static final double STEEPEST = 0.5;

    /** The share of a shot's speed that is left when it is sent straight backward. */
    public static final double BACKWARD_SHARE = 0.4;

    /** A blade to the right of this bearing is on the backhand, where a shot has this share of a wrist shot's speed. */
    public static final double BACKHAND_BEARING = -0.4;

    public static final double BACKHAND_SHARE = 0.75;

    /** A shot within this many frames of taking a pass is a one-timer, which gains this share of the pass's speed. */
    public static final int ONE_TIMER_FRAMES = 4;

    public static final double ONE_TIMER_GAIN = 0.25;

    /** The largest errors of a full wrist shot, across and up, in radians. They grow with the speed, and by these factors. */
    public static final double SCATTER = 0.085;

    public static final double LIFT_SCATTER = 0.065;
    public static final double AWKWARD_SCATTER = 1.35;
    public static final double HURRIED_SCATTER = 2.2;

    /** A shot is no longer hurried once they have had the puck this long. */
    public static final int SETTLED_FRAMES = 24;

    /** How far inside the posts and under the crossbar a corner is. */
    public static final double CORNER_INSET = 0.2;

    /** A shot is an attempt if it is aimed this near the middle of the net. */
    public static final double ATTEMPT_WIDTH = 3;

    /** A draw is best this many frames after the drop, as the puck comes down, and worth nothing this many sooner or later. */
    public static final int BEST_DRAW_FRAME = 10;

    public static final double DRAW_WINDOW = 12;

    /** The first stick has the puck if no other has come by this frame. */
    public static final int DRAW_DECIDED_FRAME = 17;

    /** The worth of a draw straight ahead, against one back to the backhand; and the most that luck adds or takes. */
    public static final double WEAKEST_DRAW = 0.7;

    public static final double DRAW_LUCK = 0.8;

    /** An opponent nearer than this hampers a shot. At the worst its error doubles, and it loses this share of its speed. */
    public static final double ELBOW_ROOM = 2;

    public static final double HAMPERED_LOSS = 0.35;

    private Shooting() {}
}
