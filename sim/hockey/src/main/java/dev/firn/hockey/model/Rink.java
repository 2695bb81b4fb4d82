package dev.firn.hockey.model;

/** Regulation dimensions, in metres. Centre ice is the origin, x runs along the rink, and the ice is at y = 0. */
public final class Rink {
    private static final double FOOT = 0.3048;
    private static final double INCH = 0.0254;

    /** Half of 200 ft. */
    public static final double HALF_LENGTH = 100 * FOOT;

    /** Half of 85 ft. */
    public static final double HALF_WIDTH = 42.5 * FOOT;

    /** 28 ft. */
    public static final double CORNER_RADIUS = 28 * FOOT;

    /** 42 in. */
    public static final double BOARD_HEIGHT = 42 * INCH;

    /** How far the glass rises above the side boards: 5 ft. */
    public static final double SIDE_GLASS = 5 * FOOT;

    /** How far the glass rises above the end boards and corners: 8 ft. */
    public static final double END_GLASS = 8 * FOOT;

    /** The x of the middle of a goal line: 89 ft. */
    public static final double GOAL_LINE = 89 * FOOT;

    /** 2 in. */
    public static final double GOAL_LINE_WIDTH = 2 * INCH;

    /** The x of a blue line's edge nearer to centre ice: 25 ft. */
    public static final double BLUE_LINE = 25 * FOOT;

    /** The width of the blue lines and the centre line: 1 ft. */
    public static final double BLUE_LINE_WIDTH = FOOT;

    /** The x of the neutral-zone dots: 20 ft. */
    public static final double NEUTRAL_DOT_X = 20 * FOOT;

    /** The x of the end-zone dots: 69 ft. */
    public static final double END_DOT_X = 69 * FOOT;

    /** The z of every dot but the centre one: 22 ft. */
    public static final double DOT_Z = 22 * FOOT;

    /** Of the circles round the centre and end-zone dots: 15 ft. */
    public static final double CIRCLE_RADIUS = 15 * FOOT;

    /** Half of 8 ft. */
    public static final double CREASE_HALF_WIDTH = 4 * FOOT;

    /** 6 ft. */
    public static final double CREASE_DEPTH = 6 * FOOT;

    /** Half of the 6 ft between the posts. */
    public static final double GOAL_HALF_WIDTH = 3 * FOOT;

    /** From the ice to the underside of the crossbar: 4 ft. */
    public static final double GOAL_HEIGHT = 4 * FOOT;

    /** At the ice: 40 in. */
    public static final double GOAL_DEPTH = 40 * INCH;

    /** Half of 2⅜ in. */
    public static final double POST_RADIUS = 2.375 / 2 * INCH;

    /** Half of 3 in. */
    public static final double PUCK_RADIUS = 1.5 * INCH;

    /** Half of 1 in. */
    public static final double PUCK_HALF_HEIGHT = 0.5 * INCH;

    private Rink() {}

    /** How far a point is inside the boards; negative outside them. */
    public static double clearance(double x, double z) {
        double pastX = Math.abs(x) - (HALF_LENGTH - CORNER_RADIUS);
        double pastZ = Math.abs(z) - (HALF_WIDTH - CORNER_RADIUS);
        boolean inCorner = pastX > 0 && pastZ > 0;
        return CORNER_RADIUS - (inCorner ? Math.sqrt(pastX * pastX + pastZ * pastZ) : Math.max(pastX, pastZ));
    }
}
