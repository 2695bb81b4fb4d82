package dev.firn.hockey.rules;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Endurance;
import dev.firn.hockey.tuning.Officiating;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.Set;

/** Decides who is on the ice, tires them, and changes the lines. Both benches are on the boards at −z, each on its own side of centre ice. */
public final class Bench {
    private final Sheet sheet;
    private final Discipline discipline;
    private final Fouls fouls;
    private final boolean changes;
    private final Vec3 gate = new Vec3();

    Bench(Sheet sheet, Discipline discipline, Fouls fouls, Set<Rule> rules) {
        this.sheet = sheet;
        this.discipline = discipline;
        this.fouls = fouls;
        changes = rules.contains(Rule.LINE_CHANGES);
    }

    /** Writes the point of a skater's bench that is nearest to them, and returns {@code out}. */
    public static Vec3 gateFor(Skater skater, Vec3 out) {
        int direction = skater.side().direction();
        return out.set(direction * Scalars.clamp(skater.depth(), -Endurance.BENCH_LENGTH, 0), 0, -Rink.HALF_WIDTH);
    }

    /** Call it for each frame of live play, with every skater's intent. */
    public void play(Intent[] intents) {
        for (int i = 0; changes && i < intents.length; i++) {
            Skater skater = sheet.roster().get(i);
            skater.shift.play(skater.isOnIce(), skater.effort());
            if (intents[i].action() == Action.CHANGE
                    && skater.canUseStick()
                    && skater.energy() < Endurance.WHISTLE_CHANGE
                    && !sheet.possession().isCarrier(skater)
                    && !fouls.isDelayedAgainst(skater)
                    && Flat.distance(skater.position, gateFor(skater, gate)) < Endurance.BENCH_REACH
                    && skater.shift.change()) {
                skater.place(skater.position.x, skater.position.z, 0, 1);
                sheet.book().write(PlayType.CHANGE, skater).at(skater.position);
            }
        }
    }

    void restAll() {
        for (int i = 0; i < sheet.roster().size(); i++) {
            sheet.roster().get(i).shift.rest();
        }
    }

    /** Puts on the ice as many as may play, and either the goalie or the extra attacker. Those who are tired change, if they may. */
    void dress(Side side, boolean pulled, boolean overtime, boolean mayChange) {
        List<Skater> skaters = sheet.roster().of(side);
        int perTeam = sheet.roster().perTeam;
        int free = perTeam - discipline.serving(side);
        // In overtime a penalty gives the other side a skater more, and takes none away.
        int advantage = Math.max(0, discipline.serving(side.opponent()) - discipline.serving(side));
        int wanted = overtime ? Math.min(free, Officiating.OVERTIME_SKATERS + advantage) : free;
        for (int seat = 0, rank = 0; seat < perTeam; seat++) {
            Skater skater = skaters.get(seat);
            boolean plays = discipline.framesLeft(skater) == 0 && (++rank < wanted || rank == free);
            sheet.setFooting(skater, plays ? Footing.UPRIGHT : Footing.OFF);
            if (plays && mayChange && skater.energy() < Endurance.WHISTLE_CHANGE) {
                skater.shift.change();
            }
        }
        sheet.setFooting(skaters.get(perTeam), pulled ? Footing.UPRIGHT : Footing.OFF);
        if (pulled) {
            sheet.goalie(side).leave();
        } else {
            sheet.placeGoalie(side);
        }
    }
}
