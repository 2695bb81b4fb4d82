package dev.firn.hockey.ai;

import dev.firn.character.state.Count;
import dev.firn.character.state.Dice;
import dev.firn.character.state.Real;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.puck.Aim;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Linesman;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Handling;
import dev.firn.hockey.tuning.Tuning.Judgement;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.List;

/** What a bot does with the puck: shoot, pass, clear it, or carry it to the best ice. */
final class Playmaker {
    /** How far ahead a carrier looks, in metres, and between how many directions. */
    private static final double LOOK = 5;

    private static final int DIRECTIONS = 12;

    private final Side side;
    private final Sheet sheet;
    private final Referee referee;
    private final Scout scout;
    private final Steering steering;
    private final Aim aim;
    private final Dice dice;
    private final int thinkFrames;
    private final double aimError;
    private final double shotRate;
    private final double passRisk;

    /** The touch that the plan below was made for. */
    private final Count plannedTouch;

    private final Count wait;
    private final Count windUp;
    private final Vec3 goal;

    /** In a shootout: how far out to shoot, and the side to start on. */
    private final Real release;

    private final Real feint;
    private final Vec3 point = new Vec3();
    private final Vec3 way = new Vec3();

    Playmaker(Sheet sheet, Referee referee, Scout scout, Steering steering, Side side, Tactics tactics) {
        this.side = side;
        this.sheet = sheet;
        this.referee = referee;
        this.scout = scout;
        this.steering = steering;
        aim = new Aim(sheet.puck());
        dice = sheet.dice();
        thinkFrames = (int) Math.ceil(tactics.get(Knob.THINK_SECONDS) * Tuning.FRAME_RATE);
        aimError = tactics.get(Knob.AIM_ERROR);
        shotRate = tactics.get(Knob.SHOT_RATE);
        passRisk = tactics.get(Knob.PASS_RISK);
        plannedTouch = sheet.ledger().count();
        wait = sheet.ledger().count();
        windUp = sheet.ledger().count();
        goal = sheet.ledger().vector();
        release = sheet.ledger().real();
        feint = sheet.ledger().real();
    }

    void play(Skater carrier, Intent out) {
        if (plannedTouch.value != sheet.possession().touches()) {
            plannedTouch.value = sheet.possession().touches();
            boolean hurried = scout.room(carrier.position, 0.3) < Judgement.PRESSURE
                    || scout.range(carrier.position) < Judgement.SHOT_RANGE / 2;
            wait.value = thinkFrames + (hurried ? 0 : Judgement.SETTLING_FRAMES);
            windUp.value = 0;
            release.value = dice.between(Judgement.NEAREST_RELEASE, Judgement.FURTHEST_RELEASE);
            feint.value = dice.chance(0.5) ? 1 : -1;
            chooseWay(carrier);
        }
        if (referee.shootout.hasBegun()) {
            breakAway(carrier, out);
        } else if (windUp.value > 0) {
            out.action(Action.WIND_UP);
            if (--windUp.value == 0) {
                shoot(carrier, out);
            }
        } else {
            if (--wait.value <= 0) {
                wait.value = thinkFrames;
                decide(carrier, out);
            }
            steering.rush(carrier, goal, scout.range(carrier.position) > Judgement.SHOT_RANGE ? 0.8 : 0.3, null, out);
        }
    }

    /** Goes in on one side, and cuts across before the shot. */
    private void breakAway(Skater carrier, Intent out) {
        double left = Rink.GOAL_LINE - sheet.puck().depth(side);
        double across = left > release.value + 3 ? 2.5 : -2.5;
        steering.rush(
                carrier, point.set(side.direction() * (Rink.GOAL_LINE - 2.5), 0, across * feint.value), 0.7, null, out);
        out.handle(left > release.value + 1.5 ? 0 : -feint.value * side.direction() * 0.5);
        if (left < release.value) {
            shoot(carrier, out);
        }
    }

    private void decide(Skater carrier, Intent out) {
        double room = scout.room(carrier.position, 0.3);
        if (dice.chance(shotRate * shotUrge(carrier) * thinkFrames * Tuning.FRAME_SECONDS)) {
            if (room > Judgement.PRESSURE && scout.range(carrier.position) > Judgement.SHOT_RANGE / 2) {
                windUp.value = (int) dice.between(Handling.WIND_UP_FRAMES / 2.0, Handling.WIND_UP_FRAMES);
            } else {
                shoot(carrier, out);
            }
        } else if (referee.discipline.isShortHanded(side) && carrier.depth() < 0 && room < 2 * Judgement.PRESSURE) {
            clear(out);
        } else if (!pass(carrier, room, out)) {
            chooseWay(carrier);
            if (room < Judgement.PRESSURE / 2
                    && carrier.depth() < Rink.BLUE_LINE
                    && dice.chance(Judgement.DUMP_SHARE)) {
                clear(out);
            }
        }
    }

    /** How many times a second a shot is wanted from here. */
    private double shotUrge(Skater carrier) {
        Vec3 puck = sheet.puck().position;
        double range = Flat.way(puck, point.set(side.direction() * Rink.GOAL_LINE, 0, 0), way);
        boolean emptyNet = sheet.goalie(side.opponent()).footing() == Footing.OFF && carrier.depth() > 0;
        boolean allowed = !referee.enforces(Rule.OFFSIDE)
                || !referee.linesman(side).isAnyoneIn(carrier)
                || referee.linesman(side).isOpen();
        if (!allowed
                || (range > Judgement.SHOT_RANGE && !emptyNet)
                || side.direction() * way.x < Judgement.SHOT_COSINE
                || way.dot(carrier.heading) < -0.2) {
            return 0;
        }
        double urge = Scalars.lerp(
                Judgement.NEAR_SHOT_RATE, Judgement.FAR_SHOT_RATE, Scalars.ramp(range, 3, Judgement.SHOT_RANGE / 2));
        return urge * (emptyNet ? 10 : 1) * (1 - 0.7 * scout.risk(point, Handling.HARDEST_WRIST_SHOT));
    }

    /** At a corner on the side that the goalie has left more open. */
    private void shoot(Skater carrier, Intent out) {
        Vec3 puck = sheet.puck().position;
        Goalie goalie = sheet.goalie(side.opponent());
        double line = side.direction() * Rink.GOAL_LINE;
        double covered = puck.z + (goalie.position.z - puck.z) * (line - puck.x) / (goalie.position.x - puck.x);
        double corner = Rink.GOAL_HALF_WIDTH - Handling.CORNER_INSET;
        double z = goalie.footing() == Footing.OFF ? 0 : covered + 0.3 * dice.scatter() > 0 ? -corner : corner;
        double height =
                dice.chance(referee.shootout.hasBegun() ? Judgement.BREAKAWAY_HIGH_SHARE : Judgement.HIGH_SHOT_SHARE)
                        ? Rink.GOAL_HEIGHT - Handling.CORNER_INSET
                        : dice.between(0, 0.5);
        aim.shot(carrier, z, height, aimError * dice.scatter(), out);
    }

    private boolean pass(Skater carrier, double room, Intent out) {
        double best = merit(carrier.position, room) + Judgement.PASS_GAIN;
        boolean closed = referee.isZoneClosed(side);
        Skater chosen = null;
        List<Skater> mates = sheet.roster().of(side);
        for (int seat = 0; seat < mates.size(); seat++) {
            Skater mate = mates.get(seat);
            if (mate.equals(carrier) || !mate.isUpright()) {
                continue;
            }
            double length = Flat.distance(sheet.puck().position, aim.meeting(mate, point));
            double depth = side.direction() * point.x;
            boolean onside = closed
                    ? mate.depth() < Linesman.ZONE
                            && (depth < Linesman.ZONE || !referee.linesman(side).isAnyoneIn(carrier))
                    : carrier.depth() < Linesman.ZONE || depth > Linesman.ZONE + 0.5;
            if (onside && length > Judgement.SHORTEST_PASS && length < Judgement.LONGEST_PASS) {
                double risk = scout.risk(point, Handling.USUAL_PASS);
                double merit =
                        merit(point, scout.room(point, length / Handling.USUAL_PASS)) - Judgement.RISK_COST * risk;
                if (risk < passRisk && merit > best) {
                    best = merit;
                    chosen = mate;
                }
            }
        }
        if (chosen != null) {
            aim.pass(chosen, aimError * dice.scatter(), out);
        }
        return chosen != null;
    }

    /** Up the nearer boards, and off the ice so that it is hard to stop. */
    private void clear(Intent out) {
        way.set(side.direction(), 0, Math.copySign(dice.between(0.1, 0.6), sheet.puck().position.z));
        out.action(Action.SHOOT).aim(way.x, way.z).power(dice.between(0, 0.5)).lift(dice.between(0.2, 0.9));
    }

    /** With a teammate offside, the zone is out of bounds. */
    private void chooseWay(Skater carrier) {
        boolean barred = referee.isZoneClosed(side) && referee.linesman(side).isAnyoneIn(carrier);
        boolean inZone = referee.linesman(side).isOpen();
        double best = Double.NEGATIVE_INFINITY;
        way.set(carrier.heading);
        for (int i = 0; i < DIRECTIONS; i++) {
            point.set(carrier.position).addScaled(way, LOOK);
            double depth = side.direction() * point.x;
            double merit = scout.worth(point)
                    + 0.4 * way.dot(carrier.velocity)
                    - 3 * Math.max(0, 1.5 - Rink.clearance(point.x, point.z));
            merit -= (barred && depth > Linesman.ZONE - 1)
                            || (inZone && depth < Linesman.ZONE + 1)
                            || Arena.isOverNet(point, 1.5)
                    ? 30
                    : 0;
            double room = Math.min(Judgement.ENOUGH_ROOM / 2, scout.room(point, 0.6));
            room += Math.min(Judgement.ENOUGH_ROOM / 2, scout.room(point.addScaled(way, -LOOK / 2), 0.3));
            merit += Judgement.ROOM_WORTH * room;
            if (merit > best) {
                best = merit;
                goal.set(carrier.position).addScaled(way, 2 * LOOK);
            }
            Flat.turn(way, 2.1 * Math.PI / DIRECTIONS);
        }
    }

    private double merit(Vec3 at, double room) {
        return scout.worth(at) + Judgement.ROOM_WORTH * Math.min(Judgement.ENOUGH_ROOM, room);
    }
}
