package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.support.Tolerances;

/** The distances that matter to the current pair, in metres. */
final class PairMargins {
    double margin;

    /** Whether the pair has taken a step in this tick already. */
    boolean withinTick;

    /** How far ahead the manifold looks, in seconds. */
    double seconds;

    /** The share of that time by which the shapes were moved on before they were measured. */
    double lead;

    /** How far B was left short of that. */
    final Vec3 heldBack = new Vec3();

    /** Separations and penetrations under this count as just touching. */
    double slop;

    /** A manifold is kept if a point of it is, or will be, this close. */
    double near;

    /** Whether any part of the pair was within the margin. It may have no points even so, if they were ghosts. */
    boolean wasNear;

    /** The speculative distance: points are wanted up to this separation. */
    double maxSeparation;

    /** The {@link #near} of a pair with this margin. Gravity closes a separation by more than the velocities say. */
    static double nearOf(double margin, Bodies bodies, double tickSeconds) {
        return margin + bodies.gravityStrength() * tickSeconds * tickSeconds;
    }

    /** Whether shapes that do not yet penetrate will do so by the end of the step. */
    boolean isImpact(double separation, double endSeparation) {
        return separation > -slop && endSeparation < Scalars.min(0, separation - Tolerances.IMPACT_SLOPS * slop);
    }

    /** Whether a manifold has pushed in an earlier step of this tick. */
    boolean hasPushed(Contacts contacts, int contact) {
        return withinTick && contacts.getFloat(contact, Contacts.TICK_IMPULSE) > 0;
    }

    /** Ends a manifold. One that has pushed lasts until the tick ends, so that its events and its impulse are those of a whole tick. */
    void part(Contacts contacts, int contact) {
        if (hasPushed(contacts, contact)) {
            contacts.keepParted(contact, maxSeparation);
        } else {
            contacts.dropPoints(contact);
        }
    }
}
