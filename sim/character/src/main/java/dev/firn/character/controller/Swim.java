package dev.firn.character.controller;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Channel;
import dev.firn.character.actor.Controller;
import dev.firn.character.state.Real;
import dev.firn.physics.math.Vec3;

/**
 * {@code swim} and {@code swimIdle}, at priority 40, in deep water. A spring floats the body. It owns collision,
 * because the usual move would snap the body down to the ground.
 */
public final class Swim implements Controller {
    /** It starts in water this deep, as a share of the actor's full height. */
    static final double ENTER_DEPTH = 0.68;

    /** It ends in water this shallow. The gap between the two keeps it from flickering. */
    static final double EXIT_DEPTH = 0.5;

    /** The depth of the feet when it floats. */
    static final double FLOAT_DEPTH = 0.72;

    /** In m/s. */
    private static final double SPEED = 2;

    private static final double ACCELERATION = 6;

    /** Of the critically damped spring, in rad/s. */
    private static final double BUOYANCY = 4;

    private final Actor actor;
    private final Real depth;
    private final Vec3 wanted = new Vec3();

    /** Makes one for an actor. */
    public Swim(Actor actor) {
        this.actor = actor;
        depth = actor.ledger().real();
    }

    @Override
    public int priority() {
        return 40;
    }

    @Override
    public void tick() {
        depth.value = actor.waterDepth() / actor.fullStature().height();
    }

    @Override
    public boolean wantsControl() {
        return depth.value > (equals(actor.active(Channel.LOCOMOTION)) ? EXIT_DEPTH : ENTER_DEPTH);
    }

    @Override
    public void apply() {
        Steer.toward(actor, actor.controls().readMove(wanted).scale(SPEED * actor.speedScale()), ACCELERATION);
        double stretch = (depth.value - FLOAT_DEPTH) * actor.fullStature().height();
        double step = BUOYANCY * actor.tickSeconds();
        actor.velocity().y = (actor.velocity().y + BUOYANCY * step * stretch) / (1 + step * (2 + step));
        actor.fly();
        actor.holdWater();
    }

    @Override
    public String stateName() {
        return Steer.levelSpeed(actor) < Walk.IDLE_SPEED ? "swimIdle" : "swim";
    }

    @Override
    public boolean ownsCollision() {
        return true;
    }
}
