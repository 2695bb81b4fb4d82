package dev.firn.hockey.rules;

import dev.firn.character.state.Dice;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.hits.Tumble;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.pose.Gear;
import dev.firn.hockey.puck.Attempts;
import dev.firn.hockey.puck.Owners;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import java.util.List;

/** What is on the ice, for those who judge or play the game. */
public record Sheet(
        Ledger ledger,
        Roster roster,
        Puck puck,
        Possession possession,
        Attempts attempts,
        List<Goalie> goalies,
        List<Gear> gear,
        Owners owners,
        List<Tumble> tumbles,
        Scorebook book,
        Dice dice) {
    public Goalie goalie(Side side) {
        return goalies.get(side == Side.HOME ? 0 : 1);
    }

    public Gear gear(Side side) {
        return gear.get(side == Side.HOME ? 0 : 1);
    }

    public void placeGoalie(Side side) {
        goalie(side).place();
        gear(side).putAway();
    }

    public void setFooting(Skater skater, Footing footing) {
        tumbles.get(skater.index()).setFooting(footing);
    }

    /** Puts a skater on the ice at the boards, as from the bench or the penalty box. */
    public void sendOn(Skater skater, double boards) {
        skater.place(-2.0 * skater.side().direction(), boards * (Rink.HALF_WIDTH - 1), 0, -boards);
        setFooting(skater, Footing.UPRIGHT);
    }
}
