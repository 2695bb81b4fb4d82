package dev.firn.character.controller;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Controller;
import dev.firn.physics.math.Vec3;

/** {@code slide}, at priority 10, down a slope that is too steep to stand on. It starts only from a descent, so walking into a steep face just stops. */
public final class Slide implements Controller {
    /** The descent gate: it starts when the actor is coming down faster than this, in m/s. */
    private static final double DESCENT_SPEED = 0.5;

    /** A face whose normal has a smaller y than this is a wall, which the actor falls past. */
    private static final double LEAST_RISE = 0.17;

    private static final double DRAG = 0.8;
    private static final double STEERING = 4;

    private final Actor actor;
    private final Gait gait;
    private final Vec3 normal = new Vec3();
    private final Vec3 wanted = new Vec3();

    /** Makes one for an actor. */
    public Slide(Actor actor, Gait gait) {
        this.actor = actor;
        this.gait = gait;
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public boolean wantsControl() {
        return !actor.isGrounded() && actor.wallNormal(normal).y > LEAST_RISE && actor.velocity().y < -DESCENT_SPEED;
    }

    @Override
    public void apply() {
        double seconds = actor.tickSeconds();
        actor.wallNormal(normal);
        actor.turnToward(normal.x, normal.z, Steer.TURN_RATE);
        normal.set(normal.z, 0, -normal.x).normalize();
        actor.velocity()
                .addScaled(
                        normal,
                        STEERING * seconds * actor.controls().readMove(wanted).dot(normal))
                .scale(1 / (1 + DRAG * seconds));
        Steer.fall(actor, gait.gravity());
    }

    @Override
    public String stateName() {
        return "slide";
    }
}
