package dev.firn.hockey.ai;

import dev.firn.character.state.Count;
import dev.firn.character.state.Dice;
import dev.firn.character.state.Real;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.puck.Aim;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Linesman;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Judgement;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.hockey.tuning.Skating;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a bot does with the puck. It weighs a shot, each pass, the boards and each way to carry it, by what may be won and what lost. */
final class Playmaker {
    /** How far ahead a carrier looks, in metres, and between how many directions. */
    private static final double LOOK = 5;

    private static final int DIRECTIONS = 14;

    /** A saucer pass is taken less cleanly. */
    private static final double SAUCER_RISK = 0.35;

    private final Side side;
    private final Sheet sheet;
    private final Referee referee;
    private final Scout scout;
    private final Steering steering;
    private final Sniper sniper;
    private final Outlets outlets;
    private final Aim aim;
    private final Dice dice;
    private final int thinkFrames;
    private final double aimError;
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

    /** What {@link #weighPasses} found. */
    private @Nullable Skater receiver;

    private boolean saucer;

    Playmaker(Sheet sheet, Referee referee, Scout scout, Steering steering, Sniper sniper, Side side, Tactics tactics) {
        this.side = side;
        this.sheet = sheet;
        this.referee = referee;
        this.scout = scout;
        this.steering = steering;
        this.sniper = sniper;
        outlets = new Outlets(sheet, referee, scout, side);
        aim = new Aim(sheet.puck().position);
        dice = sheet.dice();
        thinkFrames = (int) Math.ceil(tactics.get(Knob.THINK_SECONDS) * Tuning.FRAME_RATE);
        aimError = tactics.get(Knob.AIM_ERROR);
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
            wait.value = thinkFrames;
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
                sniper.shoot(carrier, out);
            }
        } else {
            if (--wait.value <= 0) {
                wait.value = thinkFrames;
                decide(carrier, out);
            }
            steering.rush(carrier, goal, carrier.depth() < Linesman.ZONE + 6 ? 0.9 : 0.4, null, out);
            shield(carrier, out);
        }
    }

    /** Goes in on one side, cuts across, and shoots ahead of the goalie, over the pad. */
    private void breakAway(Skater carrier, Intent out) {
        double left = Rink.GOAL_LINE - sheet.puck().depth(side);
        double across = left > release.value + 3 ? 2.5 : -2.5;
        steering.rush(
                carrier, point.set(side.direction() * (Rink.GOAL_LINE - 2.5), 0, across * feint.value), 0.7, null, out);
        if (left < release.value) {
            aim.shot(
                    carrier,
                    -2 * feint.value * Rink.GOAL_HALF_WIDTH / 3,
                    Rink.GOAL_HEIGHT / 2,
                    1,
                    aimError * dice.scatter(),
                    out);
        }
    }

    /** Carries the puck on the side away from the nearest opponent. */
    private void shield(Skater carrier, Intent out) {
        Skater rival = sheet.roster().closest(side.opponent(), carrier.position);
        if (rival != null && Flat.way(carrier.position, rival.position, way) < Judgement.PRESSURE / 1.5) {
            out.handle(Flat.leftward(carrier.heading, way) > 0 ? 0.8 : -0.4);
        }
    }

    private void decide(Skater carrier, Intent out) {
        double room = scout.room(carrier.position, 0.3);
        boolean settled = room < Judgement.PRESSURE || sheet.possession().heldFrames() > Judgement.SETTLING_FRAMES;
        double carry = chooseWay(carrier) - (carrier.pinned.value > 0 ? Judgement.LINE_WORTH : 0);
        double shot = sniper.weigh(carrier) + Judgement.WHIM * dice.scatter();
        double pass = settled ? weighPasses(carrier) - Judgement.PASS_GAIN : Double.NEGATIVE_INFINITY;
        double outlet = room < 1.5 * Judgement.PRESSURE
                ? outlets.weigh(carrier) - Judgement.OUTLET_GAIN
                : Double.NEGATIVE_INFINITY;
        if (referee.discipline.isShortHanded(side) && carrier.depth() < 0) {
            carry -= Judgement.LINE_WORTH;
        }
        double best = Math.max(Math.max(carry, shot), Math.max(pass, outlet));
        if (best == shot && room > Shooting.ELBOW_ROOM && scout.range(carrier.position) > Judgement.SLAP_RANGE) {
            windUp.value = (int) (Handling.WIND_UP_FRAMES * dice.between(0.3, Math.min(1, room / Judgement.PRESSURE)));
        } else if (best == shot) {
            sniper.shoot(carrier, out);
        } else if (best == pass && receiver != null) {
            aim.pass(receiver, Handling.USUAL_PASS, aimError * dice.scatter(), out);
            out.lift(
                    saucer
                            ? Aim.saucerFor(
                                    0.7 * Flat.distance(carrier.position, receiver.position) / Handling.USUAL_PASS)
                            : 0);
        } else if (best == outlet) {
            sendToOpenIce(out);
        }
    }

    /** One that the side is likely to get back is a pass. Any other is shot, and off the ice so that it is hard to stop. */
    private void sendToOpenIce(Intent out) {
        double speed = way.set(outlets.best).normalize();
        Flat.turn(way, aimError * dice.scatter());
        out.aim(way.x, way.z);
        if (outlets.chance > 0.5 || speed < Shooting.SOFTEST) {
            out.action(Action.PASS).power(Scalars.ramp(speed, Handling.SOFTEST_PASS, Handling.HARDEST_PASS));
        } else {
            out.action(Action.SHOOT)
                    .power(Scalars.ramp(speed, Shooting.SOFTEST, Shooting.HARDEST_WRIST))
                    .lift(dice.between(0, Judgement.HIGHEST_DUMP));
        }
    }

    private double weighPasses(Skater carrier) {
        double best = Double.NEGATIVE_INFINITY;
        boolean closed = referee.isZoneClosed(side);
        receiver = null;
        List<Skater> mates = sheet.roster().of(side);
        for (int seat = 0; seat < mates.size(); seat++) {
            Skater mate = mates.get(seat);
            if (mate.equals(carrier) || !mate.canUseStick()) {
                continue;
            }
            double length = Flat.distance(sheet.puck().position, aim.meeting(mate, point));
            double depth = side.direction() * point.x;
            boolean onside = closed
                    ? mate.depth() < Linesman.ZONE
                            && (depth < Linesman.ZONE || !referee.linesman(side).isAnyoneIn(carrier))
                    : carrier.depth() < Linesman.ZONE || depth > Linesman.ZONE + 0.5;
            if (!onside || length < Judgement.SHORTEST_PASS || length > Judgement.LONGEST_PASS) {
                continue;
            }
            double lifted = SAUCER_RISK + scout.risk(point, Handling.USUAL_PASS, true);
            double flat = scout.risk(point, Handling.USUAL_PASS, false);
            double arrives = (1 - Math.min(flat, lifted)) * (1 - 0.2 * length / Judgement.LONGEST_PASS);
            double safety = scout.safety(point, 0.5 * length / Handling.USUAL_PASS);
            double there = Math.max(
                    Worth.ofGamble(safety, point, point, side.direction()),
                    sniper.urgency() * Judgement.FEED_SHARE * Worth.ofShot(point, side.direction()) * safety
                            - Worth.ofHaving(point, -side.direction()));
            double worth = arrives * there
                    - (1 - arrives) * Worth.ofHaving(scout.weakest, -side.direction())
                    + Judgement.WHIM * dice.scatter();
            if (Math.min(flat, lifted) < passRisk && worth > best) {
                best = worth;
                receiver = mate;
                saucer = lifted < flat;
            }
        }
        return best;
    }

    /** Returns the worth of the best way. With a teammate offside, the zone is out of bounds. */
    private double chooseWay(Skater carrier) {
        boolean barred = referee.isZoneClosed(side) && referee.linesman(side).isAnyoneIn(carrier);
        boolean inZone = referee.linesman(side).isOpen();
        double best = Double.NEGATIVE_INFINITY;
        way.set(carrier.heading);
        for (int i = 0; i < DIRECTIONS; i++) {
            double turning = 1 - way.dot(carrier.velocity) / Skating.TOP_SPEED;
            double safety =
                    Math.sqrt(scout.safety(point.set(carrier.position).addScaled(way, 0.4 * LOOK), 0.3 * turning));
            boolean throughNet = Arena.isOverNet(point, 0.6);
            Arena.keepInside(point.set(carrier.position).addScaled(way, LOOK), 1);
            safety *= scout.safety(point, 0.5) * (1 - Judgement.TURNING_RISK * turning);
            double depth = side.direction() * point.x;
            boolean out = (barred && depth > Linesman.ZONE - 1)
                    || (inZone && depth < Linesman.ZONE + 1)
                    || throughNet
                    || Arena.isOverNet(point, 1);
            double worth = Worth.ofGamble(safety, point, point, side.direction())
                    - (out || Flat.distance(point, carrier.position) < LOOK / 2 ? Judgement.BEST_CHANCE : 0);
            if (worth > best) {
                best = worth;
                goal.set(point);
            }
            Flat.turn(way, 2.04 * Math.PI / DIRECTIONS);
        }
        return best;
    }
}
