package dev.firn.hockey.control;

import dev.firn.physics.math.Vec3;
import java.util.Set;

/**
 * What a person is doing in one frame, on any device.
 *
 * @param moveX with {@code moveZ}, where they steer and aim, in world axes
 * @param handle the stick to the skater's right, from −1 to 1
 * @param push the stick forward, likewise
 */
public record Handset(double moveX, double moveZ, double hustle, double handle, double push, Set<Button> held) {
    public static final Handset IDLE = new Handset(0, 0, 0, 0, 0, Set.of());

    public enum Button {
        PASS,
        SHOOT,
        POKE,
        /** Makes a shot high, a pass a saucer, and a poke a stick check. */
        RAISE,
        STOP,
        BACKWARD,
        BLOCK,
        CHANGE,
        SWITCH
    }

    boolean holds(Button button) {
        return held.contains(button);
    }

    Vec3 move() {
        return new Vec3(moveX, 0, moveZ);
    }
}
