package dev.firn.viewer.show;

import dev.firn.physics.Transforms;
import dev.firn.physics.World;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;

/** A scene, drawn as the shapes of its bodies. */
public final class SceneShow implements Show {
    private final Scene scene;
    private final BodyPainter bodies = new BodyPainter();
    private final Transforms poses = new Transforms();

    public SceneShow(Scene scene) {
        this.scene = scene;
    }

    @Override
    public String name() {
        return scene.name();
    }

    @Override
    public World world() {
        return scene.world();
    }

    @Override
    public void step() {
        scene.step();
    }

    @Override
    public int defaultTicks() {
        return scene.defaultTicks();
    }

    @Override
    public CameraHint camera() {
        return scene.camera();
    }

    @Override
    public Lighting lighting() {
        return Lighting.DAY;
    }

    @Override
    public String status() {
        return "tick " + world().tick() + ", " + world().awakeCount() + " awake";
    }

    @Override
    public void draw(Frame frame, double blend) {
        world().readTransforms(poses, blend);
        for (int i = 0; i < poses.count(); i++) {
            bodies.draw(poses, i, ScenePalette::material, frame.solids());
        }
    }
}
