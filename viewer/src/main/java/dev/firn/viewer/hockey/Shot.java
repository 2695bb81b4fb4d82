package dev.firn.viewer.hockey;

import dev.firn.scenes.CameraHint;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The cameras of a match. Each looks from an offset, with x toward the net that its subject attacks if it follows one. */
public enum Shot {
    BROADCAST(0, 12, 19),
    FOLLOW(-6.5, 3.4, 0),
    CLOSE_UP(2.3, 0.9, -3.7),
    SIDE(0, 1.3, 8.5);

    private final Vector3dc offset;

    Shot(double x, double y, double z) {
        offset = new Vector3d(x, y, z);
    }

    boolean followsSkater() {
        return this == FOLLOW || this == CLOSE_UP;
    }

    CameraHint hint(Vector3dc focus, int direction) {
        int turn = followsSkater() ? direction : 1;
        return new CameraHint(
                focus.x() + turn * offset.x(),
                focus.y() + offset.y(),
                focus.z() + turn * offset.z(),
                focus.x(),
                focus.y(),
                focus.z());
    }
}
