package dev.firn.character.controller;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Controller;
import dev.firn.character.actor.Controls;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** {@code glide}, at priority 20, while the button is held on the way down. */
public final class Glide implements Controller {
    /** How fast it sinks, in m/s. */
    static final double SINK_SPEED = 1.5;

    /** How fast it flies, in m/s. */
    static final double AIR_SPEED = 6;

    private static final double BRAKING = 25;
    private static final double ACCELERATION = 8;

    private final Actor actor;
    private final Vec3 wanted = new Vec3();

    /** Makes one for an actor. */
    public Glide(Actor actor) {
        this.actor = actor;
    }

    @Override
    public int priority() {
        return 20;
    }

    @Override
    public boolean wantsControl() {
        return actor.controls().isHeld(Controls.Button.GLIDE)
                && !actor.isGrounded()
                && actor.velocity().y < 0
                && !actor.isExhausted();
    }

    @Override
    public void apply() {
        Steer.toward(actor, actor.controls().readMove(wanted).scale(AIR_SPEED), ACCELERATION);
        actor.velocity().y = Scalars.approach(actor.velocity().y, -SINK_SPEED, BRAKING * actor.tickSeconds());
    }

    @Override
    public String stateName() {
        return "glide";
    }
}
