package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.math.Vec3;
import java.util.List;

/** Measures how spread out a match's skaters are, and counts impossible states, through the public API alone. */
final class MatchAudit {
    private static final int SPACING_PERIOD = 30;
    private static final double STUCK_RADIUS = 3;
    private static final int STUCK_FRAMES = 30 * Match.FRAME_RATE;

    /** A skater off the ice, a puck through the boards or a net, a NaN, or play stuck for 30 s. */
    int faults;

    double spacing;
    long pairs;

    private final Vec3 at = new Vec3();
    private final Vec3 other = new Vec3();
    private final Vec3 before = new Vec3();
    private final Vec3 anchor = new Vec3();
    private int stillFrames;
    private boolean wasLive;

    void watch(Match match) {
        boolean live = match.phase() == Phase.PLAY;
        match.puck().position(at);
        if (live && wasLive && (wentThroughBoards() || wentThroughNet())) {
            faults++;
        }
        if (Math.abs(at.x - anchor.x) + Math.abs(at.z - anchor.z) > STUCK_RADIUS) {
            anchor.set(at);
            stillFrames = 0;
        }
        faults += ++stillFrames == STUCK_FRAMES ? 1 : 0;
        before.set(at);
        wasLive = live;
        List<Player> skaters = match.skaters();
        for (int i = 0; i < skaters.size(); i++) {
            if (skaters.get(i).footing() != Footing.OFF) {
                skaters.get(i).position(at);
                faults += Rink.clearance(at.x, at.z) > 0 ? 0 : 1;
                for (int k = 0; live && match.frame() % SPACING_PERIOD == 0 && k < i; k++) {
                    if (skaters.get(k).footing() != Footing.OFF) {
                        spacing += Math.sqrt(skaters.get(k).position(other).distanceSquared(at));
                        pairs++;
                    }
                }
            }
        }
    }

    private boolean wentThroughBoards() {
        boolean out = !(Rink.clearance(at.x, at.z) > -Rink.PUCK_RADIUS / 2 && at.y > -Rink.PUCK_RADIUS);
        return out && !(Math.max(at.y, before.y) > Rink.BOARD_HEIGHT + Rink.SIDE_GLASS - Rink.PUCK_RADIUS);
    }

    private boolean wentThroughNet() {
        return isInNet(at, 0.05) && !isInNet(before, -0.04) && Math.abs(before.x) > Rink.GOAL_LINE;
    }

    /** Under the roof and the sloping back, and inside them by a margin. */
    private static boolean isInNet(Vec3 point, double margin) {
        double depth = Math.abs(point.x) - Rink.GOAL_LINE;
        double back = Rink.GOAL_DEPTH * (1 - 0.41 * point.y);
        return depth > margin
                && depth < back - margin
                && Math.abs(point.z) < Rink.GOAL_HALF_WIDTH - margin
                && point.y < Rink.GOAL_HEIGHT - margin;
    }
}
