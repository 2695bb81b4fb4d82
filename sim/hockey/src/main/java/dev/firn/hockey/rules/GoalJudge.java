package dev.firn.hockey.rules;

import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rink.Net;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** Watches one net for goals and shots on goal. */
final class GoalJudge {
    /** The opening out to the middle of the frame. The pipes turn away whatever does not fit. */
    private static final double HALF_WIDTH = Net.POST_Z;

    private static final double HEIGHT = Net.BAR_Y;

    private final Side attacker;
    private final Sheet sheet;
    private final Puck puck;

    /** The touch that the last shot came from, so that a puck that goes in off the goalie is one shot. */
    private final Count countedTouch;

    /** Whether the puck's centre is past the line, having come through the mouth. */
    private final Flag entered;

    private final Vec3 start = new Vec3();
    private boolean onTarget;

    GoalJudge(Sheet sheet, Side attacker) {
        this.attacker = attacker;
        this.sheet = sheet;
        puck = sheet.puck();
        countedTouch = sheet.ledger().count();
        entered = sheet.ledger().flag();
    }

    void beforeTick() {
        start.set(puck.position);
        onTarget = depth(start) < 0 && wouldGoIn();
        if (depth(start) < 0) {
            entered.set(false);
        }
    }

    void forget() {
        entered.set(false);
    }

    /** The defending goalie met the puck in this tick. It was a shot on goal if the attackers sent it, and it would have gone in. */
    void save() {
        if (onTarget && sheet.possession().belongsTo(attacker)) {
            countShot();
            sheet.attempts().save();
        }
    }

    /** Follows the puck's path over the tick, so no speed is too high. A goal is the whole puck over the whole line. */
    boolean isGoal() {
        Vec3 end = puck.position;
        if (depth(start) < 0 && depth(end) >= 0) {
            double share = depth(start) / (depth(start) - depth(end));
            entered.set(isInMouth(Scalars.lerp(start.y, end.y, share), Scalars.lerp(start.z, end.z, share)));
        }
        return entered.get() && depth(end) - puck.extentX() > Rink.GOAL_LINE_WIDTH / 2 && isInMouth(end.y, end.z);
    }

    void countShot() {
        if (countedTouch.value != sheet.possession().touches()) {
            countedTouch.value = sheet.possession().touches();
            sheet.book().write(PlayType.SHOT, attacker, sheet.possession().sender());
        }
    }

    private boolean wouldGoIn() {
        double approach = attacker.direction() * puck.velocity.x;
        if (approach <= 0) {
            return false;
        }
        double time = -depth(start) / approach;
        return time < 1
                && isInMouth(
                        start.y + (puck.velocity.y - Tuning.GRAVITY * time / 2) * time,
                        start.z + puck.velocity.z * time);
    }

    /** How far a point is past the middle of the goal line. */
    private double depth(Vec3 point) {
        return attacker.direction() * point.x - Rink.GOAL_LINE;
    }

    private static boolean isInMouth(double y, double z) {
        return y < HEIGHT && Math.abs(z) < HALF_WIDTH;
    }
}
