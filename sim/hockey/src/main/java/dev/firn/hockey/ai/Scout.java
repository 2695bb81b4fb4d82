package dev.firn.hockey.ai;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Handling;
import dev.firn.hockey.tuning.Tuning.Routes;
import dev.firn.hockey.tuning.Tuning.Skating;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.List;

/** What a side's bots can see on the ice. It holds only scratch. */
final class Scout {
    private final Side side;
    private final Roster roster;
    private final List<Skater> opponents;
    private final Puck puck;
    private final Vec3 line = new Vec3();
    private final Vec3 point = new Vec3();

    Scout(Sheet sheet, Side side) {
        this.side = side;
        roster = sheet.roster();
        opponents = sheet.roster().of(side.opponent());
        puck = sheet.puck();
    }

    /** How far the nearest opponent will be from a point after so long. */
    double room(Vec3 at, double seconds) {
        return roster.nearest(side.opponent(), at, seconds);
    }

    /** The chance that an opponent cuts off a puck that is sent to a point at a speed. */
    double risk(Vec3 to, double speed) {
        double length = Flat.way(puck.position, to, line);
        double clear = crossesNet(length) ? 0 : 1;
        for (int i = 0; i < opponents.size(); i++) {
            Skater other = opponents.get(i);
            double along = point.setDifference(other.position, puck.position).dot(line);
            if (other.isOnSkates() && along > 0) {
                double seconds = Math.min(along, length) / speed;
                double late = Math.max(0, seconds - Handling.REACTION_FRAMES * Tuning.FRAME_SECONDS);
                double grasp = Skating.RADIUS + Math.min(Handling.CARRY_REACH, 3 * late) + 1.5 * late * late;
                double gap = Flat.distanceToSegment(
                        point.set(other.position).addScaled(other.velocity, seconds), puck.position, line, length);
                clear *= Scalars.ramp(gap - grasp, -0.5, 0.7);
            }
        }
        return 1 - clear;
    }

    /** Writes where a skater can first reach the puck, and returns how soon. */
    double intercept(Skater skater, Vec3 out) {
        double seconds = 0;
        for (; seconds < Routes.LONGEST_LEAD; seconds += Routes.LEAD_STEP * (1 + seconds)) {
            ahead(seconds, out);
            // Their momentum carries them for a moment, wherever they want to go.
            double coasting = Math.min(seconds, 0.6);
            double reach =
                    Handling.CARRY_REACH + 0.8 * Skating.TOP_SPEED * (seconds - coasting) + 2 * coasting * coasting;
            if (Flat.distance(point.set(skater.position).addScaled(skater.velocity, coasting), out) < reach) {
                return seconds;
            }
        }
        return seconds + Flat.distance(skater.position, out) / Skating.TOP_SPEED;
    }

    /** How far from the net that they attack a point is. */
    double range(Vec3 at) {
        return Flat.distance(at, side.direction() * Rink.GOAL_LINE, 0);
    }

    /** What it is worth to have the puck at a point, in metres of progress. Nothing can be done from behind the net. */
    double worth(Vec3 at) {
        double depth = side.direction() * at.x;
        return -Flat.distance(at, side.direction() * (Rink.GOAL_LINE - 5), 0)
                - 1.5 * Math.max(0, depth - Rink.GOAL_LINE + 2);
    }

    private void ahead(double seconds, Vec3 out) {
        Arena.keepInside(out.set(puck.position).addScaled(puck.velocity, seconds * (1 - 0.04 * seconds)), 0.4).y = 0;
    }

    private boolean crossesNet(double length) {
        double end = Math.copySign(Rink.GOAL_LINE + Rink.GOAL_DEPTH / 2, puck.position.x);
        return Flat.distanceToSegment(point.set(end, 0, 0), puck.position, line, length - 2) < Routes.NET_BERTH;
    }
}
