package dev.firn.viewer;

import dev.firn.scenes.CameraHint;
import dev.firn.viewer.camera.OrbitCamera;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.gl.Renderer;
import dev.firn.viewer.hockey.RinkShow;
import dev.firn.viewer.input.KeyNames;
import dev.firn.viewer.input.PadState;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.show.Show;
import dev.firn.viewer.sound.Speaker;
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

    private static final Set<Integer> SKIPPING = Set.of(GLFW.GLFW_KEY_SPACE, GLFW.GLFW_KEY_ENTER, GLFW.GLFW_KEY_J);

    private final Window window;
    private final ShowClock clock;
    private final Seats seats;
    private final Speaker speaker;
    final MatchMenus menus;
    private final @Nullable SceneBrowser browser;
    private final Renderer renderer = new Renderer();
    private final Solids solids = new Solids();
    private final MouseTool mouse = new MouseTool();
    private final Inspector inspector = new Inspector();
    private final OrbitCamera camera;
    private final Vector2d pointer = new Vector2d(0.5, 0.5);
    private CameraHint home;
    private boolean homeIsTheShows;
    private Show show;

    /** The user's view in the last frame, which their sticks are relative to. A session's thread reads it. */
    private volatile View steered;

    private int cuts;

    /** How far back the eye may be. It closes in at once, and eases out. */
    private double room = Double.POSITIVE_INFINITY;

    /** False once the user has chosen a target, by an option or a pan. */
    private boolean following;

    private boolean playable;
    private boolean helping;
    private double choreAge = CHORE_SECONDS;

    Viewer(
            Window window,
            ShowClock clock,
            CameraHint home,
            Seats seats,
            Speaker speaker,
            @Nullable SceneBrowser browser) {
        this.window = window;
        this.clock = clock;
        this.home = home;
        this.seats = seats;
        this.browser = browser;
        camera = new OrbitCamera(home);
        this.speaker = speaker;
        menus = new MatchMenus(clock, seats, speaker, window::requestClose);
        show = clock.show();
        homeIsTheShows = home.equals(show.camera());
        following = homeIsTheShows;
        steered = view();
        connect();
        window.show(this);
    }

    static Viewer atFirstMenu(Window window, Playback playback, Seats seats, Speaker speaker) {
        Viewer viewer = new Viewer(window, playback, playback.show().camera(), seats, speaker, null);
        viewer.menus.openNewGame(playback);
        return viewer;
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
        seats.poll().forEach(this::press);
        doChores(seconds);
        meetShow();
        mouse.moveTo(view().eye(), ray());
        if (show.isTestbed() && (mouse.isHolding() || isPlayed())) {
            clock.touch();
        }
        clock.advance(menus.isOpen() ? 0 : seconds);
        Vector3dc focus = show.focus(clock.blend());
        if (focus != null && (following || isPlayed())) {
            camera.follow(focus, 1 - Math.exp(-FOLLOW_RATE * seconds));
        }
        double clear = show.roomFor(unhindered());
        room = Math.min(clear, Math.min(room, unhindered().distance()) * Math.exp(FOLLOW_RATE * seconds));
        room = Double.isInfinite(clear) && room >= unhindered().distance() ? clear : room;
        steered = view();
        CameraHint cutaway = show.cutaway(clock.blend());
        View view = cutaway == null ? steered : new OrbitCamera(cutaway).view(steered.width(), steered.height());
        speaker.listenFrom(view);
        if (visible) {
            Frame frame = Frame.begin(view, window.pixelsPerPoint(), show.lighting(), solids);
            show.draw(frame, clock.blend());
            inspector.draw(show, frame);
            drawPanels(frame.display());
            renderer.draw(frame);
            renderer.present();
        }
        return visible;
    }

    View view() {
        return unhindered().within(room);
    }

    private View unhindered() {
        Vector2i size = window.pixels();
        return camera.view(Math.max(1, size.x), Math.max(1, size.y));
    }

    @Override
    public void key(int key, boolean repeated) {
        if ((repeated && !REPEATING.contains(key))
                || (!menus.isOpen()
                        && browser != null
                        && browser.key(key, open -> menus.ask("Leave this game?", "Leave", open)))
                || menus.key(key)) {
            return;
        }
        seats.key(key, true);
        boolean stopping = key == GLFW.GLFW_KEY_SPACE && isPlayed();
        if ((SKIPPING.contains(key) && show.skip()) || stopping) {
            return;
        }
        if (show.key(key)) {
            if (show.isTestbed()) {
                clock.touch();
            }
            return;
        }
        if (clock.key(key) || inspector.key(key)) {
            return;
        }
        switch (key) {
            case GLFW.GLFW_KEY_P, GLFW.GLFW_KEY_TAB -> seats.setPlaying(0, playable && !seats.isPlaying(0));
            case GLFW.GLFW_KEY_C, GLFW.GLFW_KEY_F -> goHome();
            case GLFW.GLFW_KEY_T -> {
                if (show.isTestbed()) {
                    MouseTool.throwBall(show.world(), view().eye(), ray());
                    clock.touch();
                }
            }
            case GLFW.GLFW_KEY_H, GLFW.GLFW_KEY_F1 -> helping = !helping;
            case GLFW.GLFW_KEY_ESCAPE -> window.requestClose();
            default -> {}
        }
    }

    /** A pad works the menus as the keys do. */
    private void press(PadState.Button button) {
        int key = switch (button) {
            case UP -> GLFW.GLFW_KEY_UP;
            case DOWN -> GLFW.GLFW_KEY_DOWN;
            case LEFT -> GLFW.GLFW_KEY_LEFT;
            case RIGHT -> GLFW.GLFW_KEY_RIGHT;
            case A -> GLFW.GLFW_KEY_ENTER;
            case B, BACK -> GLFW.GLFW_KEY_ESCAPE;
            default -> GLFW.GLFW_KEY_UNKNOWN;
        };
        if (menus.isOpen() || button == PadState.Button.BACK) {
            menus.key(key);
        } else if (button == PadState.Button.A) {
            show.skip();
        }
    }

    @Override
    public void close() {
        menus.askToQuit();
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
        if (isPlayed()) {
            // While someone plays, Shift means hustle and the camera follows, so Shift does not pan.
            camera.orbit(dx, dy);
        } else {
            camera.pan(dx, dy, view());
            following = false;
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
            boolean elsewhere = !next.name().equals(show.name()) || next.focus(1) != null;
            homeIsTheShows |= elsewhere;
            home = homeIsTheShows ? next.camera() : home;
            show = next;
            if (elsewhere) {
                goHome();
            }
            connect();
        }
        if (cuts != show.cuts()) {
            cuts = show.cuts();
            home = show.camera();
            homeIsTheShows = true;
            goHome();
        }
    }

    private boolean isPlayed() {
        return playable && seats.isPlaying(0);
    }

    private void goHome() {
        camera.moveTo(home);
        following = homeIsTheShows;
    }

    private void connect() {
        cuts = show.cuts();
        playable = show.attach(seats, () -> steered);
        if (show.sendSoundsTo(speaker::play)) {
            speaker.open();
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
                + (playable && !seats.isPlaying(0) ? "{P} play   " : "")
                + (show instanceof RinkShow ? "Esc menu   " : "") + "{H} help";
        display.panel(List.of(KeyNames.localise(hint)), 12, display.height() - 38, Colour.WHITE);
        if (helping) {
            display.panel(help().stream().map(KeyNames::localise).toList(), 12, 100, Colour.WHITE);
        }
        if (browser != null) {
            browser.draw(display);
        }
        menus.draw(display);
    }

    private List<String> help() {
        List<String> lines =
                new ArrayList<>(playable ? List.of("{P}, Tab, Start\ttake or hand back control") : List.of());
        lines.addAll(show.help());
        lines.addAll(List.of("Drag, wheel\torbit, zoom; right-drag pans", "{F}\tput the camera back"));
        if (show.isTestbed()) {
            lines.addAll(List.of("Drag a body\tpull it about", "{T}\tthrow a ball at the pointer", "{R}\trestart"));
        }
        lines.addAll(clock.help());
        lines.addAll(Inspector.help());
        lines.addAll(browser == null ? List.of() : List.of("{G}\tthe list of scenes"));
        lines.add(show instanceof RinkShow ? "Esc, Back\tthe menu" : "Esc\tquit");
        return lines;
    }
}
