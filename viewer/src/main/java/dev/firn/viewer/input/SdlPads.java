package dev.firn.viewer.input;

import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadAxis;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadButton;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepads;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_RumbleGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_SetGamepadEventsEnabled;
import static org.lwjgl.sdl.SDLGamepad.SDL_UpdateGamepads;

import java.nio.IntBuffer;
import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;

/** Pads through SDL. Only its gamepad subsystem is started. */
final class SdlPads implements Pads {
    private final Map<Integer, Long> handles = new TreeMap<>();

    SdlPads() {
        // The window is GLFW's, so to SDL this program is always in the background.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new IllegalStateException("SDL has no pads on this machine");
        }
        SDL_SetGamepadEventsEnabled(false);
    }

    @Override
    public Map<Integer, PadState> poll() {
        SDL_UpdateGamepads();
        Map<Integer, PadState> states = new TreeMap<>();
        IntBuffer ids = SDL_GetGamepads();
        for (int i = 0; ids != null && i < ids.limit(); i++) {
            long pad = handles.computeIfAbsent(ids.get(i), id -> SDL_OpenGamepad(id));
            if (pad != 0) {
                states.put(ids.get(i), read(pad));
            }
        }
        if (ids != null) {
            SDLStdinc.SDL_free(ids);
        }
        handles.forEach((id, pad) -> {
            if (pad != 0 && !states.containsKey(id)) {
                SDL_CloseGamepad(pad);
            }
        });
        handles.keySet().retainAll(states.keySet());
        return states;
    }

    @Override
    public void rumble(int pad, double strength, int milliseconds) {
        Long handle = handles.get(pad);
        if (handle != null) {
            SDL_RumbleGamepad(
                    handle, (short) (int) (0xffff * strength), (short) (int) (0x7fff * strength), milliseconds);
        }
    }

    @Override
    public void close() {
        SDLInit.SDL_Quit();
    }

    private static PadState read(long pad) {
        return new PadState(
                axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX),
                -axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY),
                axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX),
                -axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY),
                axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER),
                axis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER),
                PadState.Button.where(button -> SDL_GetGamepadButton(pad, button.inSdl)));
    }

    private static double axis(long pad, int axis) {
        return SDL_GetGamepadAxis(pad, axis) / 32_767.0;
    }
}
