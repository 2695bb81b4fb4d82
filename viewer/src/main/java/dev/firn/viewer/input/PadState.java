package dev.firn.viewer.input;

import dev.firn.physics.math.Scalars;
import dev.firn.viewer.camera.View;
import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.lwjgl.glfw.GLFW;

/** One moment of a pad, or of the keys that stand in for one. Sticks run from −1 to 1, with up positive; triggers from 0 to 1. */
public record PadState(
        double leftX,
        double leftY,
        double rightX,
        double rightY,
        double leftTrigger,
        double rightTrigger,
        boolean a,
        boolean x,
        boolean b,
        boolean start) {
    public static final PadState IDLE = new PadState(0, 0, 0, 0, 0, 0, false, false, false, false);

    private static final double DEAD_ZONE = 0.18;
    private static final double TRIGGER_DEAD_ZONE = 0.05;

    public static PadState ofKeys(IntPredicate down) {
        return new PadState(
                axis(down, GLFW.GLFW_KEY_A, GLFW.GLFW_KEY_D),
                axis(down, GLFW.GLFW_KEY_S, GLFW.GLFW_KEY_W),
                axis(down, GLFW.GLFW_KEY_LEFT, GLFW.GLFW_KEY_RIGHT),
                axis(down, GLFW.GLFW_KEY_DOWN, GLFW.GLFW_KEY_UP),
                down.test(GLFW.GLFW_KEY_SPACE) ? 1 : 0,
                down.test(GLFW.GLFW_KEY_LEFT_SHIFT) || down.test(GLFW.GLFW_KEY_RIGHT_SHIFT) ? 1 : 0,
                down.test(GLFW.GLFW_KEY_J),
                down.test(GLFW.GLFW_KEY_K),
                down.test(GLFW.GLFW_KEY_L),
                false);
    }

    /** Applies a dead zone to the sticks and triggers, and rescales the rest of their range. */
    public PadState withoutDeadZones() {
        double left = liveShare(Math.hypot(leftX, leftY));
        double right = liveShare(Math.hypot(rightX, rightY));
        return new PadState(
                leftX * left + 0.0,
                leftY * left + 0.0,
                rightX * right + 0.0,
                rightY * right + 0.0,
                Scalars.ramp(leftTrigger, TRIGGER_DEAD_ZONE, 1),
                Scalars.ramp(rightTrigger, TRIGGER_DEAD_ZONE, 1),
                a,
                x,
                b,
                start);
    }

    /** The left stick in the world, where up is away from the camera. */
    public Vector3d move(View view) {
        Vector3d forward =
                view.target().sub(view.eye(), new Vector3d()).setComponent(1, 0).normalize();
        return new Vector3d(-forward.z, 0, forward.x).mul(leftX).fma(leftY, forward);
    }

    private static double liveShare(double length) {
        return length <= DEAD_ZONE ? 0 : Scalars.ramp(length, DEAD_ZONE, 1) / length;
    }

    private static double axis(IntPredicate down, int negative, int positive) {
        return (down.test(positive) ? 1 : 0) - (down.test(negative) ? 1 : 0);
    }
}
