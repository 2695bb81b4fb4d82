package dev.firn.viewer.draw;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The light of a scene.
 *
 * @param toSun a unit vector toward the light that casts shadows
 * @param sun its strength, where 1 lights a white face fully at normal incidence
 * @param ambient the strength of the ambient light
 * @param zenith the background's colour overhead
 * @param horizon the background's colour at the horizon and below, into which far solids fade
 */
public record Lighting(Vector3fc toSun, float sun, float ambient, Colour zenith, Colour horizon) {
    public static final Lighting DAY = new Lighting(
            new Vector3f(-0.5f, 0.8f, 0.42f).normalize(), 0.8f, 0.42f, Colour.of(0x5f94d2), Colour.of(0xd9e4ee));
}
