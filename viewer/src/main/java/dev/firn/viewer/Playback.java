package dev.firn.viewer;

import dev.firn.physics.FixedStep;
import dev.firn.viewer.show.Show;
import java.util.List;
import java.util.function.Supplier;
import org.lwjgl.glfw.GLFW;

/** Runs a show in real time, and pauses, slows, steps, scrubs and restarts it. */
final class Playback implements ShowClock {
    /** Caps the simulated time of a frame, so that a slow machine plays in slow motion and still takes input. */
    private static final double LONGEST_FRAME_SECONDS = 0.1;

    private static final double SLOW_MOTION = 0.2;
    private static final double SCRUB_SECONDS = 0.5;

    private Supplier<Show> source;
    private Show show;
    private History history;
    private FixedStep clock;
    private boolean paused;
    private boolean slow;
    private double blend = 1;

    Playback(Supplier<Show> source) {
        this.source = source;
        show = source.get();
        history = new History(show);
        clock = clockFor(show);
    }

    @Override
    public Show show() {
        return show;
    }

    @Override
    public double blend() {
        return blend;
    }

    @Override
    public void advance(double seconds) {
        if (paused) {
            return;
        }
        int due = clock.advance(slow ? SLOW_MOTION * seconds : seconds);
        for (int tick = 0; tick < due; tick++) {
            step();
        }
        // After a pause the blend is 1. Keep it until the next tick, or the picture would jump back.
        if (due > 0 || blend < 1) {
            blend = clock.blend();
        }
    }

    @Override
    public boolean key(int key) {
        switch (key) {
            case GLFW.GLFW_KEY_SPACE, GLFW.GLFW_KEY_ENTER -> togglePause();
            case GLFW.GLFW_KEY_N -> {
                hold();
                step();
            }
            case GLFW.GLFW_KEY_M -> slow = !slow;
            case GLFW.GLFW_KEY_COMMA -> scrub(-SCRUB_SECONDS);
            case GLFW.GLFW_KEY_PERIOD -> scrub(SCRUB_SECONDS);
            case GLFW.GLFW_KEY_R -> restart();
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void touch() {
        history.touch();
    }

    @Override
    public List<String> help() {
        return List.of(
                "Enter\tpause; so does Space when not playing",
                "{N}, {M}\tone tick; slow motion",
                "{,} {.}\tscrub back and forward");
    }

    @Override
    public String pace() {
        return paused ? "paused" : slow ? "slow motion" : "";
    }

    void restart() {
        open(source);
    }

    void resume() {
        paused = false;
    }

    void togglePause() {
        paused = !paused;
        blend = 1;
    }

    /** Starts a show at tick 0, and keeps the pause. If building the show throws, the old one goes on. */
    void open(Supplier<Show> next) {
        show = next.get();
        source = next;
        history = new History(show);
        clock = clockFor(show);
        blend = 1;
    }

    private void scrub(double seconds) {
        hold();
        history.seek(show.world().tick()
                + Math.round(seconds * show.world().settings().tickRate()));
    }

    private void hold() {
        paused = true;
        blend = 1;
    }

    private void step() {
        show.step();
        history.note();
    }

    private static FixedStep clockFor(Show show) {
        double tickRate = show.world().settings().tickRate();
        return new FixedStep(tickRate, (int) Math.ceil(tickRate * LONGEST_FRAME_SECONDS));
    }
}
