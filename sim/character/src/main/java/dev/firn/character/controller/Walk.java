package dev.firn.character.controller;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Controller;
import dev.firn.character.actor.Controls;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Real;
import dev.firn.physics.math.Vec3;

/** The default, at priority 0: {@code idle}, {@code walk}, {@code run}, {@code sprint}, {@code jump}, {@code fall} and {@code land}. */
public final class Walk implements Controller {
    /** Slower than this is standing still, in m/s. */
    static final double IDLE_SPEED = 0.2;

    /** Up to this share of the running speed is a walk. */
    private static final double WALK_SHARE = 0.55;

    /** After a landing faster than this, in m/s, the state is {@code land} for {@link #LAND_SECONDS}. */
    private static final double LAND_SPEED = 3;

    public static final double LAND_SECONDS = 0.2;

    /**
     * A jump still works this long after leaving the ground (coyote time), and is buffered for this long before
     * landing.
     */
    private static final double GRACE_SECONDS = 0.1;

    private final Actor actor;
    private final Gait gait;
    private final Real airborne;
    private final Real landing;
    private final Real jumpWish;
    private final Flag jumpHeld;
    private final Flag jumped;
    private final Vec3 wanted = new Vec3();
    private final Vec3 frame = new Vec3();

    /** Makes one for an actor. */
    public Walk(Actor actor, Gait gait) {
        this.actor = actor;
        this.gait = gait;
        airborne = actor.ledger().real();
        landing = actor.ledger().real();
        jumpWish = actor.ledger().real();
        jumpHeld = actor.ledger().flag();
        jumped = actor.ledger().flag();
    }

    @Override
    public int priority() {
        return 0;
    }

    @Override
    public void tick() {
        double seconds = actor.tickSeconds();
        boolean held = actor.controls().isHeld(Controls.Button.JUMP);
        jumpWish.value = held && !jumpHeld.get() ? GRACE_SECONDS : Math.max(0, jumpWish.value - seconds);
        jumpHeld.set(held);
        landing.value = isLandingHard() ? LAND_SECONDS : Math.max(0, landing.value - seconds);
        airborne.value = actor.isGrounded() ? 0 : airborne.value + seconds;
        jumped.set(jumped.get() && !actor.isGrounded());
    }

    @Override
    public boolean wantsControl() {
        return true;
    }

    @Override
    public void apply() {
        boolean sprinting = actor.controls().isHeld(Controls.Button.SPRINT) && !actor.isExhausted();
        actor.controls()
                .readMove(wanted)
                .scale((sprinting ? gait.sprintSpeed() : gait.runSpeed()) * actor.speedScale());
        if (actor.isGrounded()) {
            Steer.toward(actor, wanted, gait.acceleration());
        } else if (!wanted.isZero()) {
            // In a carriage, a jump keeps the carriage's speed.
            actor.velocity().sub(actor.frameVelocity(frame));
            Steer.toward(actor, wanted, gait.acceleration() * gait.airControl());
            actor.velocity().add(frame);
        }
        if (jumpWish.value > 0 && gait.jumpSpeed() > 0 && airborne.value < GRACE_SECONDS && !jumped.get()) {
            // Half a tick's gravity comes off at take-off, so that the height is exact.
            actor.velocity().y =
                    actor.frameVelocity(frame).y + gait.jumpSpeed() + gait.gravity() * actor.tickSeconds() / 2;
            jumpWish.value = 0;
            jumped.set(true);
        }
        Steer.fall(actor, gait.gravity());
    }

    @Override
    public String stateName() {
        double speed = Steer.levelSpeed(actor);
        if (!actor.isGrounded()) {
            return jumped.get() && actor.velocity().y > actor.frameVelocity(frame).y ? "jump" : "fall";
        } else if (landing.value > 0 || isLandingHard()) {
            return "land";
        } else if (speed < IDLE_SPEED) {
            return "idle";
        } else if (speed <= WALK_SHARE * gait.runSpeed()) {
            return "walk";
        }
        return speed > (gait.runSpeed() + gait.sprintSpeed()) / 2 + IDLE_SPEED ? "sprint" : "run";
    }

    private boolean isLandingHard() {
        return actor.isGrounded() && airborne.value > 0 && actor.impactSpeed() > LAND_SPEED;
    }
}
