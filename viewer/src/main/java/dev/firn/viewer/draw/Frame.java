package dev.firn.viewer.draw;

import dev.firn.viewer.camera.View;
import org.joml.Vector2f;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * All that one picture shows.
 *
 * @param display the HUD, in points: a point is one pixel on an ordinary screen
 */
public record Frame(View view, Lighting lighting, Solids solids, Sketch display) {
    /** An empty frame, which takes over {@code solids}. */
    public static Frame begin(View view, double pixelsPerPoint, Lighting lighting, Solids solids) {
        solids.begin(view.eye());
        return new Frame(
                view, lighting, solids, new Sketch(view.width() / pixelsPerPoint, view.height() / pixelsPerPoint));
    }

    /** Where a point of the world is on the display; null if it is behind the camera. */
    public @Nullable Vector2f onDisplay(Vector3dc point) {
        Vector2f pixel = view.pixelOf(point);
        return pixel == null ? null : pixel.mul((float) (display.width() / view.width()));
    }
}
