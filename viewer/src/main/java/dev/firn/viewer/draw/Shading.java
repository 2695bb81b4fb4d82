package dev.firn.viewer.draw;

import org.jspecify.annotations.Nullable;

/**
 * How a solid looks.
 *
 * @param colour translucent if its alpha is below 1; it then casts no shadow
 * @param gloss 0 for matt, 1 for polished
 * @param paint a finished sketch blended over the colour, or null. It is projected along the mesh's Y and centred on its
 *     origin, with metres as its unit.
 */
public record Shading(
        Colour colour,
        Marking marking,
        float gloss,
        @Nullable Sketch paint) {
    public static Shading of(Colour colour, Marking marking, double gloss) {
        return new Shading(colour, marking, (float) gloss, null);
    }

    public static Shading plain(Colour colour, double gloss) {
        return of(colour, Marking.PLAIN, gloss);
    }
}
