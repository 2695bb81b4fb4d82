package dev.firn.viewer;

import dev.firn.physics.FixedStep;
import dev.firn.viewer.show.Show;
import java.util.function.Supplier;

/** Runs a show in real time, and pauses, steps and restarts it. */
final class Playback {
    /** A machine too slow for a show plays it in slow motion, and still answers the mouse. */
    private static final double LONGEST_FRAME_SECONDS = 0.1;

    private final Supplier<Show> source;
    private Show show;
    private FixedStep clock;
    private boolean paused;
    private double blend = 1;

    Playback(Supplier<Show> source) {
        this.source = source;
        show = source.get();
        clock = clockFor(show);
    }

    Show show() {
        return show;
    }

    boolean paused() {
        return paused;
    }

    /** How far through the last tick to draw. */
    double blend() {
        return blend;
    }

    /** Runs the ticks that fall due in this much real time. */
    void advance(double seconds) {
        if (paused) {
            return;
        }
        int due = clock.advance(seconds);
        for (int tick = 0; tick < due; tick++) {
            show.step();
        }
        // A tick that was shown whole, in a pause, is not gone back into.
        if (due > 0 || blend < 1) {
            blend = clock.blend();
        }
    }

    void togglePause() {
        paused = !paused;
        blend = 1;
    }

    /** Pauses, and runs one tick. */
    void stepOnce() {
        paused = true;
        blend = 1;
        show.step();
    }

    /** Goes back to tick 0, staying paused if it was. */
    void restart() {
        show = source.get();
        clock = clockFor(show);
        blend = 1;
    }

    private static FixedStep clockFor(Show show) {
        double tickRate = show.world().settings().tickRate();
        return new FixedStep(tickRate, (int) Math.ceil(tickRate * LONGEST_FRAME_SECONDS));
    }
}
