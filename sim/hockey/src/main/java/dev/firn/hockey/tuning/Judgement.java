package dev.firn.hockey.tuning;

/** What bots do with the puck. Worths are in hundredths of a goal. */
public final class Judgement {
    /** Of a clear shot from the goal mouth, and the distance at which that has halved. */
    public static final double BEST_CHANCE = 20;

    public static final double HALVING_RANGE = 7.5;

    /** Of having the puck at one's own goal line, at the far blue line, and in the zone. */
    public static final double DEEP_WORTH = -0.2;

    public static final double LINE_WORTH = 1.2;
    public static final double ZONE_WORTH = 2.2;

    /** On top of that: this share of the shot from there; for the boards, which shield one side; and for behind the net, where the goalie cannot watch both ways. */
    public static final double THREAT_SHARE = 0.07;

    public static final double BOARDS_WORTH = 0.17;
    public static final double BEHIND_NET_WORTH = 0.5;

    /** The chance of losing the puck to an opponent who is on top of it, and the distance at which that ends. */
    public static final double TAKEAWAY = 0.32;

    public static final double PRESSURE = 4.5;

    /** A shot counts for this share of its chance, and this much for the puck that may come back; and for each teammate at the net, this much more. */
    public static final double SHOT_SHARE = 0.19;

    public static final double SHOT_RETURN = 0.8;
    public static final double TRAFFIC_WORTH = 0.6;

    /** No shots from further round than this cosine off the goal's axis. */
    public static final double SHOT_COSINE = 0.2;

    public static final double HIGH_SHOT_SHARE = 0.45;

    /** They wind up from beyond this range. */
    public static final double SLAP_RANGE = 7;

    /** A pass is met with a one-timer for certain if the shot is worth this much. */
    public static final double SURE_ONE_TIMER = 55;

    public static final double SHORTEST_PASS = 3.5;
    public static final double LONGEST_PASS = 26;

    /** A pass must be worth this much more than keeping the puck, and they misjudge any choice by up to this much. */
    public static final double PASS_GAIN = 0.1;

    public static final double WHIM = 0.2;

    /** With no pressure, they keep a puck at least this long. */
    public static final int SETTLING_FRAMES = 50;

    /** A race that is lost by this many seconds leaves no chance of the puck, and one that is won by this many is sure. */
    public static final double LOST_RACE = 2.5;

    public static final double WON_RACE = 1;

    /** In a shootout they let go between these distances from the line. */
    public static final double NEAREST_RELEASE = 4;

    public static final double FURTHEST_RELEASE = 6.5;

    /** A pass to someone who can shoot at once counts for this share of their chance. */
    public static final double FEED_SHARE = 0.13;

    /** Sending it to open ice must be worth this much more than keeping it. A dump is lifted by up to this much. */
    public static final double OUTLET_GAIN = 0.3;

    public static final double HIGHEST_DUMP = 0.85;

    /** What setting off from a standstill adds to the chance of losing the puck. */
    public static final double TURNING_RISK = 0.08;

    public static final double ICING_COST = 1.6;

    /** The power of a shot from far out. */
    public static final double FAR_POWER = 0.8;

    /** A defender's shot counts for this much more, since they cannot carry it in without leaving the point. */
    public static final double POINT_SHOT_WORTH = 0.63;

    /** No nearer shot is worth more, since the goalie then fills the net. */
    public static final double NEAR_ENOUGH = 5;

    /** With their goalie off they want a shot this many times as much. */
    public static final double DESPERATION = 2;

    private Judgement() {}
}
