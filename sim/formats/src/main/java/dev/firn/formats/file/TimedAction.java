package dev.firn.formats.file;

import dev.firn.scenes.Scene;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A scripted change.
 *
 * @param tick how many ticks have run when it first happens
 * @param every the ticks between repeats, or 0 if it happens once
 * @param subject the key that names its body or joint; null if it acts on the whole world
 * @param change gives the change for one scene
 */
record TimedAction(
        int tick, int every, @Nullable Value subject, Function<Scene, Runnable> change, boolean removes, Value source) {
    void addTo(Scene scene) {
        Runnable act = change.apply(scene);
        scene.addScript(now -> {
            if (now == tick || (every > 0 && now > tick && (now - tick) % every == 0)) {
                act.run();
            }
        });
    }
}
