package dev.firn.hockey.control;

import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What to show a person of their own play. Skaters are given by index, or −1.
 *
 * @param receiver who would get a pass
 * @param charge of the shot or pass that they are holding, from 0 to 1; −1 if there is none
 * @param target the point of the net that the shot is for
 */
public record Cursor(
        int skater, int receiver, double charge, @Nullable Vec3 target) {
    public static final Cursor NONE = of(-1);

    public static Cursor of(int skater) {
        return new Cursor(skater, -1, -1, null);
    }
}
