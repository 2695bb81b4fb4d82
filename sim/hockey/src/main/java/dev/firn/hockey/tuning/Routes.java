package dev.firn.hockey.tuning;

/** How bots skate, and what they do without the puck. */
public final class Routes {
    /** The rate at which they close the distance to a spot, and how near is near enough. */
    public static final double HOMING = 1.4;

    public static final double ARRIVED = 0.6;

    /** They stop before they turn if the cosine of the turn is under this, and they are faster than this. */
    public static final double STOP_COSINE = -0.1;

    public static final double STOP_SPEED = 2.5;

    /** They give up skating backward when they would need to be this much faster than that allows. */
    public static final double OUTPACED = 3;

    /** They steer round anyone who will be this near within {@link #FORESIGHT} seconds. */
    public static final double PERSONAL_SPACE = 1.4;

    public static final double FORESIGHT = 0.8;

    /** The most that they turn aside for that, in radians. */
    public static final double SWERVE = 1.2;

    /** The berth given to a net, from its middle. */
    public static final double NET_BERTH = 1.75;

    /** How often places are handed out. */
    public static final int PLAN_FRAMES = 6;

    /** A place that is meant for the other kind of player counts as this much further off. */
    public static final double OUT_OF_POSITION = 14;

    /** How far short of the blue line they wait for the puck. They may reach over it, since a trailing skate keeps them onside. */
    public static final double ONSIDE_MARGIN = -0.1;

    /** They play the body of a carrier who is this near the boards, and in open ice this share as often. */
    public static final double CHECKING_CLEARANCE = 2;

    public static final double OPEN_ICE_CHECKS = 0.04;

    /** As shares of their pokes: how often they go for a carrier's stick; and how often for the stick, and for the puck, through the carrier's body. */
    public static final double STICK_CHECKS = 0.3;

    public static final double RASH_STICK_CHECKS = 0.01;
    public static final double RASH_POKES = 0.6;

    /** They go down in a shot's way if it will pass this near, from this far off at most. */
    public static final double BLOCKING_WIDTH = 1.1;

    public static final double BLOCKING_DISTANCE = 8;

    /** They make for the bench under this energy, when it is safe. */
    public static final double CHANGING_ENERGY = 0.58;

    /** This near their net they tie up a receiver's stick, this many times as readily as they poke. */
    public static final double DANGER = 8;

    public static final double TIE_UPS = 3;

    /** There they stand this far toward the puck, and as far toward the net, from where their opponent will be in this time. */
    public static final double FRONTING = 0.7;

    public static final double ANTICIPATION = 0.45;

    /** A carrier who is this near to being level is raced. */
    public static final double LEVEL = 1;

    /** How far the last defender keeps behind every opponent. */
    public static final double CUSHION = 4;

    private Routes() {}
}
