package dev.firn.hockey.skating;

import dev.firn.hockey.math.Scalars;
import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.tuning.Tuning.Skating;

/**
 * The skating model. A blade slides along its length and bites across it, so a turn swings the momentum round instead of
 * cancelling it, and only the stride, the drag and a stop change the speed by much.
 */
final class Carve {
    private final Vec2 wanted = new Vec2();

    /** Edits the heading and the velocity for one tick. */
    void advance(Intent intent, Vec2 heading, Vec2 velocity, double seconds) {
        double effort = Math.min(1, wanted.set(intent.moveX(), intent.moveZ()).normalize());
        double speed = velocity.length();
        if (effort > 0) {
            heading.turnToward(wanted, Math.min(Skating.PIVOT_RATE, Skating.EDGE_HOLD / speed) * seconds);
        }
        if (intent.isStopping()) {
            velocity.limit(Math.max(0, speed - Skating.STOP_DECELERATION * seconds));
            return;
        }
        if (speed > 0) {
            bite(heading, velocity, speed, seconds);
        }
        double stride = effort > 0 ? stride(effort, intent.hustle(), heading, velocity) : 0;
        velocity.scale(1 - Skating.GLIDE_DRAG * seconds).addScaled(heading, stride * seconds);
    }

    /** Swings the momentum toward the nearer end of the blade, so a skater who is knocked backward glides backward. */
    private static void bite(Vec2 heading, Vec2 velocity, double speed, double seconds) {
        double slip = velocity.cross(heading) / speed * (velocity.dot(heading) < 0 ? -1 : 1);
        double angle = Skating.EDGE_GRIP * slip * seconds;
        velocity.turn(angle).scale(1 - Skating.CARVE_SCRUB * angle * slip);
    }

    /** At the speed asked for, the stride just makes up for the drag. */
    private double stride(double effort, double hustle, Vec2 heading, Vec2 velocity) {
        double pace = effort * Scalars.lerp(Skating.CRUISE_SPEED, Skating.TOP_SPEED, hustle);
        double shortfall = Math.min(1, (pace - velocity.dot(heading)) / Skating.TOP_SPEED);
        double push = Skating.ACCELERATION * shortfall + Skating.GLIDE_DRAG * pace;
        return Math.max(0, push) * Math.max(0, heading.dot(wanted));
    }
}
