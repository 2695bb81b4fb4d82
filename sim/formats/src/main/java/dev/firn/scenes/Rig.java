package dev.firn.scenes;

import dev.firn.character.animation.Clip;
import dev.firn.character.rig.Skeleton;
import java.util.List;
import java.util.Optional;

/**
 * The skeleton, clips and skin of a character, as read from a file.
 *
 * @param skins empty in a file of clips alone
 * @param warnings a line for each thing in the file that is left out or only approximated
 */
public record Rig(Skeleton skeleton, List<Clip> clips, List<Skin> skins, List<String> warnings) {
    public Rig {
        clips = List.copyOf(clips);
        skins = List.copyOf(skins);
        warnings = List.copyOf(warnings);
    }

    /** The first clip of this name, in any letter case. */
    public Optional<Clip> clip(String name) {
        return clips.stream().filter(clip -> clip.name().equalsIgnoreCase(name)).findFirst();
    }
}
