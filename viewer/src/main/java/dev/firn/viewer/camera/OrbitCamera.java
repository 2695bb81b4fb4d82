package dev.firn.viewer.camera;

import dev.firn.scenes.CameraHint;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A camera that circles a target, with Y up. Drags are measured in heights of the picture, x right and y down. */
public final class OrbitCamera {
    private static final double RADIANS_PER_HEIGHT = Math.PI;
    private static final double ZOOM_PER_NOTCH = 1.15;
    private static final double NEAREST = 1e-3;
    private static final double FURTHEST = 1e8;

    /** The pitch limit. At the pole, the up vector would be parallel to the view. */
    private static final double STEEPEST = Math.toRadians(89.5);

    private final Vector3d target = new Vector3d();
    private double yaw;
    private double pitch;
    private double distance;

    public OrbitCamera(CameraHint start) {
        moveTo(start);
    }

    /** Looks from the hint's eye at its target. */
    public void moveTo(CameraHint hint) {
        target.set(hint.targetX(), hint.targetY(), hint.targetZ());
        Vector3d back = new Vector3d(hint.eyeX(), hint.eyeY(), hint.eyeZ()).sub(target);
        yaw = Math.atan2(back.x, back.z);
        setPitch(Math.atan2(back.y, Math.hypot(back.x, back.z)));
        setDistance(back.length());
    }

    /** Moves its target a share of the way to a point, and keeps its angle and distance. */
    public void follow(Vector3dc point, double share) {
        target.lerp(point, share);
    }

    /** Turns round the target, so that the near side of the scene follows the drag. */
    public void orbit(double dx, double dy) {
        yaw -= dx * RADIANS_PER_HEIGHT;
        setPitch(pitch + dy * RADIANS_PER_HEIGHT);
    }

    /** Slides sideways, so that whatever is at the target's depth in {@code seen} stays under the pointer. */
    public void pan(double dx, double dy, View seen) {
        Vector3d right = new Vector3d(Math.cos(yaw), 0, -Math.sin(yaw));
        Vector3d up = back().cross(right);
        target.fma(-dx * seen.span(), right).fma(dy * seen.span(), up);
    }

    /** Moves toward the target by notches of the wheel, or away if they are negative. */
    public void zoom(double notches) {
        setDistance(distance * Math.pow(ZOOM_PER_NOTCH, -notches));
    }

    /** What it sees now, in a picture of this many pixels. */
    public View view(int width, int height) {
        return new View(back().mul(distance).add(target), new Vector3d(target), width, height);
    }

    private Vector3d back() {
        return new Vector3d(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
    }

    private void setPitch(double radians) {
        pitch = Math.max(-STEEPEST, Math.min(STEEPEST, radians));
    }

    private void setDistance(double metres) {
        distance = Math.max(NEAREST, Math.min(FURTHEST, metres));
    }
}
