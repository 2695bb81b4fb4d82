package dev.firn.hockey.ai;

import dev.firn.hockey.math.Scalars;
import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning.Positions;

/** Where a skater who is not on the puck should be. The last slots of a side are its defence. */
final class Formation {
    private final int forwards;
    private final int defenders;
    private final Puck puck;
    private final Vec2 spot = new Vec2();

    Formation(int perTeam, Puck puck) {
        defenders = (int) (perTeam * Positions.DEFENCE_SHARE);
        forwards = perTeam - defenders;
        this.puck = puck;
    }

    /** Forwards spread out ahead of the puck, and the defence trails it as far as the points. */
    Vec2 support(Skater skater) {
        double puckX = skater.side().direction() * puck.position.x;
        if (skater.slot() >= forwards) {
            double x = Math.min(puckX - Positions.POINT_TRAIL, Positions.POINT_DEEPEST);
            return toRink(skater, x, lane(skater) * Positions.POINT_SPREAD);
        }
        double x = Math.min(puckX + Positions.FORWARD_LEAD, Positions.FORWARD_DEEPEST);
        double depth = Math.max(0, x / Positions.FORWARD_DEEPEST);
        return toRink(
                skater, x, lane(skater) * Scalars.lerp(Positions.FORWARD_SPREAD, Positions.SLOT_SPREAD, depth * depth));
    }

    /** The defence stands between the puck and the net, and forwards come back on the near side of the puck. */
    Vec2 defend(Skater skater) {
        double puckX = skater.side().direction() * puck.position.x;
        double drift = skater.side().direction() * puck.position.z * Positions.GAP_SHARE;
        if (skater.slot() >= forwards) {
            double x = Scalars.lerp(-Rink.GOAL_LINE, puckX, Positions.GAP_SHARE);
            return toRink(skater, x, drift + lane(skater) * Positions.GAP_SPREAD);
        }
        double x = Math.max(puckX - Positions.BACKCHECK_TRAIL, Positions.BACKCHECK_DEEPEST);
        return toRink(skater, x, drift + lane(skater) * Positions.BACKCHECK_SPREAD);
    }

    /** From −1 on the left to 1 on the right, with the first of a line nearest the middle. */
    private double lane(Skater skater) {
        boolean forward = skater.slot() < forwards;
        int count = forward ? forwards : defenders;
        int rank = forward ? skater.slot() : skater.slot() - forwards;
        int halfSteps = rank + (rank + count + 1) % 2;
        return (rank % 2 == 1 ? halfSteps : -halfSteps) / Math.max(1.0, count - 1);
    }

    private Vec2 toRink(Skater skater, double x, double z) {
        spot.set(Math.max(x, Positions.CREASE_MARGIN - Rink.GOAL_LINE), z)
                .scale(skater.side().direction());
        return Arena.keepInside(spot, Positions.BOARD_MARGIN);
    }
}
