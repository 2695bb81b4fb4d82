package dev.firn.hockey.model;

/** A rule that can be switched off. */
public enum Rule {
    OFFSIDE,
    ICING,
    /** Off, a goalie who covers the puck plays it to a corner. */
    FREEZES,
    BOARDING,
    CHARGING,
    ELBOWING,
    CHECK_TO_THE_HEAD,
    INTERFERENCE,
    TRIPPING,
    /** A side that trails late, or has drawn a delayed penalty, trades its goalie for a skater. */
    PULLED_GOALIE,
    /** Sudden death after a tie, at three a side, for a twelfth of the regulation time. */
    OVERTIME,
    /** Settles a game that is still tied. */
    SHOOTOUT,
    HOOKING,
    SLASHING,
    GOALIE_INTERFERENCE,
    /** Shooting the puck straight over the glass from one's own zone. */
    DELAY_OF_GAME,
    /** Off, nobody tires and nobody changes. */
    LINE_CHANGES
}
