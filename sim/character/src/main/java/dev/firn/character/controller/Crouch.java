package dev.firn.character.controller;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Channel;
import dev.firn.character.actor.Controller;
import dev.firn.character.actor.Controls;
import dev.firn.character.actor.Stature;
import dev.firn.physics.math.Vec3;

/** A stance that is shorter and slower, while the button is held or there is no room to stand. */
public final class Crouch implements Controller {
    /** Of the actor's full height, unless that is less than its width. */
    static final double HEIGHT_SHARE = 0.6;

    /** Of its speed. */
    static final double SPEED_SHARE = 0.45;

    private final Actor actor;
    private final Stature low;
    private final Vec3 feet = new Vec3();

    /** Makes one for an actor. */
    public Crouch(Actor actor) {
        this.actor = actor;
        low = actor.addStature(
                Math.max(2 * actor.radius(), HEIGHT_SHARE * actor.fullStature().height()));
    }

    @Override
    public Channel channel() {
        return Channel.STANCE;
    }

    @Override
    public int priority() {
        return 0;
    }

    @Override
    public boolean wantsControl() {
        return actor.controls().isHeld(Controls.Button.CROUCH)
                || (actor.stature().equals(low) && !actor.fits(actor.fullStature(), actor.position(feet)));
    }

    @Override
    public void enter() {
        actor.setStature(low);
    }

    @Override
    public void apply() {
        actor.scaleSpeed(SPEED_SHARE);
    }

    @Override
    public void exit() {
        actor.setStature(actor.fullStature());
    }

    @Override
    public String stateName() {
        return "crouch";
    }
}
