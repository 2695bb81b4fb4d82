package dev.firn.hockey.ai;

import dev.firn.hockey.math.Scalars;
import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning.Routes;
import dev.firn.hockey.tuning.Tuning.Tactics;

/** Turns a place to go into the skating half of an intent. */
final class Steering {
    private final Roster roster;
    private final Vec2 way = new Vec2();
    private final Vec2 offset = new Vec2();
    private final Vec2 net = new Vec2();

    Steering(Roster roster) {
        this.roster = roster;
    }

    /** Flat out, through anyone in the way. */
    void charge(Skater skater, Vec2 target, Intent intent) {
        findWay(skater, target);
        go(skater, 1, intent.hustle(1));
    }

    /** At speed, round anyone in the way. */
    void weave(Skater skater, Vec2 target, Intent intent) {
        findWay(skater, target);
        avoidOthers(skater, Tactics.PRESSURE);
        go(skater, 1, intent.hustle(Tactics.CARRY_HUSTLE));
    }

    /** Easing off on arrival, and keeping out of everyone's way. */
    void takeUp(Skater skater, Vec2 target, Intent intent) {
        double distance = findWay(skater, target);
        avoidOthers(skater, Routes.PERSONAL_SPACE);
        go(skater, Math.min(1, distance / Routes.ARRIVAL), intent.hustle(distance / Routes.HUSTLE_DISTANCE));
    }

    private void go(Skater skater, double effort, Intent intent) {
        double speed = skater.velocity.length();
        intent.move(way.x * effort, way.z * effort)
                .stop(speed > Routes.STOP_SPEED && skater.velocity.dot(way) < Routes.STOP_COSINE * speed);
    }

    /** Points the way at the target, or along the edge of a net that is in between, and returns the distance. */
    private double findWay(Skater skater, Vec2 target) {
        double distance = way.between(skater.position, target).normalize();
        net.set(Math.copySign(Rink.GOAL_LINE, skater.position.x), 0);
        double range = offset.between(skater.position, net).normalize();
        double along = offset.dot(way) * range;
        if (along > 0 && along < distance && Math.abs(offset.cross(way)) * range < Routes.NET_BERTH) {
            double sine = Math.min(1, Routes.NET_BERTH / range);
            double aside = Math.copySign(sine, offset.cross(way));
            way.set(offset).scale(Math.sqrt(1 - sine * sine)).addRightOf(offset, aside);
        }
        return distance;
    }

    /** Sidesteps rather than backs off, so that nobody is stopped by a skater who stands in the way. */
    private void avoidOthers(Skater skater, double space) {
        double swerve = 0;
        for (int i = 0; i < roster.size(); i++) {
            Skater other = roster.get(i);
            offset.between(skater.position, other.position);
            if (offset.dot(way) > 0) {
                offset.addScaled(other.velocity, Routes.FORESIGHT).addScaled(skater.velocity, -Routes.FORESIGHT);
                swerve -= Math.copySign(Math.max(0, 1 - offset.length() / space), way.cross(offset));
            }
        }
        way.turn(Scalars.clamp(swerve, -1, 1) * Routes.SWERVE);
    }
}
