package dev.firn.hockey;

import dev.firn.character.state.Ledger;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;

/** Plays skaters, or a goalie, in place of the bots. */
@FunctionalInterface
public interface Brain {
    /** Makes a brain for one match. */
    @FunctionalInterface
    interface Factory {
        /** The brain keeps whatever outlives a frame in this ledger, which is saved and restored with the match. */
        Brain create(Ledger ledger);
    }

    /**
     * Is called in each frame for each of its skaters who is on their skates, before anything has moved. It must not change the match.
     *
     * @param intent to fill in; it starts as a glide
     */
    void think(Match match, Player self, Intent intent);
}
