package dev.firn.viewer.window;

import static org.lwjgl.glfw.GLFW.GLFW_ALPHA_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_MIDDLE;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetKey;
import static org.lwjgl.glfw.GLFW.glfwGetMouseButton;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowCloseCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;

import org.joml.Vector2d;
import org.joml.Vector2i;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A window whose OpenGL 3.3 core context is current. There is one at a time, on the main thread. */
public final class Window implements AutoCloseable {
    private final long handle;
    private final int[] x = new int[1];
    private final int[] y = new int[1];
    private final Vector2d pointer = new Vector2d();
    private String title = "";

    private Window(long handle) {
        this.handle = handle;
    }

    /** Opens a window that stays hidden until {@link #show}; its size is in points. */
    public static Window open(int width, int height) throws NoGraphicsException {
        try {
            return create(width, height);
        } catch (LinkageError e) {
            throw new NoGraphicsException(
                    "the window and OpenGL libraries could not be loaded (" + e.getMessage() + ")");
        }
    }

    private static Window create(int width, int height) throws NoGraphicsException {
        if (Platform.get() == Platform.LINUX
                && System.getenv("WAYLAND_DISPLAY") == null
                && System.getenv("XDG_RUNTIME_DIR") == null) {
            // Skip GLFW's attempt at Wayland, which would fail here and print an error.
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            throw new NoGraphicsException("there is no display");
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        long handle = glfwCreateWindow(width, height, "Firn", MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            glfwTerminate();
            throw new NoGraphicsException("this display has no OpenGL 3.3");
        }
        glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        return new Window(handle);
    }

    /** Makes it visible, and sends what the user does to {@code input} during each {@link #poll}. */
    public void show(Input input) {
        glfwSetKeyCallback(handle, (window, key, scancode, action, modifiers) -> {
            if (action != GLFW_RELEASE) {
                input.key(key, action == GLFW_REPEAT);
            } else {
                input.keyUp(key);
            }
        });
        glfwSetScrollCallback(handle, (window, sideways, notches) -> input.scroll(notches));
        glfwSetCursorPosCallback(handle, (window, toX, toY) -> movePointer(toX, toY, input));
        glfwSetMouseButtonCallback(handle, (window, button, action, modifiers) -> {
            findPointer(input);
            if (button == GLFW_MOUSE_BUTTON_LEFT) {
                input.click(action == GLFW_PRESS && (modifiers & GLFW_MOD_SHIFT) == 0);
            }
        });
        glfwSetWindowCloseCallback(handle, window -> {
            glfwSetWindowShouldClose(handle, false);
            input.close();
        });
        glfwSwapInterval(1);
        glfwShowWindow(handle);
    }

    /** Handles what has happened since the last call, first waiting up to this long if nothing has. */
    public void poll(double seconds) {
        if (seconds > 0) {
            glfwWaitEventsTimeout(seconds);
        } else {
            glfwPollEvents();
        }
    }

    /** Its size in pixels, which is zero while it is minimised. */
    public Vector2i pixels() {
        glfwGetFramebufferSize(handle, x, y);
        return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE ? new Vector2i() : new Vector2i(x[0], y[0]);
    }

    /** 1 on an ordinary screen, and more on a dense one. */
    public double pixelsPerPoint() {
        float[] scale = new float[1];
        glfwGetWindowContentScale(handle, scale, new float[1]);
        return scale[0] > 0 ? scale[0] : 1;
    }

    public void setTitle(String text) {
        if (!text.equals(title)) {
            title = text;
            glfwSetWindowTitle(handle, text);
        }
    }

    /** Shows the back buffer. */
    public void swap() {
        glfwSwapBuffers(handle);
    }

    public void requestClose() {
        glfwSetWindowShouldClose(handle, true);
    }

    public boolean closeRequested() {
        return glfwWindowShouldClose(handle);
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
        glfwTerminate();
    }

    /** A touch or a click that gives focus starts a drag with no motion before it. */
    private void findPointer(Input input) {
        double[] atX = new double[1];
        double[] atY = new double[1];
        glfwGetCursorPos(handle, atX, atY);
        pointer.set(atX[0], atY[0]);
        movePointer(atX[0], atY[0], input);
    }

    private void movePointer(double toX, double toY, Input input) {
        glfwGetWindowSize(handle, x, y);
        double height = Math.max(1, y[0]);
        double dx = (toX - pointer.x) / height;
        double dy = (toY - pointer.y) / height;
        pointer.set(toX, toY);
        input.point(toX / Math.max(1, x[0]), toY / height);
        boolean left = held(GLFW_MOUSE_BUTTON_LEFT);
        boolean shift = glfwGetKey(handle, GLFW_KEY_LEFT_SHIFT) == GLFW_PRESS
                || glfwGetKey(handle, GLFW_KEY_RIGHT_SHIFT) == GLFW_PRESS;
        if ((left && shift) || held(GLFW_MOUSE_BUTTON_RIGHT) || held(GLFW_MOUSE_BUTTON_MIDDLE)) {
            input.secondaryDrag(dx, dy);
        } else if (left) {
            input.drag(dx, dy);
        }
    }

    private boolean held(int button) {
        return glfwGetMouseButton(handle, button) == GLFW_PRESS;
    }
}
