package dev.firn.viewer.draw;

/** A colour in sRGB with an opacity, each from 0 to 1. */
public record Colour(float red, float green, float blue, float alpha) {
    public static final Colour WHITE = of(0xffffff);

    /** An opaque colour from 0xRRGGBB. */
    public static Colour of(int rgb) {
        return new Colour((rgb >> 16 & 255) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, 1);
    }

    public Colour withAlpha(double opacity) {
        return new Colour(red, green, blue, (float) opacity);
    }

    /** This colour moved a share of the way to another. It keeps its opacity. */
    public Colour toward(Colour other, float share) {
        return new Colour(
                red + share * (other.red - red),
                green + share * (other.green - green),
                blue + share * (other.blue - blue),
                alpha);
    }
}
