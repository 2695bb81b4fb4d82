package dev.firn.hockey.ai;

import dev.firn.hockey.model.Rink;
import dev.firn.hockey.tuning.Judgement;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** What a bot thinks the puck is worth at a point, in hundredths of a goal, to a side that attacks in a direction. */
final class Worth {
    private Worth() {}

    /** Of a clear shot from there. */
    static double ofShot(Vec3 at, int direction) {
        double out = Rink.GOAL_LINE - direction * at.x;
        double squared = out * out + at.z * at.z;
        return out < 0.2 || out > Rink.GOAL_LINE - Rink.BLUE_LINE
                ? 0
                : Judgement.BEST_CHANCE
                        * (0.25 + 0.75 * out * out / squared)
                        / (1
                                + Math.max(squared, Judgement.NEAR_ENOUGH * Judgement.NEAR_ENOUGH)
                                        / (Judgement.HALVING_RANGE * Judgement.HALVING_RANGE));
    }

    /** Of having it there. */
    static double ofHaving(Vec3 at, int direction) {
        double depth = direction * at.x;
        return Scalars.lerp(
                        Judgement.DEEP_WORTH,
                        Judgement.LINE_WORTH,
                        Scalars.ramp(depth, -Rink.GOAL_LINE, Rink.BLUE_LINE))
                + (Judgement.ZONE_WORTH - Judgement.LINE_WORTH)
                        * Scalars.ramp(depth, Rink.BLUE_LINE, Rink.BLUE_LINE + 3)
                + Judgement.THREAT_SHARE * ofShot(at, direction)
                + Judgement.BOARDS_WORTH * Scalars.ramp(Rink.clearance(at.x, at.z), 3.5, 1.5)
                + Judgement.BEHIND_NET_WORTH * Scalars.ramp(depth, Rink.GOAL_LINE - 6, Rink.GOAL_LINE + 1);
    }

    /** Of a chance of having it at one point, and otherwise of the opponents' having it at another. */
    static double ofGamble(double chance, Vec3 won, Vec3 lost, int direction) {
        return chance * ofHaving(won, direction) - (1 - chance) * ofHaving(lost, -direction);
    }
}
