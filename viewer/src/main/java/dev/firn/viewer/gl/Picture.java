package dev.firn.viewer.gl;

import java.util.Arrays;
import java.util.Objects;

/** Pixels read back from the GPU. */
public final class Picture {
    private final int width;
    private final int height;

    /** 0xAARRGGBB, bottom row first. */
    private final int[] pixels;

    Picture(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** A pixel as 0xRRGGBB, counted from the top left. */
    public int rgb(int x, int y) {
        return pixels[(height - 1 - y) * width + Objects.checkIndex(x, width)] & 0xffffff;
    }

    public boolean sameAs(Picture other) {
        return width == other.width && Arrays.equals(pixels, other.pixels);
    }
}
