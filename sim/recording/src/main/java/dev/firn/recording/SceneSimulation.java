package dev.firn.recording;

import dev.firn.net.Simulation;
import dev.firn.scenes.Scene;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A scene as a {@link Simulation}. It takes no inputs, reports no events, and has any number of slots. */
public class SceneSimulation implements Simulation<Void> {
    private final Scene scene;
    private final Map<Integer, Runnable> slots = new TreeMap<>();

    public SceneSimulation(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void step(long[] inputs, Consumer<Void> events) {
        scene.step();
    }

    @Override
    public void save(int slot) {
        slots.put(slot, scene.snapshot());
    }

    @Override
    public void restore(int slot) {
        Objects.requireNonNull(slots.get(slot), "nothing was saved in the slot").run();
    }

    @Override
    public long fingerprint() {
        return scene.fingerprint();
    }

    @Override
    public boolean isOver() {
        return false;
    }

    @Override
    public byte[] dump() {
        return scene.world().save();
    }
}
