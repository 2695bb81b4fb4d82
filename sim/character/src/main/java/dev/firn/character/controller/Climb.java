package dev.firn.character.controller;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Channel;
import dev.firn.character.actor.Controller;
import dev.firn.character.actor.Controls;
import dev.firn.character.state.Flag;
import dev.firn.physics.math.Vec3;

/** {@code climb} and {@code climbIdle}, at priority 30, while the button is held against a steep face. Moving toward the face goes up it. It ends where the surface flattens. */
public final class Climb implements Controller {
    /** Along the face, in m/s. */
    static final double SPEED = 1.6;

    /** How fast it presses in to keep its hold round a bend, in m/s. */
    private static final double CLING = 1.5;

    private final Actor actor;
    private final Flag moving;
    private final Vec3 normal = new Vec3();
    private final Vec3 across = new Vec3();
    private final Vec3 up = new Vec3();
    private final Vec3 wanted = new Vec3();

    /** Makes one for an actor. */
    public Climb(Actor actor) {
        this.actor = actor;
        moving = actor.ledger().flag();
    }

    @Override
    public int priority() {
        return 30;
    }

    @Override
    public boolean wantsControl() {
        boolean holding = equals(actor.active(Channel.LOCOMOTION));
        return actor.controls().isHeld(Controls.Button.CLIMB)
                && !actor.isExhausted()
                && !actor.wallNormal(normal).isZero()
                && (holding || actor.controls().readMove(wanted).dot(normal) < 0);
    }

    @Override
    public void apply() {
        actor.wallNormal(normal);
        actor.controls().readMove(wanted);
        moving.set(!wanted.isZero());
        across.set(normal.z, 0, -normal.x).normalize();
        up.setCross(normal, across);
        double rise = wanted.x * across.z - wanted.z * across.x;
        actor.velocity()
                .setScaled(across, SPEED * wanted.dot(across))
                .addScaled(up, SPEED * rise)
                .addScaled(normal, -CLING)
                .add(actor.frameVelocity(wanted));
        actor.turnToward(-normal.x, -normal.z, Steer.TURN_RATE);
        actor.fly();
        actor.holdWall();
    }

    @Override
    public void exit() {
        actor.velocity().y = Math.min(0, actor.velocity().y);
    }

    @Override
    public String stateName() {
        return moving.get() ? "climb" : "climbIdle";
    }

    @Override
    public boolean ownsCollision() {
        return true;
    }
}
