package dev.firn.hockey.ai;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.rules.Linesman;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Routes;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a side without the puck wants those who are not going for it, in its own frame. They give up the boards to hold the middle. It holds only scratch. */
final class Coverage {
    private static final double BLUE = Linesman.ZONE;
    private static final double GOAL = Rink.GOAL_LINE;

    private final Formation places;
    private final List<Skater> opponents;
    private final int direction;
    private final double gap;
    private final boolean[] marked;
    private final Vec3 net = new Vec3(-GOAL, 0, 0);
    private final Vec3 at = new Vec3();
    private final Vec3 way = new Vec3();

    Coverage(Formation places, Roster roster, Side side, Tactics tactics) {
        this.places = places;
        opponents = roster.of(side.opponent());
        direction = side.direction();
        gap = tactics.get(Knob.GAP);
        marked = new boolean[opponents.size()];
    }

    /** The puck is where it is about to be, and moves at a velocity. The holder is the opponent who has it, or soon will. */
    void find(Vec3 puck, Vec3 velocity, @Nullable Skater holder, boolean defenderPresses) {
        for (int seat = 0; seat < marked.length; seat++) {
            marked[seat] = !opponents.get(seat).isOnIce() || opponents.get(seat).equals(holder);
        }
        if (puck.x > -BLUE) {
            meetRush(puck, velocity, defenderPresses);
        } else {
            guardNet(puck);
        }
        for (Skater opponent = nextThreat(); opponent != null && !places.isFull(); opponent = nextThreat()) {
            mark(opponent, puck);
        }
        places.fillUp(Duty.GUARD, Math.min(puck.x - 4, GOAL - 12));
    }

    /** One defender keeps a gap from the puck, which closes as it nears. The other is deeper, and behind every opponent. Both hold the far blue line if they may. */
    private void meetRush(Vec3 puck, Vec3 velocity, boolean defenderPresses) {
        double ahead = gap * Scalars.lerp(0.8, 2, Scalars.ramp(puck.x, -BLUE, BLUE));
        double strong = puck.z < 0 ? -1 : 1;
        Skater leader = nextThreat();
        double deepest = leader == null ? GOAL : at.x - Routes.CUSHION;
        double x = Math.min(puck.x - ahead, BLUE + 1);
        double retreat = x < BLUE ? Math.min(0, velocity.x) : 0;
        Formation.Place last = places.add(
                Formation.Suits.DEFENDER,
                Duty.GUARD,
                Math.max(2.5 - GOAL, Math.min(x - 3, deepest)),
                leader == null ? 0.3 * puck.z : 0.35 * at.z);
        last.drift.x = leader != null && deepest < x - 3 ? direction * leader.velocity.x : retreat;
        if (!defenderPresses) {
            places.add(Formation.Suits.DEFENDER, Duty.GUARD, x, puck.x > BLUE + 8 ? strong * 10 : 0.75 * puck.z)
                    .drift
                    .set(retreat, 0, 0.5 * velocity.z);
        }
    }

    /** One stays in front of the net, on the most dangerous opponent if that one is near. Another holds the slot, in the way of a pass across. */
    private void guardNet(Vec3 puck) {
        Skater nearest = peekThreat();
        if (nearest != null && Flat.distance(at, net) < Routes.DANGER) {
            marked[nearest.seat] = true;
            mark(nearest, puck);
        } else {
            double range = Flat.way(net, puck, way);
            places.add(
                    Formation.Suits.DEFENDER,
                    Duty.GUARD,
                    -GOAL + Math.max(2.3, way.x * Math.min(4.5, 0.4 * range)),
                    way.z * Math.min(1.5, 0.4 * range));
        }
        nearest = peekThreat();
        if (nearest == null || Flat.distance(at, net) > Routes.DANGER) {
            places.add(
                    Formation.Suits.ANYONE, Duty.GUARD, Scalars.clamp(puck.x - 3, 4 - GOAL, 7.5 - GOAL), 0.25 * puck.z);
        }
    }

    /** Near the net they box out. Further off they sag to the middle, and stand in the way of a shot. */
    private void mark(Skater opponent, Vec3 puck) {
        double range = Flat.way(net, at, way);
        boolean inZone = puck.x < -BLUE;
        double out = inZone ? Math.min(range - 0.9, 2.2 + 0.6 * range * Math.max(0.15, way.x)) : range - 2.5;
        Formation.Place place = places.add(
                !inZone || at.x > 11 - GOAL
                        ? Formation.Suits.FORWARD
                        : range < 6 ? Formation.Suits.DEFENDER : Formation.Suits.ANYONE,
                Duty.GUARD,
                Math.max(1.9 - GOAL, Math.min(way.x * out - GOAL, inZone ? -BLUE : puck.x - 1)),
                way.z * out);
        if (inZone && range < Routes.DANGER) {
            place.spot.set(at).addScaled(way, -Routes.FRONTING);
            Flat.way(at, puck, way);
            place.spot.addScaled(way, Routes.FRONTING).x = Math.max(1.5 - GOAL, place.spot.x);
        }
        place.drift.setScaled(opponent.velocity, direction * 0.5 * Math.min(1, out / range));
    }

    private @Nullable Skater nextThreat() {
        Skater threat = peekThreat();
        if (threat != null) {
            marked[threat.seat] = true;
        }
        return threat;
    }

    /** The unmarked opponent who is nearest to the net. It leaves the place that they are making for in {@link #at}. */
    private @Nullable Skater peekThreat() {
        Skater threat = null;
        double least = Double.POSITIVE_INFINITY;
        for (int seat = 0; seat < marked.length; seat++) {
            Skater opponent = opponents.get(seat);
            double range = Flat.distance(
                            way.set(opponent.position)
                                    .addScaled(opponent.velocity, Routes.ANTICIPATION)
                                    .scale(direction),
                            net)
                    + (way.x < -GOAL ? 5 : 0);
            if (!marked[seat] && range < least) {
                least = range;
                threat = opponent;
                at.set(way);
            }
        }
        return threat;
    }
}
