package dev.firn.hockey.ai;

import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Linesman;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Lineup;
import dev.firn.hockey.tuning.Tuning.Handling;
import dev.firn.hockey.tuning.Tuning.Routes;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/**
 * Where a bot without the puck belongs. It works in the side's own frame, where x is toward the net that it attacks, so both
 * sides play alike. It holds only scratch.
 */
final class Positions {
    private static final double BLUE = Linesman.ZONE;
    private static final double GOAL = Rink.GOAL_LINE;

    /** The steps by which a supporting forward looks for open ice, in metres. */
    private static final double[] SEARCH = {0, 0, 2.5, 0, -2.5, 0, 0, 3, 0, -3};

    private final Side side;
    private final Sheet sheet;
    private final Referee referee;
    private final Scout scout;
    private final double gap;

    /** Where the puck is about to be. */
    private final Vec3 puck = new Vec3();

    private final Vec3 trial = new Vec3();
    private final Vec3 base = new Vec3();

    Positions(Sheet sheet, Referee referee, Scout scout, Side side, Tactics tactics) {
        this.side = side;
        this.sheet = sheet;
        this.referee = referee;
        this.scout = scout;
        gap = tactics.get(Knob.GAP);
    }

    void find(Lineup lineup, int place, boolean attacking, Vec3 out) {
        puck.set(sheet.puck().velocity)
                .scale(0.5)
                .limit(4)
                .add(sheet.puck().position)
                .scale(side.direction());
        double lane = lineup.lane(place);
        boolean forward = lineup.isForward(place);
        boolean killing = referee.discipline.isShortHanded(side);
        if (attacking) {
            attack(forward, lane, out);
        } else if (puck.x < -BLUE) {
            defendZone(forward, lane, killing, out);
        } else {
            defendRush(forward, lane, killing, out);
        }
        boolean closed = referee.isZoneClosed(side);
        out.x = Scalars.clamp(out.x, 2.2 - GOAL, closed ? BLUE - 1.2 : GOAL + 2);
        Arena.keepInside(out.scale(side.direction()), 1.2);
        if (attacking && forward && !closed) {
            getOpen(out);
        }
    }

    private void attack(boolean forward, double lane, Vec3 out) {
        boolean strongSide = lane * puck.z > 0;
        if (!forward) {
            // The points in the zone, and elsewhere an outlet behind the puck.
            out.set(
                    puck.x > BLUE ? BLUE + 2 : Math.min(BLUE - 3, puck.x - (strongSide ? 5 : 8)),
                    0,
                    6.5 * lane + 0.15 * puck.z);
        } else if (puck.x > BLUE) {
            out.set(
                    lane == 0 ? GOAL - 9 : strongSide ? GOAL - 5.5 : GOAL - 4.5,
                    0,
                    lane == 0 ? -0.15 * puck.z : (strongSide ? 7.5 : 3) * lane);
        } else {
            // The breakout: wingers up the boards, and the centre low through the middle.
            out.set(
                    Math.max(puck.x + (lane == 0 ? 6 : strongSide ? 9 : 12), 9 - GOAL),
                    0,
                    lane == 0 ? 0.3 * puck.z : (strongSide ? 10 : 8) * lane);
        }
    }

    /** Defenders guard the front of the net, and wingers the points. Short-handed, all close into a box. */
    private void defendZone(boolean forward, double lane, boolean killing, Vec3 out) {
        if (!forward) {
            base.set(puck.x + GOAL, 0, puck.z);
            double depth = Scalars.clamp(0.4 * base.normalize(), 2.4, 6);
            out.set(-GOAL + Math.max(2.3, base.x * depth), 0, 0.7 * base.z * depth + 1.4 * lane);
        } else if (lane == 0) {
            out.set(Math.max(6 - GOAL, 0.6 * (puck.x + GOAL) - GOAL), 0, 0.35 * puck.z);
        } else {
            out.set(killing ? 10 - GOAL : 13 - GOAL, 0, (killing ? 3 : 4.5) * lane + 0.2 * puck.z);
        }
    }

    /** The defence keep their gap, and the forwards come back through the lanes. */
    private void defendRush(boolean forward, double lane, boolean killing, Vec3 out) {
        if (forward) {
            out.set(Math.min(puck.x - (lane == 0 ? 6 : 4), killing ? 0 : GOAL - 11), 0, 6 * lane + 0.3 * puck.z);
        } else {
            out.set(
                    Math.min(puck.x - gap - (puck.x > 0 ? 4 : 2), killing ? -BLUE : BLUE + 1),
                    0,
                    3.2 * lane + 0.4 * puck.z);
        }
    }

    /** Shifts a spot to where a pass could best reach. */
    private void getOpen(Vec3 spot) {
        base.set(spot);
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < SEARCH.length; i += 2) {
            Arena.keepInside(
                    trial.set(SEARCH[i], 0, SEARCH[i + 1])
                            .scale(side.direction())
                            .add(base),
                    1.2);
            double merit =
                    Math.min(4, scout.room(trial, 0)) - 3 * scout.risk(trial, Handling.USUAL_PASS) + (i == 0 ? 1 : 0);
            if (merit > best && scout.range(trial) > Routes.NET_BERTH + 1) {
                best = merit;
                spot.set(trial);
            }
        }
    }
}
