package dev.firn.viewer;

import dev.firn.scenes.CameraHint;
import dev.firn.viewer.camera.OrbitCamera;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.gl.Renderer;
import dev.firn.viewer.show.Show;
import dev.firn.viewer.window.Input;
import dev.firn.viewer.window.Window;
import org.joml.Vector2i;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The window's loop: input, ticks, a frame. */
final class Viewer implements Input {
    private static final double IDLE_SECONDS = 0.05;
    private static final double TITLE_SECONDS = 0.1;
    private static final String KEYS = "Space pause   N step   R restart   F frame   Esc quit";

    private final Window window;
    private final Renderer renderer = new Renderer();
    private final Solids solids = new Solids();
    private final Playback playback;
    private final CameraHint home;
    private final OrbitCamera camera;
    private double titleAge = TITLE_SECONDS;

    Viewer(Window window, Playback playback, CameraHint home) {
        this.window = window;
        this.playback = playback;
        this.home = home;
        camera = new OrbitCamera(home);
        window.show(this);
    }

    /** Runs until the user closes the window, or it has drawn this many frames. */
    void run(long frames) {
        long last = System.nanoTime();
        for (long frame = 0; frame < frames && !window.closeRequested(); frame++) {
            long now = System.nanoTime();
            if (frame((now - last) / 1e9)) {
                window.swap();
            }
            last = now;
        }
    }

    /** One turn of the loop, this long after the last. Returns whether it drew into the back buffer. */
    boolean frame(double seconds) {
        window.poll(playback.paused() || view() == null ? IDLE_SECONDS : 0);
        playback.advance(seconds);
        retitle(seconds);
        View view = view();
        if (view != null) {
            Frame frame =
                    Frame.begin(view, window.pixelsPerPoint(), playback.show().lighting(), solids);
            playback.show().draw(frame, playback.blend());
            drawKeys(frame.display());
            renderer.draw(frame);
            renderer.present();
        }
        return view != null;
    }

    @Override
    public void key(int key, boolean repeated) {
        if (repeated && key != GLFW.GLFW_KEY_N) {
            return;
        }
        switch (key) {
            case GLFW.GLFW_KEY_SPACE -> playback.togglePause();
            case GLFW.GLFW_KEY_N -> playback.stepOnce();
            case GLFW.GLFW_KEY_R -> playback.restart();
            case GLFW.GLFW_KEY_F -> camera.moveTo(home);
            case GLFW.GLFW_KEY_ESCAPE, GLFW.GLFW_KEY_Q -> window.requestClose();
            default -> {}
        }
    }

    @Override
    public void drag(double dx, double dy) {
        camera.orbit(dx, dy);
    }

    @Override
    public void secondaryDrag(double dx, double dy) {
        View view = view();
        if (view != null) {
            camera.pan(dx, dy, view);
        }
    }

    @Override
    public void scroll(double notches) {
        camera.zoom(notches);
    }

    /** Null while the window has no pixels. */
    private @Nullable View view() {
        Vector2i size = window.pixels();
        return size.x > 0 && size.y > 0 ? camera.view(size.x, size.y) : null;
    }

    /** Not on every frame, which some window managers cannot keep up with. */
    private void retitle(double seconds) {
        titleAge += seconds;
        if (titleAge >= TITLE_SECONDS) {
            titleAge = 0;
            Show show = playback.show();
            window.setTitle(show.name() + ": " + show.status() + (playback.paused() ? " (paused)" : "") + " - Firn");
        }
    }

    private void drawKeys(Sketch display) {
        String text = playback.paused() ? KEYS.replace("pause", "play ") : KEYS;
        double size = 8;
        double x = display.width() / 2;
        double y = display.height() - 20;
        display.box(
                x,
                y,
                Sketch.textWidth(text, size) / 2 + 14,
                11,
                11,
                Colour.of(0x10151d).withAlpha(0.6));
        display.text(text, x, y, size, Colour.WHITE);
    }
}
