package dev.firn.hockey.tuning;

/** The puck, and what a stick does to it. Bearings are radians to the left of straight ahead. */
public final class Handling {
    public static final double PUCK_MASS = 0.17;

    /** Rubber's losses, without which a puck would roll on its edge for ever. */
    public static final double PUCK_SPIN_DAMPING = 0.8;

    public static final double MAGNETISM = 0.72;

    /** Above this the magnet does the carrying, and the carrier's blade would only knock the puck about. */
    public static final double PUSHING_MAGNETISM = 0.5;

    /** The blade swings round this point, ahead of the skater's centre and to the left of it. */
    public static final double PIVOT_AHEAD = 0.24;

    public static final double PIVOT_LEFT = -0.06;
    public static final double CARRY_BEARING = 0.75;
    public static final double LEAST_BEARING = -1.2;
    public static final double GREATEST_BEARING = 1.9;
    public static final double HUSTLE_BEARING = 0.1;

    /** From that point. */
    public static final double CARRY_REACH = 0.92;

    public static final double SHORTEST_REACH = 0.72;
    public static final double TUCKED_REACH = 0.45;
    public static final double LONGEST_REACH = 1.22;
    public static final double POKE_REACH = 1.4;

    /** How fast the blade moves about the skater. */
    public static final double BLADE_SPEED = 7;

    /** The fastest that the puck is drawn to the blade, on top of the skater's own velocity. */
    public static final double PULL_SPEED = 9;

    /** A slow puck is collected this close to the blade. That shrinks to nothing at {@link #CATCH_SPEED}. */
    public static final double CATCH_RADIUS = 0.5;

    public static final double CATCH_SPEED = 27;
    public static final double CATCH_HEIGHT = 0.2;

    /** A puck this near the skates is kicked up to the blade. */
    public static final double SKATE_CATCH = 0.75;

    /** How long it takes to reach for a puck that an opponent has sent. */
    public static final int REACTION_FRAMES = 10;

    /** A puck this far from the blade has got away. */
    public static final double BREAK_DISTANCE = 1.7;

    /** How long a skater who has let go of the puck, or lost it, cannot take it back. */
    public static final int RECOVERY_FRAMES = 30;

    public static final double SOFTEST_PASS = 6;
    public static final double HARDEST_PASS = 22;
    public static final double USUAL_PASS = 15;

    /** A pass that nobody has taken after this long has missed. */
    public static final int PASS_FRAMES = 180;

    public static final int WIND_UP_FRAMES = 33;
    public static final int FOLLOW_THROUGH_FRAMES = 20;

    /** The largest errors of direction, in radians. */
    public static final double PASS_SCATTER = 0.13;

    public static final double POKE_SCATTER = 0.3;

    public static final double POKE_WIDTH = 0.3;
    public static final double POKE_SPEED = 5;
    public static final int POKE_FRAMES = 45;

    /** A poke that comes this near a carrier on its way to the puck trips them, at this speed or more. */
    public static final double TRIP_WIDTH = 0.26;

    public static final double TRIP_SPEED = 3.5;

    /** An opponent's puck must be this slow to be taken without meeting the blade. Between these many frames after it was sent, that rises to the catch speed. */
    public static final double INTERCEPTION_SPEED = 6;

    public static final int FRESH_FRAMES = 45;
    public static final int STALE_FRAMES = 100;

    /** How far a blade is put from where a puck at the catch speed will pass, at worst; and the highest that it goes for a tip. */
    public static final double MISJUDGEMENT = 0.25;

    public static final double HIGHEST_TIP = 0.7;

    /** A saucer pass at full lift rises this fast. */
    public static final double SAUCER_RISE = 3.5;

    /** A stick check reaches this far. It hooks if it comes this near the body, and slashes above this share of the way down the shaft. */
    public static final double STICK_CHECK_REACH = 1.5;

    public static final double HOOK_WIDTH = 0.3;
    public static final double SLASHING_SHARE = 0.3;

    /** The share of their speed that a hooked skater keeps. */
    public static final double HOOKED_PACE = 0.7;

    /** A poke that comes this near a carrier is stopped by their skates. */
    public static final double SHIELD_WIDTH = 0.16;

    /** The share of their reach for a pass that is left to a skater with an opponent on them. */
    public static final double CHECKED_GRASP = 0.2;

    /** For a tip, in radians: from the puck's way, and from upright. */
    public static final double TIP_ANGLE = 0.3;

    public static final double TIP_LOFT = 0.8;

    private Handling() {}
}
