package dev.firn.viewer.input;

import dev.firn.physics.math.Scalars;
import dev.firn.viewer.camera.View;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.sdl.SDLGamepad;

/** One moment of a pad, or of the keys that stand in for one. Sticks run from −1 to 1, with up positive; triggers from 0 to 1. */
public record PadState(
        double leftX,
        double leftY,
        double rightX,
        double rightY,
        double leftTrigger,
        double rightTrigger,
        Set<Button> buttons) {
    public static final PadState IDLE = new PadState(0, 0, 0, 0, 0, 0, Set.of());

    private static final double DEAD_ZONE = 0.18;
    private static final double TRIGGER_DEAD_ZONE = 0.05;

    /** Each with the key that stands in for it, and its number in GLFW and in SDL. */
    public enum Button {
        A(GLFW.GLFW_KEY_J, GLFW.GLFW_GAMEPAD_BUTTON_A, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH),
        X(GLFW.GLFW_KEY_K, GLFW.GLFW_GAMEPAD_BUTTON_X, SDLGamepad.SDL_GAMEPAD_BUTTON_WEST),
        B(GLFW.GLFW_KEY_L, GLFW.GLFW_GAMEPAD_BUTTON_B, SDLGamepad.SDL_GAMEPAD_BUTTON_EAST),
        Y(GLFW.GLFW_KEY_Q, GLFW.GLFW_GAMEPAD_BUTTON_Y, SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH),
        RB(GLFW.GLFW_KEY_U, GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER),
        LB(GLFW.GLFW_KEY_I, GLFW.GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER),
        UP(GLFW.GLFW_KEY_E, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_UP, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP),
        DOWN(GLFW.GLFW_KEY_O, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_DOWN, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN),
        LEFT(GLFW.GLFW_KEY_UNKNOWN, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT),
        RIGHT(GLFW.GLFW_KEY_UNKNOWN, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT),
        BACK(GLFW.GLFW_KEY_UNKNOWN, GLFW.GLFW_GAMEPAD_BUTTON_BACK, SDLGamepad.SDL_GAMEPAD_BUTTON_BACK),
        START(GLFW.GLFW_KEY_UNKNOWN, GLFW.GLFW_GAMEPAD_BUTTON_START, SDLGamepad.SDL_GAMEPAD_BUTTON_START);

        final int key;
        final int inGlfw;
        final int inSdl;

        Button(int key, int inGlfw, int inSdl) {
            this.key = key;
            this.inGlfw = inGlfw;
            this.inSdl = inSdl;
        }

        static Set<Button> where(Predicate<Button> down) {
            return Stream.of(values()).filter(down).collect(Collectors.toUnmodifiableSet());
        }
    }

    public static PadState ofKeys(IntPredicate down) {
        return new PadState(
                axis(down, GLFW.GLFW_KEY_A, GLFW.GLFW_KEY_D),
                axis(down, GLFW.GLFW_KEY_S, GLFW.GLFW_KEY_W),
                axis(down, GLFW.GLFW_KEY_LEFT, GLFW.GLFW_KEY_RIGHT),
                axis(down, GLFW.GLFW_KEY_DOWN, GLFW.GLFW_KEY_UP),
                down.test(GLFW.GLFW_KEY_SPACE) ? 1 : 0,
                down.test(GLFW.GLFW_KEY_LEFT_SHIFT) || down.test(GLFW.GLFW_KEY_RIGHT_SHIFT) ? 1 : 0,
                Button.where(button -> button.key != GLFW.GLFW_KEY_UNKNOWN && down.test(button.key)));
    }

    public boolean holds(Button button) {
        return buttons.contains(button);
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
                buttons);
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
