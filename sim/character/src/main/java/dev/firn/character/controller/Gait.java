package dev.firn.character.controller;

import dev.firn.character.check.Check;

/**
 * How a body gets about on foot. Speeds are in m/s, and accelerations in m/s².
 *
 * @param runSpeed at full effort
 * @param jumpSpeed upward at take-off; 0 for a body that cannot jump
 * @param airControl the share of the acceleration that it has in the air
 */
public record Gait(
        double runSpeed, double sprintSpeed, double acceleration, double jumpSpeed, double airControl, double gravity) {
    /** A person in a game, who falls faster than a real one because that feels right. */
    public static final Gait HUMAN = new Gait(4, 7, 30, 6.5, 0.25, 20);

    public Gait {
        Check.positive("runSpeed", runSpeed);
        Check.within("sprintSpeed", sprintSpeed, runSpeed, 1000);
        Check.positive("acceleration", acceleration);
        Check.within("jumpSpeed", jumpSpeed, 0, 1000);
        Check.within("airControl", airControl, 0, 1);
        Check.within("gravity", gravity, 0, 1000);
    }
}
