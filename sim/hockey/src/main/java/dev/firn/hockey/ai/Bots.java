package dev.firn.hockey.ai;

import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.state.Dice;
import dev.firn.hockey.tuning.Tuning.Routes;
import dev.firn.hockey.tuning.Tuning.Skating;
import dev.firn.hockey.tuning.Tuning.Stick;
import dev.firn.hockey.tuning.Tuning.Tactics;
import java.util.List;

/**
 * Gives each skater a job for this frame: carry, chase, support or defend. Only one of a side chases, or the game is a
 * scrum. Bots change nothing themselves; they write the same intents that a person would.
 */
public final class Bots {
    private final Roster roster;
    private final Puck puck;
    private final Possession possession;
    private final Dice dice;
    private final Steering steering;
    private final Formation formation;
    private final Playmaker playmaker;
    private final Vec2 meeting = new Vec2();

    /** The goalies are in the order of {@link Side}. */
    public Bots(Roster roster, List<Goalie> goalies, Puck puck, Possession possession, Dice dice) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        this.dice = dice;
        steering = new Steering(roster);
        formation = new Formation(roster.perTeam(), puck);
        playmaker = new Playmaker(roster, goalies, puck, steering, dice);
    }

    /** Writes the intents of one side's skaters, at their places in the roster. */
    public void decide(Side side, Intent[] intents) {
        boolean attacking = possession.belongsTo(side);
        int chaser = attacking && possession.carrier() != null ? -1 : firstToThePuck(side);
        for (int slot = 0; slot < roster.perTeam(); slot++) {
            Skater skater = roster.get(side, slot);
            Intent intent = intents[roster.indexOf(skater)].clear();
            if (possession.isCarrier(skater)) {
                playmaker.decide(skater, intent);
            } else if (slot == chaser) {
                chase(skater, intent);
            } else {
                steering.takeUp(skater, attacking ? formation.support(skater) : formation.defend(skater), intent);
            }
        }
    }

    private int firstToThePuck(Side side) {
        int first = 0;
        double soonest = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < roster.perTeam(); slot++) {
            Skater skater = roster.get(side, slot);
            double time = findMeeting(skater) + (possession.isRecovering(skater) ? Routes.LONGEST_LEAD : 0);
            if (time < soonest) {
                soonest = time;
                first = slot;
            }
        }
        return first;
    }

    private void chase(Skater skater, Intent intent) {
        findMeeting(skater);
        steering.charge(skater, meeting, intent);
        if (possession.carrier() != null
                && skater.position.distance(puck.position) < Stick.POKE_REACH
                && dice.happens(Tactics.POKE_RATE)) {
            meeting.between(skater.position, puck.position);
            intent.action(Action.POKE).aim(meeting.x, meeting.z);
        }
    }

    /** Finds the first point on the puck's path that the skater can reach in time, and returns about how long that takes. */
    private double findMeeting(Skater skater) {
        for (double time = 0; ; time += Routes.LEAD_STEP) {
            Arena.keepInside(meeting.set(puck.position).addScaled(puck.velocity, time), Stick.CARRY_AHEAD);
            double needed = (meeting.distance(skater.position) - Stick.CARRY_AHEAD) / Skating.TOP_SPEED;
            if (needed <= time || time >= Routes.LONGEST_LEAD) {
                // The small share of what is needed settles ties in favour of the nearer skater.
                return Math.max(time, needed) + Routes.LEAD_STEP * needed;
            }
        }
    }
}
