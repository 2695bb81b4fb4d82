package dev.firn.viewer.input;

import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/** Pads through GLFW, which cannot rumble. */
final class GlfwPads implements Pads {
    private final GLFWGamepadState state = GLFWGamepadState.create();

    @Override
    public Map<Integer, PadState> poll() {
        Map<Integer, PadState> states = new TreeMap<>();
        for (int pad = GLFW.GLFW_JOYSTICK_1; pad <= GLFW.GLFW_JOYSTICK_LAST; pad++) {
            if (GLFW.glfwGetGamepadState(pad, state)) {
                states.put(
                        pad,
                        new PadState(
                                state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X),
                                -state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y),
                                state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X),
                                -state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y),
                                (state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER) + 1) / 2,
                                (state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER) + 1) / 2,
                                PadState.Button.where(button -> isDown(button.inGlfw))));
            }
        }
        return states;
    }

    private boolean isDown(int button) {
        return state.buttons(button) == GLFW.GLFW_PRESS;
    }
}
