package dev.firn.hockey.skating;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Skating;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/**
 * The skating model. A blade slides along its length and bites across it, so a turn swings the momentum round instead of
 * cancelling it, and only the stride, the drag and a stop change the speed by much.
 */
final class Carve {
    private final Vec3 wanted = new Vec3();

    /** Edits the heading and the velocity for one tick, and returns the stride's push as a share of the greatest. */
    double advance(Intent intent, double pace, Vec3 heading, Vec3 velocity) {
        double seconds = Tuning.FRAME_SECONDS;
        double effort = intent.readMove(wanted).normalize();
        double speed = velocity.length();
        if (effort > 0) {
            Flat.turnToward(heading, wanted, Math.min(Skating.PIVOT_RATE, Skating.EDGE_HOLD / speed) * seconds);
        }
        if (intent.isStopping()) {
            velocity.limit(Math.max(0, speed - Skating.STOP_DECELERATION * seconds));
            return 0;
        }
        if (speed > 0) {
            bite(heading, velocity, speed, seconds);
        }
        double stride = effort > 0 ? stride(effort * pace, intent.hustle(), heading, velocity) : 0;
        velocity.scale(1 - Skating.GLIDE_DRAG * seconds).addScaled(heading, stride * seconds);
        return stride / Skating.ACCELERATION;
    }

    /** Swings the momentum toward the nearer end of the blade, so a skater who is knocked backward glides backward. */
    private static void bite(Vec3 heading, Vec3 velocity, double speed, double seconds) {
        double slip = Flat.leftward(velocity, heading) / speed * (velocity.dot(heading) < 0 ? -1 : 1);
        double angle = Skating.EDGE_GRIP * slip * seconds;
        Flat.turn(velocity, angle).scale(1 - Skating.CARVE_SCRUB * angle * slip);
    }

    /** At the speed asked for, the stride just makes up for the drag. */
    private double stride(double effort, double hustle, Vec3 heading, Vec3 velocity) {
        double pace = effort * Scalars.lerp(Skating.CRUISE_SPEED, Skating.TOP_SPEED, hustle);
        double shortfall = Math.min(1, (pace - velocity.dot(heading)) / Skating.TOP_SPEED);
        double push = Skating.ACCELERATION * shortfall + Skating.GLIDE_DRAG * pace;
        return Math.max(0, push) * Math.max(0, heading.dot(wanted));
    }
}
