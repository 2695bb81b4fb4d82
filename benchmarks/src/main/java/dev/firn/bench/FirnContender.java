package dev.firn.bench;

import dev.firn.physics.Body;
import dev.firn.physics.Snapshot;
import dev.firn.physics.World;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;

/** Firn, on the scene's own settings. */
final class FirnContender implements Contender {
    private final Scene scene;
    private final Snapshot afterFirstTick;

    FirnContender(SceneDef def, TickExecutor executor) {
        scene = def.build(settings -> settings.withExecutor(executor));
        scene.step();
        afterFirstTick = scene.world().snapshot();
    }

    @Override
    public void step() {
        scene.step();
    }

    @Override
    public Figures finish() {
        World world = scene.world();
        Body top = scene.namedBodies().get(Figures.TOP);
        double topY = top != null && top.isValid() ? top.y() : Double.NaN;
        int contacts = world.contactCount();
        double deepestOverlap = world.deepestOverlap();
        // Every array has now grown to fit these ticks, so when they are run again each of them is steady.
        int ticks = (int) world.tick() - 1;
        world.restore(afterFirstTick);
        return new Figures(contacts, deepestOverlap, topY, Allocation.bytesPerTick(scene::step, ticks));
    }

    @Override
    public void close() {}
}
