package dev.firn.scenes.file;

import dev.firn.physics.Body;
import dev.firn.scenes.Scene;
import java.util.function.Consumer;

/**
 * A scripted change to a named body.
 *
 * @param tick how many ticks have run when it first happens
 * @param every the ticks between repeats, or 0 if it happens once
 */
record Action(int tick, int every, String body, Consumer<Body> change, boolean removes, Value source) {
    void addTo(Scene scene) {
        Body target = scene.body(body);
        scene.addScript(now -> {
            // A repeating action ends with its body.
            if (isDue(now) && target.isValid()) {
                change.accept(target);
                if (removes) {
                    scene.world().remove(target);
                }
            }
        });
    }

    private boolean isDue(long now) {
        return now == tick || (every > 0 && now > tick && (now - tick) % every == 0);
    }
}
