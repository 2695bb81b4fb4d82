package dev.firn.viewer.gl;

import java.util.Arrays;
import java.util.List;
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

    /** Pictures of one size in rows of so many, which they must fill, with a black line between. */
    public static Picture sheetOf(List<Picture> tiles, int columns) {
        int gap = 4;
        Picture first = tiles.get(0);
        int width = columns * (first.width + gap) - gap;
        int height = tiles.size() / columns * (first.height + gap) - gap;
        int[] pixels = new int[width * height];
        for (int i = 0; i < tiles.size(); i++) {
            int bottom = height - first.height - i / columns * (first.height + gap);
            for (int row = 0; row < first.height; row++) {
                System.arraycopy(
                        tiles.get(i).pixels,
                        row * first.width,
                        pixels,
                        (bottom + row) * width + i % columns * (first.width + gap),
                        first.width);
            }
        }
        return new Picture(width, height, pixels);
    }

    public boolean sameAs(Picture other) {
        return width == other.width && Arrays.equals(pixels, other.pixels);
    }
}
