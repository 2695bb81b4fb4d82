package dev.firn.hockey.ai;

import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Checking;
import dev.firn.hockey.tuning.Keeping;
import dev.firn.hockey.tuning.Routes;
import dev.firn.hockey.tuning.Skating;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Turns a place to be into an intent. It holds only scratch. */
final class Steering {
    private final Sheet sheet;
    private final Roster roster;
    private final double pace;
    private final Vec3 way = new Vec3();
    private final Vec3 offset = new Vec3();
    private final Vec3 closing = new Vec3();
    private final Vec3 net = new Vec3();

    /** Whether the last {@link #swerve} found someone whom it is too late to go round. */
    private boolean colliding;

    Steering(Sheet sheet, Tactics tactics) {
        this.sheet = sheet;
        roster = sheet.roster();
        pace = tactics.get(Knob.PACE);
    }

    /** Keeps to a spot that may be moving. At rest there they face the puck, and if they are guarding they give ground backward. */
    void follow(Skater skater, Vec3 spot, Vec3 drift, boolean guarding, Intent out) {
        double distance = Flat.distance(skater.position, spot);
        double wanted = way.setDifference(spot, skater.position)
                .scale(Routes.HOMING)
                .add(drift)
                .normalize();
        double speed = Flat.length(skater.velocity);
        Flat.way(skater.position, sheet.puck().position, offset);
        if (wanted < Routes.HOMING * Routes.ARRIVED) {
            boolean backward = skater.stride.backward.value > 0.5;
            offset.scale(backward ? -0.02 : 0.02);
            out.move(offset.x, offset.z).backward(backward).stop(true);
            return;
        }
        boolean already = skater.stride.backward.value > 0.5;
        boolean backward = guarding && isGivingGround(skater, wanted, already);
        wanted /= backward ? Skating.BACKWARD_PACE : 1;
        boolean tooFast = way.dot(skater.velocity) > 1.5 * wanted + 1 && speed > Routes.STOP_SPEED;
        out.backward(backward);
        go(
                skater,
                distance,
                Math.min(1, 1.3 * wanted / Skating.CRUISE_SPEED),
                Scalars.ramp(wanted, Skating.CRUISE_SPEED - 1, Skating.TOP_SPEED),
                null,
                out);
        out.stop(out.isStopping() || tooFast);
    }

    /** Skates through a point, round everyone but a quarry. */
    void rush(Skater skater, Vec3 point, double hustle, @Nullable Skater quarry, Intent out) {
        go(skater, Flat.way(skater.position, point, way), 1, hustle, quarry, out);
    }

    /** Whether to go along {@link #way} facing the puck, which is along {@link #offset}. They turn and race once a carrier is nearly level. */
    private boolean isGivingGround(Skater skater, double wanted, boolean already) {
        double homeward = -skater.side().direction() * way.x;
        if (homeward > 0.5
                && skater.depth() > Routes.DANGER - Rink.GOAL_LINE
                && sheet.possession().belongsTo(skater.side().opponent())) {
            return sheet.puck().depth(skater.side()) - skater.depth() > (already ? Routes.LEVEL : 2 * Routes.LEVEL);
        }
        return way.dot(offset) < (already ? 0.2 : -0.3) && wanted < Skating.TOP_SPEED + (already ? Routes.OUTPACED : 0);
    }

    private void go(Skater skater, double distance, double effort, double hustle, @Nullable Skater quarry, Intent out) {
        roundNet(skater, distance);
        double speed = Flat.length(skater.velocity);
        boolean wrongWay = way.dot(skater.velocity) < Routes.STOP_COSINE * speed;
        Flat.turn(way, swerve(skater, quarry)).scale(effort * pace);
        boolean crashing = (colliding || isCrashing(skater, speed))
                && (quarry == null || Flat.distance(skater.position, quarry.position) > 2.5);
        out.move(way.x, way.z).hustle(hustle).stop((wrongWay || crashing) && speed > Routes.STOP_SPEED);
    }

    /** Whether only a stop will keep them from running into the boards, a net or a goalie. */
    private boolean isCrashing(Skater skater, double speed) {
        offset.set(skater.position).addScaled(skater.velocity, 0.05 + speed / (2 * Skating.STOP_DECELERATION));
        if (Rink.clearance(offset.x, offset.z) < 0) {
            return Arena.outward(offset, closing).dot(skater.velocity) > Routes.STOP_SPEED;
        }
        Goalie goalie = sheet.goalie(skater.position.x < 0 ? Side.HOME : Side.AWAY);
        double length = Flat.way(skater.position, offset, closing);
        return Arena.isOverNet(offset, 0)
                || (goalie.footing() != Footing.OFF
                        && closing.dot(offset.setDifference(goalie.position, skater.position)) > 0
                        && Flat.distanceToSegment(goalie.position, skater.position, closing, length)
                                < Keeping.RADIUS + Skating.RADIUS);
    }

    /** The angle by which to turn from those who are about to be met. */
    private double swerve(Skater skater, @Nullable Skater quarry) {
        double turn = 0;
        colliding = false;
        for (int i = 0; i < roster.size(); i++) {
            Skater other = roster.get(i);
            if (i == skater.index()
                    || !other.isOnIce()
                    || other.equals(quarry)
                    || offset.setDifference(other.position, skater.position).lengthSquared() > 100) {
                continue;
            }
            closing.setDifference(skater.velocity, other.velocity).addScaled(way, 1);
            double seconds = offset.dot(closing) / (closing.lengthSquared() + 1e-9);
            if (seconds > 0 && seconds < Routes.FORESIGHT && offset.dot(way) + offset.dot(skater.velocity) > 0) {
                double miss = offset.addScaled(closing, -seconds).length();
                double urgency =
                        Scalars.ramp(miss, Routes.PERSONAL_SPACE, 0.5) * (1 - 0.5 * seconds / Routes.FORESIGHT);
                colliding |= miss < 1 && closing.length() > Checking.STAGGER_SEVERITY + 0.5 && seconds < 0.6;
                turn += Flat.leftward(way, offset) > 0 ? -urgency : urgency;
            }
        }
        return Routes.SWERVE * Scalars.clamp(turn, -1, 1);
    }

    /** Steers along a tangent to the circle round the net, if the straight path goes on through that circle. */
    private void roundNet(Skater skater, double distance) {
        net.set(Scalars.withSignOf(Rink.GOAL_LINE + 0.3, skater.position.x), 0, 0);
        double away = Flat.way(skater.position, net, offset);
        if (away * offset.dot(way) < distance
                && offset.dot(way) > 0
                && Flat.distanceToSegment(net, skater.position, way, distance) < Routes.NET_BERTH) {
            double sine = Math.min(1, Routes.NET_BERTH / away);
            double sign = Flat.leftward(offset, way) < 0 ? -1 : 1;
            Flat.offset(way.zero(), offset, Math.sqrt(1 - sine * sine), sign * sine);
        }
    }
}
