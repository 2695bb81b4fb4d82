package dev.firn.viewer;

import dev.firn.physics.DebugDraw;
import dev.firn.physics.Fingerprints;
import dev.firn.physics.TickStage;
import dev.firn.physics.World;
import dev.firn.viewer.draw.Captions;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.figure.Motion;
import dev.firn.viewer.show.Show;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The overlays of the engine's debug drawing, and the panel of its figures. */
final class Inspector {
    private static final List<DebugDraw.Overlay> OVERLAYS = List.of(DebugDraw.Overlay.values());
    private static final int MOST_LINES = 100_000;
    private static final double SMOOTHING = 0.1;

    private final Set<DebugDraw.Overlay> shown = EnumSet.noneOf(DebugDraw.Overlay.class);
    private final Map<TickStage, Double> milliseconds = new EnumMap<>(TickStage.class);
    private boolean figures;
    private @Nullable World timed;

    static List<String> help() {
        return List.of(
                "{1} to {6}\t" + OVERLAYS.stream().map(Captions::of).collect(Collectors.joining(", ")),
                "{I}\tfingerprint and stage timings");
    }

    /** Returns whether the key was one of its own. */
    boolean key(int key) {
        int number = key - GLFW.GLFW_KEY_1;
        if (number >= 0 && number < OVERLAYS.size() && !shown.remove(OVERLAYS.get(number))) {
            shown.add(OVERLAYS.get(number));
        }
        figures ^= key == GLFW.GLFW_KEY_I;
        return key == GLFW.GLFW_KEY_I || (number >= 0 && number < OVERLAYS.size());
    }

    void draw(Show show, Frame frame) {
        time(figures ? show.world() : null);
        Matrix4f toClip = frame.view().toClip();
        Sketch display = frame.display();
        double scale = display.width() / frame.view().width();
        for (DebugDraw.Overlay overlay : shown) {
            show.world().debugDraw(overlay, (from, to, rgb) -> {
                Vector2f start = frame.view().endOf(Motion.joml(from), Motion.joml(to), toClip);
                Vector2f end = frame.view().endOf(Motion.joml(to), Motion.joml(from), toClip);
                if (start != null && end != null && display.figures().count() < MOST_LINES) {
                    display.line(scale * start.x, scale * start.y, scale * end.x, scale * end.y, 1.3, Colour.of(rgb));
                }
            });
        }
        if (figures) {
            display.panel(figures(show), display.width() - 300, 70, Colour.WHITE);
        }
    }

    /** Only on a change, since setting a world's clock clears its timings. */
    private void time(@Nullable World world) {
        if (timed != null && !timed.equals(world)) {
            timed.setProfileClock(null);
        }
        if (world != null && !world.equals(timed)) {
            world.setProfileClock(System::nanoTime);
        }
        timed = world;
    }

    private List<String> figures(Show show) {
        World world = show.world();
        List<String> lines = new ArrayList<>(List.of(
                "tick\t" + world.tick(),
                "fingerprint\t" + Fingerprints.text(show.simulation().fingerprint()),
                "awake\t" + world.awakeCount() + " of " + world.bodyCount(),
                "contacts\t" + world.contactCount()));
        for (TickStage stage : TickStage.values()) {
            double smoothed = milliseconds.merge(
                    stage, world.stageNanos(stage) / 1e6, (old, fresh) -> old + SMOOTHING * (fresh - old));
            lines.add(String.format(Locale.ROOT, "%s\t%.3f ms", Captions.of(stage), smoothed));
        }
        return lines;
    }
}
