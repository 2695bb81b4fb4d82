package dev.firn.viewer.show;

import dev.firn.net.Simulation;
import dev.firn.physics.Body;
import dev.firn.physics.Part;
import dev.firn.physics.Transforms;
import dev.firn.physics.World;
import dev.firn.recording.SceneSimulation;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.play.Placard;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.draw.Shading;
import org.jspecify.annotations.Nullable;

/** A scene, drawn as the shapes of its bodies, its joints and its queries. */
public sealed class SceneShow implements Show permits DrivingShow, PlaygroundShow {
    final Scene scene;
    private final SceneSimulation simulation;
    private final BodyPainter bodies = new BodyPainter();
    private final QueryPainter queries = new QueryPainter();
    private final Poses poses = new Poses();
    private final boolean labelled;

    /** With {@code labelled}, the names of bodies and joints are written over the picture. */
    public SceneShow(Scene scene, boolean labelled) {
        this.labelled = labelled;
        this.scene = scene;
        simulation = new SceneSimulation(scene);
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
    public Simulation<?> simulation() {
        return simulation;
    }

    @Override
    public boolean isTestbed() {
        return true;
    }

    /** A part's shading, or null to leave it out. */
    @Nullable
    Shading material(Body body, int index, Part part) {
        return ScenePalette.material(body, index, part);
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
        Transforms transforms = poses.read(world(), blend);
        for (int i = 0; i < transforms.count(); i++) {
            bodies.draw(transforms, i, this::material, frame.solids());
            WheelPainter.draw(transforms, i, frame.solids());
        }
        world().joints().forEach(joint -> JointPainter.draw(joint, poses, frame.solids()));
        scene.askQueries().values().forEach(answer -> queries.draw(answer, frame));
        scene.cast(Placard.class).forEach(placard -> Labels.draw(placard, frame));
        if (labelled) {
            Labels.draw(scene, poses, frame);
        }
    }
}
