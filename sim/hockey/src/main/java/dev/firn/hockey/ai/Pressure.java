package dev.firn.hockey.ai;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Blade;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Checking;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Officiating;
import dev.firn.hockey.tuning.Routes;
import dev.firn.hockey.tuning.Skating;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** What a bot does about an opponent who has the puck: keeps a gap, runs them down, plays the body, pokes or blocks. It holds only scratch. */
final class Pressure {
    private final Sheet sheet;
    private final Steering steering;
    private final Side side;
    private final double pokeRate;
    private final Vec3 net = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 way = new Vec3();
    private final Vec3 drift = new Vec3();

    Pressure(Sheet sheet, Steering steering, Side side, Tactics tactics) {
        this.sheet = sheet;
        this.steering = steering;
        this.side = side;
        pokeRate = tactics.get(Knob.POKE_RATE);
        net.set(-side.direction() * (Rink.GOAL_LINE - 1), 0, 0);
    }

    /** The zeal, from 0 up, is drawn for each carrier: under 1 they will check on the boards, and far under it anywhere. */
    void press(Skater skater, Skater carrier, double zeal, Intent out) {
        double distance = Flat.distance(skater.position, carrier.position);
        double lead = Math.min(1, distance / (Skating.TOP_SPEED + 2));
        point.set(carrier.position).addScaled(carrier.velocity, lead);
        boolean onBoards = Rink.clearance(point.x, point.z) < Routes.CHECKING_CLEARANCE;
        if (zeal < (onBoards ? 1 : Routes.OPEN_ICE_CHECKS) && distance < 9) {
            steering.rush(skater, point, 1, carrier, out);
            out.stop(out.isStopping() || (distance < 3.5 && wouldBeBoarding(skater, carrier)));
            return;
        }
        Flat.way(sheet.puck().position, net, way);
        double coming = Math.max(0, way.dot(carrier.velocity));
        double gap = Math.min(Handling.CARRY_REACH + 0.3 * coming, 0.5 * Flat.distance(sheet.puck().position, net));
        boolean goalSide =
                point.setDifference(skater.position, carrier.position).dot(way) > 0.5;
        point.set(sheet.puck().position).addScaled(way, gap).y = 0;
        if (goalSide) {
            steering.follow(
                    skater,
                    point.addScaled(drift.setDifference(point, skater.position).limit(1.5), 1),
                    carrier.velocity,
                    true,
                    out);
        } else {
            steering.rush(skater, point.addScaled(carrier.velocity, lead), 1, null, out);
        }
        Flat.way(skater.position, carrier.position, way);
        out.stop(out.isStopping()
                || (distance < 3
                        && way.dot(skater.velocity) - Math.max(0, way.dot(carrier.velocity))
                                > Checking.STAGGER_SEVERITY));
    }

    /** For anyone who is near: the stick goes to the puck's side, and jabs when it can. */
    void useStick(Skater skater, Skater carrier, Intent out) {
        double distance = Flat.way(Blade.pivot(skater, point), sheet.puck().position, way);
        double bearing = Trig.quickAtan2(Flat.leftward(skater.heading, way), skater.heading.dot(way));
        out.handle(
                bearing < Handling.CARRY_BEARING
                        ? Scalars.ramp(bearing, Handling.CARRY_BEARING, Handling.LEAST_BEARING)
                        : 0);
        if (way.dot(skater.heading) < 0 || distance > 2 * Handling.POKE_REACH) {
            return;
        }
        boolean inReach = distance < Handling.POKE_REACH + 0.15;
        boolean shielded = Flat.distanceToSegment(carrier.position, point, way, distance) < 2 * Handling.TRIP_WIDTH;
        double rate = pokeRate * Tuning.FRAME_SECONDS;
        if (inReach && sheet.dice().chance(shielded ? Routes.RASH_POKES * rate : rate)) {
            out.action(Action.POKE);
        } else if (Flat.distance(skater.position, carrier.position) < Handling.STICK_CHECK_REACH
                && sheet.dice()
                        .chance(rate * (isBehind(skater, carrier) ? Routes.RASH_STICK_CHECKS : Routes.STICK_CHECKS))) {
            out.action(Action.STICK_CHECK);
        }
    }

    private boolean isBehind(Skater skater, Skater carrier) {
        Flat.way(skater.position, carrier.blade.position, way);
        return Flat.distanceToSegment(carrier.position, skater.position, way, Handling.STICK_CHECK_REACH)
                < 2 * Handling.HOOK_WIDTH;
    }

    /** Lifts the stick of an opponent whom a pass is about to reach near the net. */
    void considerTyingUp(Skater skater, Intent out) {
        Skater rival = sheet.roster().closest(side.opponent(), skater.position);
        if (rival != null
                && sheet.possession().isPassOf(side.opponent())
                && Flat.distance(rival.position, net) < Routes.DANGER
                && Flat.distance(rival.position, sheet.puck().position) < Routes.DANGER / 2
                && Flat.distance(Blade.pivot(skater, point), rival.blade.position) < Handling.STICK_CHECK_REACH
                && Flat.length(rival.velocity) < Handling.TRIP_SPEED
                && sheet.dice().chance(Routes.TIE_UPS * pokeRate * Tuning.FRAME_SECONDS)) {
            out.action(Action.STICK_CHECK);
        }
    }

    /** Goes down in the way of a wind-up, and stays down while the shot comes. */
    void considerBlocking(Skater skater, Intent out) {
        Skater carrier = sheet.possession().carrier();
        Vec3 puck = sheet.puck().position;
        double range = Flat.way(puck, net, way);
        boolean threat = carrier == null
                ? skater.stride.kneel.value > 0 && sheet.possession().isShotOf(side.opponent())
                : carrier.side() != side && carrier.blade.draw.value > 0.15;
        if (threat
                && sheet.puck().depth(side) < -Rink.BLUE_LINE
                && Flat.distanceToSegment(skater.position, puck, way, Math.min(range - 4, Routes.BLOCKING_DISTANCE))
                        < Routes.BLOCKING_WIDTH) {
            out.action(Action.BLOCK);
        }
    }

    private boolean wouldBeBoarding(Skater skater, Skater carrier) {
        Flat.way(skater.position, carrier.position, way);
        return way.dot(carrier.heading) > Checking.BLINDSIDE_COSINE - 0.25
                && way.dot(skater.velocity) > Officiating.GUILTY_SPEED - 0.5;
    }
}
