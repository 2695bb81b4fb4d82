package dev.firn.scenes.builtin;

import dev.firn.scenes.SceneDef;
import java.util.List;

/** The table of built-in scenes. */
public final class BuiltInScenes {
    public static final List<SceneDef> ALL = List.of(
            Crates.SCENE,
            JointGallery.SCENE,
            Car.SCENE,
            Level.SCENE,
            Surfaces.SCENE,
            Senses.SCENE,
            Foresight.SCENE,
            Shipyard.SCENE,
            ActiveRagdolls.ARTICLE,
            ActiveRagdolls.SWEEP,
            ActiveRagdolls.STEPPERS,
            Playgrounds.PLAYGROUND,
            Playgrounds.CROWD,
            Stacks.LARGE_PYRAMID,
            Stacks.MANY_PYRAMIDS,
            Stacks.BOX_PYRAMID,
            Stacks.CONVEX_PILE,
            JointGrid.SCENE,
            Washer.SCENE,
            Junkyard.SCENE,
            Rain.SCENE,
            Trees.SCENE,
            LargeWorld.SCENE,
            ConvexVsMesh.SCENE,
            HighSpeed.SCENE);

    private BuiltInScenes() {}
}
