package dev.firn.hockey.model;

/** One number of a side's {@link Tactics}, with its range and its values on the three levels. */
public enum Knob {
    /** The share of full effort with which they skate. */
    PACE("pace", 0.3, 1, 0.7, 0.93, 1),
    /** How long a carrier takes over each decision. */
    THINK_SECONDS("thinkSeconds", 0.02, 2, 0.4, 0.2, 0.12),
    /** The most that they misjudge a pass or a shot by, in radians. */
    AIM_ERROR("aimError", 0, 0.5, 0.07, 0.03, 0.012),
    /** How eager they are to shoot, where 1 is usual. */
    SHOT_RATE("shotRate", 0, 100, 1, 1, 1),
    /** The greatest chance of an interception at which they still pass. */
    PASS_RISK("passRisk", 0, 1, 0.65, 0.5, 0.4),
    /** How often a second they poke at a puck that is in reach. */
    POKE_RATE("pokeRate", 0, 60, 1, 2.2, 3),
    /** The share of chases in which they play the body and not the puck. */
    CHECK_SHARE("checkShare", 0, 1, 0.2, 0.5, 0.5),
    /** How many go in after the puck in the far zone. */
    FORECHECKERS("forecheckers", 0, 2, 1, 1, 2),
    /** How far the defence keep in front of a rush, in metres. */
    GAP("gap", 1, 15, 8, 6, 5.5),
    /** A centre's mean reaction to the drop. */
    DRAW_SECONDS("drawSeconds", 0.05, 1, 0.26, 0.2, 0.16),
    /** The goalie's reaction to a shot. */
    GOALIE_SECONDS("goalieSeconds", 0.02, 1, 0.23, 0.155, 0.1);

    private final String key;
    final double least;
    final double most;
    final double easy;
    final double normal;
    final double hard;

    Knob(String key, double least, double most, double easy, double normal, double hard) {
        this.key = key;
        this.least = least;
        this.most = most;
        this.easy = easy;
        this.normal = normal;
        this.hard = hard;
    }

    /** Its name in a tuning file. */
    public String key() {
        return key;
    }
}
