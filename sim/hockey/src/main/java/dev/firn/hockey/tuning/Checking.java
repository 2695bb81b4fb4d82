package dev.firn.hockey.tuning;

/** Contact between opponents. Severity is the closing speed, in proportion to the hitter's share of the two masses. */
public final class Checking {
    public static final double BUMP_SEVERITY = 1.5;
    public static final double STAGGER_SEVERITY = 3.6;
    public static final double KNOCKDOWN_SEVERITY = 5.6;

    /** A blindside hit counts this much more. It is one that comes from within this cosine of straight behind. */
    public static final double BLINDSIDE_WEIGHT = 1.2;

    public static final double BLINDSIDE_COSINE = 0.5;

    /** Arms and shins stick out, but a skater leads with the trunk: they count as this much further off. */
    public static final double LIMB_HANDICAP = 0.1;

    /** The share of a knockdown's impulse that acts at the contact, and how steeply the whole points down. */
    public static final double CONTACT_SHARE = 1.0 / 3;

    public static final double DOWNWARD = 0.3;

    /** The motors' strength just after a hit. It is back to full halfway through the stagger. */
    public static final double STAGGER_STRENGTH = 0.3;

    public static final int STAGGER_FRAMES = 50;
    public static final double STAGGER_FADE_SECONDS = 0.25;
    public static final int LEAST_DOWN_FRAMES = 70;
    public static final int MOST_DOWN_FRAMES = 200;
    public static final int RISE_FRAMES = 75;

    /** A fallen skater gets up once they slide slower than this. */
    public static final double RISE_SPEED = 0.6;

    /** A skater who meets the boards or a goalie this fast reels, and this fast falls. */
    public static final double CRASH_SPEED = 5;

    public static final double FELLING_CRASH_SPEED = 8;

    /** A goalie who is met this fast is shaken. */
    public static final double SHAKING_SPEED = 3.6;

    /** A carrier this near the boards is pinned by an opponent this near who pushes them that way. The pin lasts this many frames after the push. */
    public static final double PINNING_CLEARANCE = 0.9;

    public static final double PINNING_DISTANCE = 0.9;
    public static final int PIN_FRAMES = 10;

    /** How often a second the puck comes loose between equals, and how fast. */
    public static final double BATTLE_RATE = 1;

    public static final double SQUIRT_SPEED = 2.5;

    private Checking() {}
}
