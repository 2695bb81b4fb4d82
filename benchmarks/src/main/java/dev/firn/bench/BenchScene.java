package dev.firn.bench;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One of the benchmark scenes, and how each peer runs it.
 *
 * @param runs timed runs in each turn, for every engine alike: a long scene averages out noise by itself
 * @param box3d its name in Box3D's program, if that has it
 * @param jolt how Jolt's program runs it, if that has it
 * @param bullet null if it cannot be copied into Bullet, because it adds bodies as it runs, or has materials that the API does not give back
 * @param restHeight where its body named {@code top} would rest if contacts were rigid, in metres
 */
record BenchScene(
        String scene,
        int runs,
        @Nullable String box3d,
        @Nullable JoltScene jolt,
        @Nullable Surfaces bullet,
        @Nullable Double restHeight) {

    /** Its name and its motion quality there. */
    record JoltScene(String name, String quality) {}

    /** The friction of a scene's dynamic bodies and whether they collide, which the API does not give back. */
    record Surfaces(double friction, boolean collide) {
        static final Surfaces USUAL = new Surfaces(0.6, true);
    }

    static final List<BenchScene> ALL = List.of(
            new BenchScene("large-pyramid", 2, "large_pyramid", null, Surfaces.USUAL, 99.5),
            new BenchScene("many-pyramids", 2, "many_pyramids", null, Surfaces.USUAL, 9.5),
            new BenchScene("box-pyramid", 2, null, new JoltScene("Pyramid", "Discrete"), Surfaces.USUAL, 29.0),
            new BenchScene("convex-pile", 1, "convex_pile", null, Surfaces.USUAL, null),
            new BenchScene("joint-grid", 2, "joint_grid", null, new Surfaces(0.6, false), null),
            new BenchScene("washer", 1, "washer", null, Surfaces.USUAL, null),
            new BenchScene("junkyard", 1, "junkyard", null, Surfaces.USUAL, null),
            new BenchScene("rain", 2, "rain", null, null, null),
            new BenchScene("trees", 4, "trees100", null, new Surfaces(0.9, true), null),
            new BenchScene("large-world", 4, "large_world", null, null, null),
            new BenchScene("convex-vs-mesh", 2, null, new JoltScene("ConvexVsMesh", "Discrete"), null, null),
            new BenchScene("high-speed", 1, null, new JoltScene("HighSpeed", "LinearCast"), null, null));

    /** The benchmark scene of that name, or else a scene that only Firn runs. */
    static BenchScene of(String scene) {
        return find(scene).orElse(new BenchScene(scene, 2, null, null, null, null));
    }

    static Optional<BenchScene> find(String scene) {
        return ALL.stream()
                .filter(benchScene -> benchScene.scene.equalsIgnoreCase(scene))
                .findFirst();
    }
}
