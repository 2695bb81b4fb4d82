package dev.firn.hockey.tuning;

/** The skater's body, and the carve model. */
public final class Skating {
    public static final double HEIGHT = 1.84;
    public static final double FORWARD_MASS = 86;
    public static final double DEFENCE_MASS = 96;
    public static final double RADIUS = 0.36;

    /** How far the skates raise the soles. */
    public static final double SKATE_HEIGHT = 0.06;

    public static final double TOP_SPEED = 7.4;
    public static final double CRUISE_SPEED = 5.6;

    /** From a standstill; it fades as the speed nears the one asked for. */
    public static final double ACCELERATION = 6;

    /** A decay rate that takes 13% of the speed in a second. */
    public static final double GLIDE_DRAG = 0.139;

    public static final double STOP_DECELERATION = 9;

    /** How fast the blades can turn at low speed, in rad/s. */
    public static final double PIVOT_RATE = 6;

    /** The sideways acceleration that the edges hold, which limits turning at speed. */
    public static final double EDGE_HOLD = 12;

    /** The rate at which momentum swings onto the line of the blades. */
    public static final double EDGE_GRIP = 8;

    /** The share of speed lost for each radian carved, times the sine of the slip angle. */
    public static final double CARVE_SCRUB = 1;

    /** The share of their top speed that a carrier has. */
    public static final double CARRYING_PACE = 0.93;

    /** The shares of the top speed and of the push that are left going backward. */
    public static final double BACKWARD_PACE = 0.86;

    public static final double BACKWARD_PUSH = 0.75;

    /** Turning round at speed takes this long, and scrubs speed at this rate. Under {@link #STANDING} they simply set off the other way. */
    public static final double PIVOT_SECONDS = 0.3;

    public static final double PIVOT_DRAG = 0.3;
    public static final double STANDING = 2;

    /** The share of a carve's scrub that crossing over at full effort wins back. */
    public static final double CROSSOVER_GAIN = 0.5;

    /** Going down to block takes this long, and getting up this long. Shin pads slide with this deceleration. */
    public static final double KNEEL_SECONDS = 0.2;

    public static final double UNKNEEL_SECONDS = 0.55;
    public static final double KNEE_DECELERATION = 2.5;

    /** The share of their pace that a staggered skater has, and one who is pinned; and the rate at which the boards take a pinned one's speed. */
    public static final double REELING_PACE = 0.3;

    public static final double PINNED_PACE = 0.4;
    public static final double PINNED_DRAG = 4;

    private Skating() {}
}
