package dev.firn.viewer.sound;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One sound to play.
 *
 * @param place null for one that fills the building
 * @param gain from 0 to 1
 */
public record Cue(Sound sound, @Nullable Vector3dc place, double gain) {}
