package dev.firn.physics.state;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;

/**
 * The rule of one-way platforms: they stop only a body that arrives on their solid side from outside. One for each
 * worker.
 */
public final class OneWay {

    private final Bodies bodies;
    private final Contacts contacts;
    private final Vec3 side = new Vec3();
    private final Quat rotation = new Quat();

    public OneWay(WorldState state) {
        bodies = state.bodies;
        contacts = state.contacts;
    }

    /** Whether a contact may have a manifold with this normal and separation. */
    public boolean blocks(int contact, Vec3 normal, double gap) {
        boolean held = contacts.is(contact, Contacts.LINKED);
        boolean clear = held || gap > -contacts.getFloat(contact, Contacts.MARGIN);
        return blocks(
                contacts.bodyA(contact),
                contacts.bodyB(contact),
                normal,
                clear,
                held ? Tolerances.ONE_WAY_STAYING_COSINE : Tolerances.ONE_WAY_ARRIVING_COSINE);
    }

    /** Whether B is stopped when it strikes A, with a normal from A to B. */
    public boolean blocksImpact(int bodyA, int bodyB, Vec3 normal, boolean startedClear) {
        return blocks(bodyA, bodyB, normal, startedClear, Tolerances.ONE_WAY_ARRIVING_COSINE);
    }

    private boolean blocks(int bodyA, int bodyB, Vec3 normal, boolean clear, double leastCosine) {
        return (!bodies.is(bodyA, Bodies.ONE_WAY) || (clear && solidSide(bodyA).dot(normal) > leastCosine))
                && (!bodies.is(bodyB, Bodies.ONE_WAY)
                        || (clear && -solidSide(bodyB).dot(normal) > leastCosine));
    }

    /** In world axes. The result is scratch. */
    public Vec3 solidSide(int body) {
        return bodies.getVector(body, Bodies.SOLID_SIDE, side)
                .rotate(bodies.getRotation(body, Bodies.ROTATION, rotation));
    }
}
