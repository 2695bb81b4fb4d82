package dev.firn.viewer.hockey;

import dev.firn.scenes.CameraHint;
import org.joml.Vector3dc;

/** The cameras of a match, each an offset from its target. For one that follows a skater, +x is toward the net under attack. */
public enum Shot {
    BROADCAST(0, 12, 19),
    FOLLOW(-6.5, 3.4, 0),
    CLOSE_UP(2.3, 0.9, -3.7),
    SIDE(0, 1.3, 8.5);

    private final double x;
    private final double y;
    private final double z;

    Shot(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    boolean followsSkater() {
        return this == FOLLOW || this == CLOSE_UP;
    }

    CameraHint hint(Vector3dc focus, int direction) {
        int turn = followsSkater() ? direction : 1;
        return new CameraHint(
                focus.x() + turn * x, focus.y() + y, focus.z() + turn * z, focus.x(), focus.y(), focus.z());
    }
}
