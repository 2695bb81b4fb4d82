package dev.firn.character.ragdoll;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;

/**
 * The underside of a flat foot, in metres.
 *
 * @param depth how far it is below the ankle
 * @param middle how far its middle is in front of the ankle
 */
public record Sole(double depth, double middle, double halfWidth, double halfLength) {
    /** That of a humanoid's foot. */
    public static Sole of(Humanoid humanoid, HumanBone foot) {
        double height = humanoid.height();
        return new Sole(
                Math.max(0.02 * height, humanoid.joint(foot).y), 0.025 * height, 0.029 * height, 0.076 * height);
    }
}
