package dev.firn.character.controller;

import dev.firn.character.actor.Actor;
import dev.firn.physics.math.Vec3;

/** What several controllers do to a velocity. */
final class Steer {
    /** In radians a second. */
    static final double TURN_RATE = 12;

    private static final double TERMINAL_SPEED = 55;

    private Steer() {}

    /** Moves the horizontal velocity toward {@code wanted}, which is scratch, and turns the actor that way. */
    static void toward(Actor actor, Vec3 wanted, double acceleration) {
        actor.turnToward(wanted.x, wanted.z, TURN_RATE);
        Vec3 velocity = actor.velocity();
        velocity.add(
                wanted.set(wanted.x - velocity.x, 0, wanted.z - velocity.z).limit(acceleration * actor.tickSeconds()));
    }

    static void fall(Actor actor, double gravity) {
        actor.velocity().y = Math.max(-TERMINAL_SPEED, actor.velocity().y - gravity * actor.tickSeconds());
    }

    static double levelSpeed(Actor actor) {
        Vec3 velocity = actor.velocity();
        return Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
    }
}
