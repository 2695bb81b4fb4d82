package dev.firn.hockey.puck;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** Works out the intents that send the puck somewhere. Bots use it, and so does a person's unaimed pass or shot. */
public final class Aim {
    private final Vec3 puck;
    private final Vec3 way = new Vec3();
    private final Vec3 point = new Vec3();

    /** It reads where the puck is from this vector each time. */
    public Aim(Vec3 puck) {
        this.puck = puck;
    }

    /** How fast a shot leaves the stick in a direction. */
    static double shotSpeed(Skater shooter, double power, Vec3 direction) {
        double hardest = shooter.blade.isOnBackhand()
                ? Shooting.BACKHAND_SHARE * Shooting.HARDEST_WRIST
                : Scalars.lerp(Shooting.HARDEST_WRIST, Shooting.HARDEST, shooter.blade.draw.value);
        return Scalars.lerp(Shooting.SOFTEST, hardest, power)
                * Scalars.lerp(1, Shooting.BACKWARD_SHARE, Math.max(0, -direction.dot(shooter.heading)));
    }

    /** A shot at a point in the mouth of the net, turned by an error. */
    public void shot(Skater shooter, double z, double height, double power, double error, Intent out) {
        double distance = Flat.way(puck, point.set(shooter.side().direction() * Rink.GOAL_LINE, 0, z), way);
        double seconds = distance / shotSpeed(shooter, power, way);
        double rise = height <= 0 ? 0 : height + Tuning.GRAVITY * seconds * seconds / 2;
        Flat.turn(way, error);
        out.action(Action.SHOOT).aim(way.x, way.z).power(power).lift(rise / distance / Shooting.STEEPEST);
    }

    /** Writes where a pass would meet a teammate, and returns {@code out}. */
    public Vec3 meeting(Skater receiver, Vec3 out) {
        return meeting(receiver, Handling.USUAL_PASS, out);
    }

    private Vec3 meeting(Skater receiver, double speed, Vec3 out) {
        out.set(receiver.position);
        for (int guess = 0; guess < 2; guess++) {
            double seconds = Flat.distance(puck, out) / speed;
            Flat.offset(out.set(receiver.position), receiver.heading, 0.5, 0).addScaled(receiver.velocity, seconds);
        }
        return Arena.keepInside(out, 0.5);
    }

    /** A pass that leads a teammate, turned by an error. */
    public void pass(Skater receiver, double speed, double error, Intent out) {
        Flat.way(puck, meeting(receiver, speed, point), way);
        Flat.turn(way, error);
        out.action(Action.PASS)
                .aim(way.x, way.z)
                .power(Scalars.ramp(speed, Handling.SOFTEST_PASS, Handling.HARDEST_PASS));
    }

    /** The lift of a saucer pass that is to land after so long. */
    public static double saucerFor(double seconds) {
        return Tuning.GRAVITY * seconds / 2 / Handling.SAUCER_RISE;
    }
}
