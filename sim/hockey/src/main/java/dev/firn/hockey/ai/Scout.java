package dev.firn.hockey.ai;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Judgement;
import dev.firn.hockey.tuning.Routes;
import dev.firn.hockey.tuning.Skating;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a side's bots can see on the ice. It holds only scratch. */
final class Scout {
    /** The share of their top speed at which a skater is reckoned to go for the puck, and the rate at which their present velocity is forgotten. */
    private static final double RACING_PACE = 0.85;

    private static final double FORGETTING = 0.55;

    /** Where the last {@link #risk} was greatest. */
    final Vec3 weakest = new Vec3();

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

    /** The chance of keeping a puck that is at a point after so long, against every opponent who will be near. */
    double safety(Vec3 at, double seconds) {
        double safety = 1;
        for (int i = 0; i < opponents.size(); i++) {
            Skater other = opponents.get(i);
            if (other.isUpright()) {
                double distance = Flat.distance(
                        at,
                        other.position.x + other.velocity.x * seconds,
                        other.position.z + other.velocity.z * seconds);
                safety *= 1 - Judgement.TAKEAWAY * Scalars.ramp(distance, Judgement.PRESSURE, 1);
            }
        }
        return safety;
    }

    /** The chance that an opponent cuts off a puck that is sent to a point at a speed. A saucer pass clears their sticks, but not their legs. */
    double risk(Vec3 to, double speed, boolean saucer) {
        double length = Flat.way(puck.position, to, line);
        double clear = crossesNet(length) ? 0 : 1;
        double least = 1;
        weakest.set(to);
        for (int i = 0; i < opponents.size(); i++) {
            Skater other = opponents.get(i);
            double along = point.setDifference(other.position, puck.position).dot(line);
            if (other.isOnSkates() && along > -0.5) {
                double seconds = Scalars.clamp(along, 0, length) / speed;
                double late = Math.max(0, seconds - Handling.REACTION_FRAMES * Tuning.FRAME_SECONDS);
                double stick = saucer && along < 0.7 * length ? 0 : Math.min(Handling.CARRY_REACH, 0.2 + 3 * late);
                double gap = Flat.distanceToSegment(
                        point.set(other.position).addScaled(other.velocity, seconds), puck.position, line, length);
                double passed =
                        Scalars.lerp(0.2, 1, Scalars.ramp(gap - Skating.RADIUS - stick - 1.2 * late * late, -0.5, 0.5));
                clear *= passed;
                if (passed < least) {
                    least = passed;
                    weakest.set(point);
                }
            }
        }
        return 1 - clear;
    }

    /** How soon a skater can have the puck on its path. It is beyond the path's end if they cannot sooner. */
    static double race(Skater skater, PuckPath path, boolean theirs) {
        double speed = RACING_PACE * Skating.TOP_SPEED * skater.shift.pace();
        double shortfall = 0;
        for (int step = 0; step < PuckPath.STEPS; step++) {
            double seconds = PuckPath.secondsAt(step);
            double coasting = seconds / (1 + FORGETTING * seconds);
            // A quick puck passes between two steps, and a stick that it has surprised stops it only if it is in the
            // way.
            double reach =
                    theirs && step < 5 && path.speedAt(step) > Handling.INTERCEPTION_SPEED ? 0.7 : Handling.CARRY_REACH;
            shortfall = Flat.distance(
                            path.at(step),
                            skater.position.x + skater.velocity.x * coasting,
                            skater.position.z + skater.velocity.z * coasting)
                    - reach
                    - speed * (seconds - coasting);
            if (shortfall < 0) {
                return seconds;
            }
        }
        return PuckPath.secondsAt(PuckPath.STEPS - 1) + shortfall / speed;
    }

    /** The soonest of a side's, but for one. */
    double race(Side racers, @Nullable Skater excused, PuckPath path) {
        double least = 2 * PuckPath.secondsAt(PuckPath.STEPS);
        List<Skater> skaters = roster.of(racers);
        for (int seat = 0; seat < skaters.size(); seat++) {
            Skater skater = skaters.get(seat);
            if (skater.isUpright() && !skater.equals(excused)) {
                least = Math.min(least, race(skater, path, racers != side));
            }
        }
        return least;
    }

    static Vec3 placeAt(PuckPath path, double seconds) {
        return path.at(stepAt(seconds));
    }

    static int stepAt(double seconds) {
        return Math.min(PuckPath.STEPS - 1, (int) (seconds / PuckPath.STEP_SECONDS + 0.5));
    }

    /** How far from the net that they attack a point is. */
    double range(Vec3 at) {
        return Flat.distance(at, side.direction() * Rink.GOAL_LINE, 0);
    }

    /** How many of the side, but for one, are in front of that net. */
    int traffic(Skater excused) {
        int count = 0;
        List<Skater> mates = roster.of(side);
        for (int seat = 0; seat < mates.size(); seat++) {
            Skater mate = mates.get(seat);
            count += mate.isUpright()
                            && !mate.equals(excused)
                            && mate.depth() < Rink.GOAL_LINE
                            && range(mate.position) < 5
                    ? 1
                    : 0;
        }
        return count;
    }

    /** They give their own goal mouth a wider berth. */
    private boolean crossesNet(double length) {
        double end = Scalars.withSignOf(Rink.GOAL_LINE, puck.position.x);
        boolean ownGoalMouth = puck.depth(side) < 0 && puck.depth(side) > -Rink.GOAL_LINE;
        point.set(end - Scalars.withSignOf(ownGoalMouth ? 0.6 : -0.1, end), 0, 0);
        return Flat.distanceToSegment(point, puck.position, line, length - 2)
                < (ownGoalMouth ? Routes.NET_BERTH : 1.15);
    }
}
