package dev.firn.hockey.rules;

import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.state.Dice;
import dev.firn.hockey.state.Ledger;
import dev.firn.hockey.tuning.Tuning.Officiating;
import java.util.ArrayList;
import java.util.List;

/** Picks a dot, stands everyone round it, and drops the puck. */
public final class Faceoff {
    /** The wingers stand this far round from straight behind the dot, in radians. */
    private static final double WIDEST = 1.35;

    private final Roster roster;
    private final List<Goalie> goalies;
    private final Puck puck;
    private final Dice dice;
    private final Vec2 dot;

    /** Where each slot stands, from the dot, for a side that attacks +x. */
    private final List<Vec2> places = new ArrayList<>();

    private final Vec2 drift = new Vec2();

    public Faceoff(Ledger ledger, Roster roster, List<Goalie> goalies, Puck puck, Dice dice) {
        this.roster = roster;
        this.goalies = goalies;
        this.puck = puck;
        this.dice = dice;
        dot = ledger.vector();
        places.add(new Vec2().set(-Officiating.CENTRE_DISTANCE, 0));
        double step = 2 * WIDEST / Math.max(3, roster.perTeam() - 2);
        for (int slot = 1; slot < roster.perTeam(); slot++) {
            int pair = (slot - 1) / 2;
            double angle = (WIDEST - pair * step) * (slot % 2 == 1 ? 1 : -1);
            places.add(new Vec2()
                    .set(-StrictMath.cos(angle), StrictMath.sin(angle))
                    .scale(Officiating.RING_DISTANCE));
        }
    }

    void chooseCentre() {
        dot.set(0, 0);
    }

    /** The nearest dot in the zone that the puck is in, the centre one aside. */
    void chooseNearPuck() {
        double x = Math.abs(puck.position.x) > Rink.BLUE_LINE ? Rink.END_DOT_X : Rink.NEUTRAL_DOT_X;
        dot.set(Math.copySign(x, puck.position.x), Math.copySign(Rink.DOT_Z, puck.position.z));
    }

    void lineUp() {
        puck.place(dot.x, dot.z);
        for (int i = 0; i < roster.size(); i++) {
            Skater skater = roster.get(i);
            Vec2 place = places.get(skater.slot());
            int direction = skater.side().direction();
            skater.place(dot.x + direction * place.x, dot.z + direction * place.z);
        }
        for (int i = 0; i < goalies.size(); i++) {
            goalies.get(i).place();
        }
    }

    void drop() {
        puck.setVelocity(drift.set(dice.scatter(), dice.scatter()).scale(Officiating.DROP_DRIFT), 0);
    }
}
