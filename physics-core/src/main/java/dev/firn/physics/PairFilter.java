package dev.firn.physics;

/**
 * Your own rule for which parts may meet, asked after layers, masks and ignored pairs have let a pair through.
 *
 * <p>It runs inside a tick, and any thread may call it. It must be pure: the same answer
 * for the same two parts in either order, from things that do not change, such as user objects. If its answer for a body does change, call {@link Body#refilter}.
 */
@FunctionalInterface
public interface PairFilter {
    /** Whether these parts of these bodies may collide, or be sensed. */
    boolean allows(Body bodyA, Part partA, Body bodyB, Part partB);
}
