package dev.firn.viewer.figure;

import dev.firn.character.animation.AliasTable;
import dev.firn.character.animation.Clip;
import dev.firn.character.animation.HumanoidClips;
import dev.firn.character.rig.BoneMap;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Retargeter;
import dev.firn.character.rig.Skeleton;
import dev.firn.scenes.Rig;
import dev.firn.scenes.Skin;
import dev.firn.scenes.SkinImage;
import dev.firn.viewer.mesh.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A body for an actor to wear.
 *
 * @param scale the factor that brings the model to a person's height
 */
public record Avatar(
        Skeleton skeleton, List<Skin> skins, Map<SkinImage, Texture> textures, AliasTable clips, double scale) {
    private static final double HEIGHT = 1.8;
    private static final double MASS = 75;
    private static final double FADE = 0.2;
    private static final List<String> LOOPS =
            List.of("idle", "walk", "run", "sprint", "fall", "slide", "glide", "climb", "swim", "swimIdle", "crouch");

    public static Avatar builtIn(int shirt) {
        Humanoid humanoid = Humanoid.of(HEIGHT, MASS);
        return new Avatar(
                humanoid.skeleton(), Wardrobe.everyday(humanoid, shirt), Map.of(), HumanoidClips.of(humanoid), 1);
    }

    /** It uses the built-in clips, except where the rig has a looping clip that is named after a state. */
    public static Avatar of(Rig rig, Consumer<String> warnings) {
        if (rig.skins().isEmpty()) {
            throw new IllegalArgumentException("it has no mesh to show");
        }
        BoneMap map = BoneMap.detect(rig.skeleton());
        Humanoid fitted = Humanoid.fittedTo(map, MASS);
        AliasTable clips = HumanoidClips.of(fitted).retargeted(new Retargeter(BoneMap.of(fitted), map));
        for (String name : LOOPS) {
            Optional<Clip> own = rig.clip(name);
            clips = own.isPresent() ? clips.loop(name, own.get(), FADE) : clips;
        }
        return new Avatar(rig.skeleton(), rig.skins(), decode(rig, warnings), clips, HEIGHT / fitted.height());
    }

    private static Map<SkinImage, Texture> decode(Rig rig, Consumer<String> warnings) {
        Map<SkinImage, Texture> textures = new HashMap<>();
        rig.skins().stream()
                .map(Skin::image)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(image -> {
                    try {
                        textures.put(image, new Texture(image));
                    } catch (IllegalArgumentException e) {
                        warnings.accept("a texture is left out, as " + e.getMessage());
                    }
                });
        return textures;
    }
}
