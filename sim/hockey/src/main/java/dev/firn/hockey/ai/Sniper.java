package dev.firn.hockey.ai;

import dev.firn.character.state.Dice;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.puck.Aim;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Judgement;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** Weighs and aims a bot's shot. It holds only scratch. */
final class Sniper {
    private final Sheet sheet;
    private final Referee referee;
    private final Scout scout;
    private final Side side;
    private final Aim aim;
    private final double aimError;
    private final double shotRate;
    private final Vec3 net = new Vec3();
    private final Vec3 way = new Vec3();

    Sniper(Sheet sheet, Referee referee, Scout scout, Side side, Tactics tactics) {
        this.sheet = sheet;
        this.referee = referee;
        this.scout = scout;
        this.side = side;
        aim = new Aim(sheet.puck().position);
        aimError = tactics.get(Knob.AIM_ERROR);
        shotRate = tactics.get(Knob.SHOT_RATE);
        net.set(side.direction() * Rink.GOAL_LINE, 0, 0);
    }

    /** What a shot from where the puck is would be worth. */
    double weigh(Skater carrier) {
        Vec3 puck = sheet.puck().position;
        Flat.way(puck, net, way);
        boolean emptyNet = sheet.goalie(side.opponent()).footing() == Footing.OFF && carrier.depth() > 0;
        boolean barred = referee.isZoneClosed(side) && referee.linesman(side).isAnyoneIn(carrier);
        double chance = emptyNet ? Judgement.BEST_CHANCE : Worth.ofShot(puck, side.direction());
        if (barred
                || chance == 0
                || shotRate == 0
                || side.direction() * way.x < Judgement.SHOT_COSINE
                || way.dot(carrier.heading) < -0.35) {
            return Double.NEGATIVE_INFINITY;
        }
        return Judgement.SHOT_RETURN
                + (carrier.isDefender() ? Judgement.POINT_SHOT_WORTH : 0)
                + shotRate
                        * urgency()
                        * (Judgement.SHOT_SHARE * chance
                                + Judgement.TRAFFIC_WORTH * side.direction() * way.x * scout.traffic(carrier));
    }

    double urgency() {
        return sheet.goalie(side).footing() == Footing.OFF ? Judgement.DESPERATION : 1;
    }

    /** The chance of meeting a pass to a point with a one-timer. */
    double oneTimerChance(Vec3 at) {
        return shotRate * Worth.ofShot(at, side.direction()) / Judgement.SURE_ONE_TIMER;
    }

    /** At the side that the goalie has left more open. From far out it is eased off, and with a teammate there kept low for a tip or a rebound. */
    void shoot(Skater carrier, Intent out) {
        Vec3 puck = sheet.puck().position;
        Goalie goalie = sheet.goalie(side.opponent());
        Dice dice = sheet.dice();
        double covered = puck.z + (goalie.position.z - puck.z) * (net.x - puck.x) / (goalie.position.x - puck.x);
        double range = scout.range(puck);
        // With time to look, they go nearer to the frame.
        double calm = Scalars.ramp(scout.room(carrier.position, 0), Judgement.PRESSURE, 2 * Judgement.PRESSURE);
        double corner = (Rink.GOAL_HALF_WIDTH - Shooting.CORNER_INSET)
                * Scalars.lerp(Scalars.lerp(0.7, 1, calm), 0.15, Scalars.ramp(range, 7, 16));
        double z = goalie.footing() == Footing.OFF ? 0 : covered + (1.2 - calm) * dice.scatter() > 0 ? -corner : corner;
        boolean high = range < Judgement.SLAP_RANGE
                && goalie.footing() != Footing.OFF
                && dice.chance(Judgement.HIGH_SHOT_SHARE);
        aim.shot(
                carrier,
                z,
                high
                        ? Rink.GOAL_HEIGHT - (2.5 - calm) * Shooting.CORNER_INSET
                        : dice.between(0, scout.traffic(carrier) > 0 ? 0.35 : 0.9),
                Scalars.lerp(1, Judgement.FAR_POWER, Scalars.ramp(range, 7, 16)),
                aimError * dice.scatter(),
                out);
    }
}
