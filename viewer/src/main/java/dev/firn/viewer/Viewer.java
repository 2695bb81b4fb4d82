package dev.firn.viewer;

import dev.firn.scenes.CameraHint;
import dev.firn.viewer.camera.OrbitCamera;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.gl.Renderer;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.show.Show;
import dev.firn.viewer.window.Input;
import dev.firn.viewer.window.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The window's loop: input, ticks, a frame. */
final class Viewer implements Input {
    private static final double IDLE_SECONDS = 0.05;
    private static final double CHORE_SECONDS = 0.1;

    /** The rate at which the camera catches up with what it follows, per second. */
    private static final double FOLLOW_RATE = 5;

    private static final Set<Integer> REPEATING = Set.of(
            GLFW.GLFW_KEY_N,
            GLFW.GLFW_KEY_COMMA,
            GLFW.GLFW_KEY_PERIOD,
            GLFW.GLFW_KEY_UP,
            GLFW.GLFW_KEY_DOWN,
            GLFW.GLFW_KEY_LEFT_BRACKET,
            GLFW.GLFW_KEY_RIGHT_BRACKET);

    private final Window window;
    private final ShowClock clock;
    private final Seats seats;
    private final @Nullable SceneBrowser browser;
    private final Renderer renderer = new Renderer();
    private final Solids solids = new Solids();
    private final MouseTool mouse = new MouseTool();
    private final Inspector inspector = new Inspector();
    private final OrbitCamera camera;
    private final Vector2d pointer = new Vector2d(0.5, 0.5);
    private CameraHint home;
    private Show show;
    private boolean playable;
    private boolean helping;
    private double choreAge = CHORE_SECONDS;

    Viewer(Window window, ShowClock clock, CameraHint home, Seats seats, @Nullable SceneBrowser browser) {
        this.window = window;
        this.clock = clock;
        this.home = home;
        this.seats = seats;
        this.browser = browser;
        camera = new OrbitCamera(home);
        show = clock.show();
        playable = show.attach(seats, this::view);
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

    /** One iteration of the loop, this many seconds after the last. Returns whether it drew into the back buffer. */
    boolean frame(double seconds) {
        boolean visible = window.pixels().x > 0 && window.pixels().y > 0;
        window.poll(clock.pace().equals("paused") ? IDLE_SECONDS : visible ? 0 : IDLE_SECONDS / 10);
        seats.poll();
        doChores(seconds);
        meetShow();
        mouse.moveTo(view().eye(), ray());
        clock.advance(seconds);
        Vector3dc focus = show.focus(clock.blend());
        if (focus != null) {
            camera.follow(focus, 1 - Math.exp(-FOLLOW_RATE * seconds));
        }
        if (visible) {
            Frame frame = Frame.begin(view(), window.pixelsPerPoint(), show.lighting(), solids);
            show.draw(frame, clock.blend());
            inspector.draw(show, frame);
            drawPanels(frame.display());
            renderer.draw(frame);
            renderer.present();
        }
        return visible;
    }

    View view() {
        Vector2i size = window.pixels();
        return camera.view(Math.max(1, size.x), Math.max(1, size.y));
    }

    @Override
    public void key(int key, boolean repeated) {
        if ((repeated && !REPEATING.contains(key)) || (browser != null && browser.key(key))) {
            return;
        }
        seats.key(key, true);
        boolean stopping = key == GLFW.GLFW_KEY_SPACE && playable && seats.isPlaying(0);
        if (stopping || clock.key(key) || inspector.key(key)) {
            return;
        }
        switch (key) {
            case GLFW.GLFW_KEY_P, GLFW.GLFW_KEY_TAB -> seats.setPlaying(0, playable && !seats.isPlaying(0));
            case GLFW.GLFW_KEY_C -> {
                home = show.nextCamera() ? show.camera() : home;
                camera.moveTo(home);
            }
            case GLFW.GLFW_KEY_F -> camera.moveTo(home);
            case GLFW.GLFW_KEY_T -> {
                if (show.isTestbed()) {
                    MouseTool.throwBall(show.world(), view().eye(), ray());
                }
            }
            case GLFW.GLFW_KEY_H, GLFW.GLFW_KEY_F1 -> helping = !helping;
            case GLFW.GLFW_KEY_ESCAPE -> window.requestClose();
            default -> show.key(key);
        }
    }

    @Override
    public void keyUp(int key) {
        seats.key(key, false);
    }

    @Override
    public void point(double across, double down) {
        pointer.set(across, down);
    }

    @Override
    public void click(boolean pressed) {
        mouse.letGo();
        if (pressed && show.isTestbed()) {
            mouse.grab(show.world(), view().eye(), ray());
        }
    }

    @Override
    public void drag(double dx, double dy) {
        if (!mouse.isHolding()) {
            camera.orbit(dx, dy);
        }
    }

    @Override
    public void secondaryDrag(double dx, double dy) {
        if (playable && seats.isPlaying(0)) {
            // While someone plays, Shift means hustle and the camera follows, so Shift does not pan.
            camera.orbit(dx, dy);
        } else {
            camera.pan(dx, dy, view());
        }
    }

    @Override
    public void scroll(double notches) {
        camera.zoom(notches);
    }

    private Vector3d ray() {
        return view().ray(pointer.x, pointer.y);
    }

    /** A restart or a reload leaves the camera where it is. */
    private void meetShow() {
        Show next = clock.show();
        if (!next.equals(show)) {
            mouse.letGo();
            if (!next.name().equals(show.name()) || next.focus(1) != null) {
                home = next.camera();
                camera.moveTo(home);
            }
            show = next;
            playable = show.attach(seats, this::view);
        }
    }

    /** Throttled, because some window managers and disks cannot keep up with the frame rate. */
    private void doChores(double seconds) {
        choreAge += seconds;
        if (choreAge >= CHORE_SECONDS) {
            choreAge = 0;
            window.setTitle(show.name() + ": " + show.status()
                    + (clock.pace().isEmpty() ? "" : " (" + clock.pace() + ")") + " - Firn");
            if (browser != null) {
                browser.check();
            }
        }
    }

    private void drawPanels(Sketch display) {
        String hint = (clock.pace().isEmpty() ? "" : clock.pace() + "   ")
                + (playable && !seats.isPlaying(0) ? "P play   " : "") + "H help";
        display.panel(List.of(hint), 12, display.height() - 38, Colour.WHITE);
        if (helping) {
            List<String> lines =
                    new ArrayList<>(playable ? List.of("P, Tab, Start\ttake or hand back control") : List.of());
            lines.addAll(show.help());
            lines.addAll(
                    List.of("Drag, wheel\torbit, zoom; right-drag pans", "C, F\tnext camera, and back to its start"));
            lines.addAll(
                    show.isTestbed()
                            ? List.of("Drag a body\tpull it about", "T\tthrow a ball at the pointer")
                            : List.of());
            lines.addAll(clock.help());
            lines.addAll(Inspector.help());
            lines.addAll(browser == null ? List.of("Esc\tleave") : List.of("G\tthe list of scenes", "Esc\tquit"));
            display.panel(lines, 12, 100, Colour.WHITE);
        }
        if (browser != null) {
            browser.draw(display);
        }
    }
}
