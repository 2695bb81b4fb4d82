package dev.firn.character.actor;

import dev.firn.physics.Body;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/**
 * Parts actors that are inside each other, as at a spawn point. Each would have to be pushed clear of all the others, at a cost that grows with their
 * square, and in the middle the pushes cancel. So one whose centre is in another, or that others leave no room, passes through actors, and drifts its own way until it is out.
 */
final class Huddles {
    /** The most that one drifts in a second, in radii. */
    private static final double DRIFT = 16;

    /** Successive multiples of these fill a circle and a line evenly, so a crowd spreads into a disc. */
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private static final double ROOT_TWO = Math.sqrt(2);

    private Huddles() {}

    /** Writes the drift of the actor with this body, in its horizon. */
    static Vec3 driftOf(Body own, double radius, double seconds, Vec3 out) {
        double heading = Trig.wrap(own.id() * GOLDEN_ANGLE);
        double length = DRIFT * radius * seconds * Math.sqrt(0.05 + 0.95 * (own.id() * ROOT_TWO % 1));
        return out.set(length * Trig.cos(heading), 0, length * Trig.sin(heading));
    }
}
