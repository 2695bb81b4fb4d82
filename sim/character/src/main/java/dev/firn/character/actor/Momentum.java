package dev.firn.character.actor;

import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/**
 * What an actor's mass and strength do to dynamic bodies, and they to it. Its controllers set its velocity freely, so each change is charged to the body
 * that carries it. Vectors are in world axes.
 */
final class Momentum {
    /** In m/s²: the most that its weight accelerates a light body with, so that a pebble underfoot is not fired through the floor. */
    private static final double MOST_WEIGHT = 1000;

    /** The velocity along the ground that shoves have given it, on top of its own. Its legs brake that with their strength. */
    final Vec3 shoved;

    /** The velocity that its momentum is accounted at. */
    private final Vec3 accounted;

    /** What its controllers have added in the air, beyond the world's gravity. The body that it left pays for that, if it lands there. */
    private final Vec3 owed;

    private final Surroundings around;
    private final Horizon horizon;
    private final double mass;

    /** The impulse of its strength in a tick. */
    private final double strength;

    private final Vec3 impulse = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 other = new Vec3();
    private final TwoBodyMass twoBodyMass;

    Momentum(Surroundings around, Ledger ledger, ActorDef def, Horizon horizon) {
        this.around = around;
        this.horizon = horizon;
        twoBodyMass = around.twoBodyMass;
        mass = def.mass;
        strength = def.pushForce * around.tickSeconds;
        shoved = ledger.vector();
        accounted = ledger.vector();
        owed = ledger.vector();
    }

    void stop() {
        shoved.zero();
        accounted.zero();
        owed.zero();
    }

    /** Takes an impulse, which is scratch. Returns the change in its upward speed, which is left to its controllers. */
    double take(Vec3 blow) {
        accounted.add(blow.scale(1 / mass));
        double rise = blow.dot(horizon.up);
        shoved.add(horizon.flatten(blow));
        return rise;
    }

    /** Counts an impulse that does not move it. */
    void absorb(Vec3 blow) {
        accounted.addScaled(blow, 1 / mass);
    }

    /** Given its own velocity over a body that it has met, moves into that as much of the shoves as only keeps it up with the body. Returns it. */
    Vec3 cancel(Vec3 own) {
        double speed = vector.set(shoved).normalize();
        double spent = Scalars.clamp(-own.dot(vector), 0, speed);
        shoved.limit(speed - spent);
        return own.addScaled(vector, spent);
    }

    /** Ends its slide into a wall of what carries it. The normal is scratch, and need not be of unit length. */
    void stopAgainst(Vec3 normal) {
        normal.normalize();
        shoved.addScaled(normal, -Math.min(0, shoved.dot(normal)));
    }

    /** For an actor that has something to stand on or hold on to. */
    void brace() {
        if (!shoved.isZero()) {
            shoved.limit(Math.max(0, shoved.length() - strength / mass));
        }
    }

    /** Pushes a body that it walks into toward its own speed, with at most its strength. Returns the speed that this gives the body, if it is free. */
    double push(Body body, Vec3 point, Vec3 direction, double closingSpeed) {
        double push = Math.min(strength, body.mass() * closingSpeed);
        if (!(push > 0)) {
            return 0;
        }
        // At the height of its centre, so that a crate slides and does not topple.
        other.set(point)
                .addScaled(horizon.up, body.centerOfMass(vector).sub(point).dot(horizon.up));
        body.applyForceAt(vector.setScaled(direction, push / around.tickSeconds), other);
        accounted.addScaled(direction, -push / mass);
        return push / body.mass();
    }

    /** It is in the air, at this velocity. */
    void fly(Vec3 velocity) {
        owed.add(velocity).sub(accounted).addScaled(around.world.gravity(vector), -around.tickSeconds);
        accounted.set(velocity);
    }

    /** It has met another body than the one that it left. */
    void forgive() {
        owed.zero();
    }

    /** It is carried by a body that nothing moves. */
    void rest(Vec3 velocity) {
        accounted.set(velocity);
        owed.zero();
    }

    /** Puts its weight on a body for the next tick. */
    void weighOn(Body body, Vec3 point) {
        if (!around.world.gravity(vector).isZero()) {
            body.applyForceAt(vector.scale(mass).limit(MOST_WEIGHT * body.mass()), point);
        }
    }

    /**
     * Gives a dynamic body the impulse after which the two have their momentum between them, and the actor has this velocity over the body, as in a
     * collision without a bounce. A far lighter body is taken to lie on something, which would otherwise get the impulse through many small blows.
     */
    void exchange(Body body, Vec3 point, Vec3 velocity) {
        owed.addScaled(horizon.up, -Math.max(0, owed.dot(horizon.up)));
        impulse.setDifference(accounted, owed).sub(velocity);
        owed.zero();
        accounted.set(velocity);
        if (!impulse.isZero()) {
            other.set(impulse);
            body.applyImpulseAt(twoBodyMass.impulseFor(impulse, mass, body, point), point);
            accounted.addScaled(other.addScaled(impulse, -1 / mass), Math.min(1, 2 * body.mass() / mass));
        }
    }
}
