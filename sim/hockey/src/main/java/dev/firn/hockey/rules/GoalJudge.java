package dev.firn.hockey.rules;

import dev.firn.hockey.math.Scalars;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.state.Count;
import dev.firn.hockey.state.Ledger;
import dev.firn.hockey.tuning.Tuning;

/** Watches one net, and counts the goals and the shots on goal of the side that attacks it. */
final class GoalJudge {
    /** The opening out to the middle of the frame. The pipes turn away whatever does not fit. */
    private static final double HALF_WIDTH = Rink.GOAL_HALF_WIDTH + Rink.POST_RADIUS;

    private static final double HEIGHT = Rink.GOAL_HEIGHT + Rink.POST_RADIUS;

    private final Side attacker;
    private final Puck puck;
    private final Count goals;
    private final Count shots;

    /** The touch that the last shot came from, so that a puck that goes in off the goalie is one shot. */
    private final Count countedTouch;

    /** 1 while the puck's centre is past the line, having come through the mouth. */
    private final Count entered;

    private double startDepth;
    private double startY;
    private double startZ;
    private boolean onTarget;

    GoalJudge(Ledger ledger, Side attacker, Puck puck) {
        this.attacker = attacker;
        this.puck = puck;
        goals = ledger.count();
        shots = ledger.count();
        countedTouch = ledger.count();
        countedTouch.value = -1;
        entered = ledger.count();
    }

    int goals() {
        return goals.value;
    }

    int shots() {
        return shots.value;
    }

    void beforeTick() {
        startDepth = depth();
        startY = puck.height();
        startZ = puck.position.z;
        onTarget = startDepth < 0 && wouldGoIn();
        if (startDepth < 0) {
            entered.value = 0;
        }
    }

    /** The defending goalie met the puck in this tick. It was a shot on goal if it would have gone in otherwise. */
    void save(int touch) {
        if (onTarget) {
            countShot(touch);
        }
    }

    /** Follows the puck's path over the tick, so no speed is too high, and counts the goal if there is one. */
    boolean scored(int touch) {
        double depth = depth();
        if (startDepth < 0 && depth >= 0) {
            double share = startDepth / (startDepth - depth);
            boolean mouth =
                    isInMouth(Scalars.lerp(startY, puck.height(), share), Scalars.lerp(startZ, puck.position.z, share));
            entered.value = mouth ? 1 : 0;
        }
        boolean goal = entered.value == 1
                && depth - puck.extentX() > Rink.GOAL_LINE_WIDTH / 2
                && isInMouth(puck.height(), puck.position.z);
        if (goal) {
            goals.value++;
            countShot(touch);
        }
        return goal;
    }

    private void countShot(int touch) {
        if (countedTouch.value != touch) {
            countedTouch.value = touch;
            shots.value++;
        }
    }

    private boolean wouldGoIn() {
        double approach = attacker.direction() * puck.velocity.x;
        if (approach <= 0) {
            return false;
        }
        double time = -startDepth / approach;
        return isInMouth(startY + (puck.climb() - Tuning.GRAVITY * time / 2) * time, startZ + puck.velocity.z * time);
    }

    /** How far the puck's centre is past the middle of the goal line. */
    private double depth() {
        return attacker.direction() * puck.position.x - Rink.GOAL_LINE;
    }

    private static boolean isInMouth(double y, double z) {
        return y < HEIGHT && Math.abs(z) < HALF_WIDTH;
    }
}
