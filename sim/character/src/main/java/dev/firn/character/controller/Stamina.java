package dev.firn.character.controller;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Channel;
import dev.firn.character.actor.Controller;
import dev.firn.character.state.Real;
import dev.firn.physics.math.Scalars;

/** A resource that sprinting, climbing and gliding drain, and rest on the ground restores. At zero the actor is exhausted. */
public final class Stamina implements Controller {
    /** Shares of the whole, each second. */
    static final double SPRINT_DRAIN = 0.125;

    static final double CLIMB_DRAIN = 0.08;
    private static final double GLIDE_DRAIN = 0.04;
    static final double RECOVERY = 0.25;

    /** An exhausted actor is fit again at this level. */
    static final double RECOVERED = 0.3;

    private final Actor actor;
    private final Real level;

    /** Makes one for an actor. */
    public Stamina(Actor actor) {
        this.actor = actor;
        level = actor.ledger().real();
        level.value = 1;
    }

    @Override
    public Channel channel() {
        return Channel.RESOURCE;
    }

    @Override
    public int priority() {
        return 10;
    }

    /** From 0 to 1. */
    public double level() {
        return level.value;
    }

    @Override
    public boolean wantsControl() {
        return true;
    }

    @Override
    public void apply() {
        double rate = switch (actor.stateName()) {
            case "sprint" -> -SPRINT_DRAIN;
            case "climb" -> -CLIMB_DRAIN;
            case "glide" -> -GLIDE_DRAIN;
            case "swimIdle" -> RECOVERY;
            default -> actor.isGrounded() ? RECOVERY : 0;
        };
        level.value = Scalars.clamp(level.value + rate * actor.tickSeconds(), 0, 1);
        actor.setExhausted(actor.isExhausted() ? level.value < RECOVERED : level.value == 0);
    }

    @Override
    public String stateName() {
        return actor.isExhausted() ? "exhausted" : "fit";
    }
}
