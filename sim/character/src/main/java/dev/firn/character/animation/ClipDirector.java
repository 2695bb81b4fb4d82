package dev.firn.character.animation;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Channel;
import dev.firn.character.controller.Crouch;
import dev.firn.character.state.Choice;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.math.Vec3;
import java.util.List;

/** Watches an actor, and keeps the timers that the {@link ClipPicker} needs. Its state is in the ledger. */
public final class ClipDirector {
    private final Actor actor;

    /**
     * The state to keep showing as a fall begins: the last one if that was standing or moving, and otherwise
     * {@code fall}.
     */
    private final Choice<String> before;

    private final Real falling;
    private final Real moving;
    private final Real standing;
    private final Real takeOffSpeed;
    private final Vec3 normal = new Vec3();

    /** One for an actor. In the actor's own ledger, it comes and goes with the actor. */
    public ClipDirector(Ledger ledger, Actor actor) {
        this.actor = actor;
        Ledger page = ledger.contains(actor.ledger()) ? actor.ledger() : ledger;
        before = page.choice(List.of("idle", "walk", "run", "sprint", "fall"));
        falling = page.real();
        moving = page.real();
        standing = page.real();
        takeOffSpeed = page.real();
    }

    /** Call it after each update of the actor. It returns the name to {@link Animator#play}. */
    public String update() {
        double seconds = actor.tickSeconds();
        String actual = actor.stateName();
        String state = ClipPicker.debounced(actual, before.get(), falling.value);
        falling.value = actual.equals("fall") ? falling.value + seconds : 0;
        boolean onTheMove = ClipPicker.isMoving(state);
        boolean idle = state.equals("idle");
        before.set(onTheMove || idle ? state : "fall");
        if (onTheMove) {
            moving.value = standing.value > 0 ? 0 : moving.value + seconds;
        }
        standing.value = idle ? standing.value + seconds : 0;
        if (!state.equals("jump")) {
            Vec3 velocity = actor.velocity();
            takeOffSpeed.value = Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
        }
        if ((onTheMove || idle) && actor.active(Channel.STANCE) instanceof Crouch) {
            return idle ? "crouch" : "crouch.walk";
        } else if (onTheMove) {
            return ClipPicker.moving(
                    state, ClipPicker.slope(actor.groundNormal(normal), actor.velocity()), moving.value);
        }
        return switch (state) {
            case "idle" -> ClipPicker.standing(moving.value, standing.value);
            case "jump" -> ClipPicker.jump(takeOffSpeed.value);
            case "land" -> ClipPicker.landing(actor.impactSpeed());
            default -> state;
        };
    }
}
