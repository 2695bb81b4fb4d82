package dev.firn.character.controller;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Channel;
import dev.firn.character.actor.Controller;
import dev.firn.character.check.Check;
import dev.firn.character.state.Dice;
import dev.firn.character.state.Real;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/**
 * Sets the controls in place of a person: it strolls to seeded points near where the actor began, and pauses at each.
 * It does that in {@link #tick}, so it needs no control of its channel.
 */
public final class Wander implements Controller {
    private static final double EFFORT = 0.45;
    private static final double NEAR = 0.5;
    private static final double LONGEST_PAUSE = 2;

    /** Seconds for each metre of the range, after which a point is given up as out of reach. */
    private static final double PATIENCE = 1.5;

    private final Actor actor;
    private final double range;
    private final Dice dice;
    private final Vec3 home;
    private final Vec3 goal;
    private final Real pause;
    private final Real patience;
    private final Vec3 way = new Vec3();
    private final Quat horizon = new Quat();

    /** Makes one for an actor, which keeps within this range of where it is now, in metres. */
    public Wander(Actor actor, double range, long seed) {
        this.actor = actor;
        this.range = Check.positive("range", range);
        dice = actor.ledger().dice(seed);
        home = actor.position(actor.ledger().vector());
        goal = actor.position(actor.ledger().vector());
        pause = actor.ledger().real();
        patience = actor.ledger().real();
    }

    @Override
    public Channel channel() {
        return Channel.RESOURCE;
    }

    @Override
    public int priority() {
        return 0;
    }

    @Override
    public void tick() {
        pause.value = Math.max(0, pause.value - actor.tickSeconds());
        patience.value -= actor.tickSeconds();
        actor.toHorizon(actor.position(way).negate().add(goal)).y = 0;
        if (way.normalize() < NEAR || patience.value < 0) {
            double angle = dice.between(-Math.PI, Math.PI);
            goal.set(Trig.sin(angle), 0, Trig.cos(angle))
                    .rotate(actor.horizon(horizon))
                    .scale(range * Math.sqrt(dice.next()))
                    .add(home);
            pause.value = dice.between(0, LONGEST_PAUSE);
            patience.value = pause.value + PATIENCE * range;
        }
        way.scale(pause.value > 0 ? 0 : EFFORT);
        actor.controls().move(way.x, way.z);
    }

    @Override
    public boolean wantsControl() {
        return true;
    }

    @Override
    public void apply() {
        // Its tick has set the controls, and the locomotion does the rest.
    }

    @Override
    public String stateName() {
        return pause.value > 0 ? "pause" : "wander";
    }
}
