package dev.firn.hockey.ai;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning.Routes;
import dev.firn.hockey.tuning.Tuning.Skating;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Turns a place to be into an intent. It holds only scratch. */
final class Steering {
    private final Roster roster;
    private final double pace;
    private final Vec3 way = new Vec3();
    private final Vec3 offset = new Vec3();
    private final Vec3 closing = new Vec3();
    private final Vec3 net = new Vec3();

    Steering(Roster roster, Tactics tactics) {
        this.roster = roster;
        pace = tactics.get(Knob.PACE);
    }

    /** Skates to a spot and stays there, facing the puck. */
    void takeUp(Skater skater, Vec3 spot, Vec3 puck, Intent out) {
        double distance = Flat.way(skater.position, spot, way);
        double speed = Flat.length(skater.velocity);
        if (distance < 0.8 + speed * speed / (2 * Skating.STOP_DECELERATION)) {
            Flat.way(skater.position, puck, way);
            out.move(0.02 * way.x, 0.02 * way.z).stop(true);
        } else {
            go(
                    skater,
                    distance,
                    Math.min(1, distance / Routes.ARRIVAL),
                    Scalars.ramp(distance, Routes.ARRIVAL, Routes.HUSTLE_DISTANCE),
                    null,
                    out);
        }
    }

    /** Skates through a point, round everyone but a quarry. */
    void rush(Skater skater, Vec3 point, double hustle, @Nullable Skater quarry, Intent out) {
        go(skater, Flat.way(skater.position, point, way), 1, hustle, quarry, out);
    }

    private void go(Skater skater, double distance, double effort, double hustle, @Nullable Skater quarry, Intent out) {
        roundNet(skater, distance);
        double speed = Flat.length(skater.velocity);
        boolean wrongWay = way.dot(skater.velocity) < Routes.STOP_COSINE * speed;
        offset.set(skater.position).addScaled(skater.velocity, 0.1 + speed / (2 * Skating.STOP_DECELERATION));
        boolean crashing = Rink.clearance(offset.x, offset.z) < 0;
        Flat.turn(way, swerve(skater, quarry)).scale(effort * pace);
        out.move(way.x, way.z).hustle(hustle).stop((wrongWay || crashing) && speed > Routes.STOP_SPEED);
    }

    /** The angle by which to turn from those who are about to be met. */
    private double swerve(Skater skater, @Nullable Skater quarry) {
        double turn = 0;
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
            if (seconds > 0 && seconds < Routes.FORESIGHT && offset.dot(way) > 0) {
                double miss = offset.addScaled(closing, -seconds).length();
                double urgency =
                        Scalars.ramp(miss, Routes.PERSONAL_SPACE, 0.5) * (1 - 0.5 * seconds / Routes.FORESIGHT);
                turn += Flat.leftward(way, offset) > 0 ? -urgency : urgency;
            }
        }
        return Routes.SWERVE * Scalars.clamp(turn, -1, 1);
    }

    /** Steers along a tangent to the circle round the net, if the straight path crosses that circle. */
    private void roundNet(Skater skater, double distance) {
        net.set(Math.copySign(Rink.GOAL_LINE, skater.position.x), 0, 0);
        double away = Flat.way(skater.position, net, offset);
        if (away < distance + 0.5
                && offset.dot(way) > 0
                && Flat.distanceToSegment(net, skater.position, way, distance) < Routes.NET_BERTH) {
            double sine = Math.min(1, Routes.NET_BERTH / away);
            double sign = Flat.leftward(offset, way) < 0 ? -1 : 1;
            Flat.offset(way.zero(), offset, Math.sqrt(1 - sine * sine), sign * sine);
        }
    }
}
