package dev.firn.hockey.skating;

import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.tuning.Skating;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/**
 * The skating model. A blade slides along its length and bites across it, so a turn swings the momentum round instead of
 * cancelling it, and only the stride, the drag and a stop change the speed by much. The course is the way that the blades are driven. A skater faces along it,
 * against it, or between the two in a pivot.
 */
final class Carve {
    private final Vec3 course;

    /** From 0, facing along the course, to 1, facing against it. */
    final Real turned;

    private final Vec3 wanted = new Vec3();

    Carve(Ledger ledger) {
        course = ledger.vector();
        turned = ledger.real();
    }

    void face(Vec3 heading) {
        course.set(heading);
        turned.value = 0;
    }

    /** Edits the heading and the velocity for one tick, and returns the stride's push as a share of the greatest. */
    double advance(Intent intent, double pace, Vec3 heading, Vec3 velocity) {
        double seconds = Tuning.FRAME_SECONDS;
        double effort = intent.readMove(wanted).normalize();
        double speed = velocity.length();
        pivot(intent.isBackward() ? 1 : 0, velocity);
        if (effort > 0) {
            Flat.turnToward(course, wanted, Math.min(Skating.PIVOT_RATE, Skating.EDGE_HOLD / speed) * seconds);
        }
        boolean pivoting = turned.value > 0 && turned.value < 1;
        if (pivoting) {
            Flat.offset(heading.zero(), course, Trig.cos(Math.PI * turned.value), Trig.sin(Math.PI * turned.value));
        } else {
            heading.setScaled(course, 1 - 2 * turned.value);
        }
        if (intent.isStopping()) {
            velocity.limit(Math.max(0, speed - Skating.STOP_DECELERATION * seconds));
            return 0;
        }
        if (pivoting) {
            velocity.scale(1 - (Skating.GLIDE_DRAG + Skating.PIVOT_DRAG) * seconds);
            return 0;
        }
        if (speed > 0) {
            bite(velocity, speed, 1 - Skating.CROSSOVER_GAIN * effort * pace);
        }
        double stride = effort > 0 ? stride(effort * pace, intent.hustle(), velocity) : 0;
        velocity.scale(1 - Skating.GLIDE_DRAG * seconds).addScaled(course, stride * seconds);
        return stride / Skating.ACCELERATION;
    }

    private void pivot(double target, Vec3 velocity) {
        if (Math.abs(target - turned.value) == 1
                && velocity.dot(course) < Skating.STANDING
                && wanted.dot(course) <= 0) {
            course.negate();
            turned.value = target;
        }
        turned.value = Scalars.approach(turned.value, target, Tuning.FRAME_SECONDS / Skating.PIVOT_SECONDS);
    }

    /** Swings the momentum toward the nearer end of the blade, so a skater who is knocked backward glides backward. */
    private void bite(Vec3 velocity, double speed, double scrubbed) {
        double slip = Flat.leftward(velocity, course) / speed * (velocity.dot(course) < 0 ? -1 : 1);
        double angle = Skating.EDGE_GRIP * slip * Tuning.FRAME_SECONDS;
        Flat.turn(velocity, angle).scale(1 - scrubbed * Skating.CARVE_SCRUB * angle * slip);
    }

    /** At the speed asked for, the stride just makes up for the drag. */
    private double stride(double effort, double hustle, Vec3 velocity) {
        double pace = effort
                * Scalars.lerp(Skating.CRUISE_SPEED, Skating.TOP_SPEED, hustle)
                * Scalars.lerp(1, Skating.BACKWARD_PACE, turned.value);
        double shortfall = Math.min(1, (pace - velocity.dot(course)) / Skating.TOP_SPEED);
        double push = Skating.ACCELERATION * Scalars.lerp(1, Skating.BACKWARD_PUSH, turned.value) * shortfall
                + Skating.GLIDE_DRAG * pace;
        return Math.max(0, push) * Math.max(0, course.dot(wanted));
    }
}
