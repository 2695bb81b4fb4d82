package dev.firn.hockey.model;

import dev.firn.character.rig.Humanoid;
import dev.firn.physics.Body;
import dev.firn.physics.math.Vec3;

/** A live view of a skater or goalie, and the user object of their body. Vectors are in world axes. */
public interface Player {
    /** Their team. */
    Side side();

    /** Their place among the match's skaters; −1 for a goalie. */
    int index();

    /** On their jersey. It changes with the lines, while the index stays. */
    int number();

    /** Whether they mind a net. */
    default boolean isGoalie() {
        return index() < 0;
    }

    /** How they are on the ice, if at all. */
    Footing footing();

    /** Writes where they are on the ice, and returns {@code out}. */
    Vec3 position(Vec3 out);

    /** Writes their velocity, and returns {@code out}. */
    Vec3 velocity(Vec3 out);

    /** Writes the unit vector that they face along, and returns {@code out}. */
    Vec3 heading(Vec3 out);

    /** Their size and skeleton. */
    Humanoid humanoid();

    /** The body that stands in for them: the capsule that other players meet. It is disabled while they are down or off. */
    Body body();

    /** Whether they play defence. */
    default boolean isDefender() {
        return false;
    }

    /** From 1, rested, to 0. Under 0.6 they skate more slowly. */
    default double energy() {
        return 1;
    }
}
