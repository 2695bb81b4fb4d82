package dev.firn.scenes.play;

import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.function.Supplier;

/** Lines that a viewer writes over a fixed point of a scene. They may change as it runs. */
public record Placard(Vec3 place, Supplier<List<String>> lines) {}
