package dev.firn.viewer.draw;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.stb.STBTruetype.stbtt_FindGlyphIndex;
import static org.lwjgl.stb.STBTruetype.stbtt_FreeSDF;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointBox;
import static org.lwjgl.stb.STBTruetype.stbtt_GetGlyphHMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_GetGlyphKernAdvance;
import static org.lwjgl.stb.STBTruetype.stbtt_GetGlyphSDF;
import static org.lwjgl.stb.STBTruetype.stbtt_InitFont;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBTTFontinfo;

/**
 * A TrueType font, whose glyphs stb_truetype renders as signed distance fields, so that one image of each serves every
 * size. Lengths are in texels of the atlas, with y down. Not thread-safe.
 */
public final class Font {
    /** Covers Latin, Greek and Cyrillic. */
    public static final Font ROBOTO = new Font("com/formdev/flatlaf/fonts/roboto/Roboto-Medium.ttf");

    /** How far a distance field reaches on each side of the outline. Its bytes run from 0 outside to 255 inside. */
    public static final int SPREAD = 4;

    /** The atlas is a square grid with a cell for every glyph of the font, in the font's order. */
    private static final int COLUMNS = 37;

    static final int CELL_SIZE = 64;
    public static final int ATLAS_SIZE = COLUMNS * CELL_SIZE;

    /** The height of a capital. */
    static final int CAP_HEIGHT = 28;

    private static final int ON_OUTLINE = 128;

    /**
     * A glyph's image, row by row from the top. That of a space is empty.
     *
     * @param left from the pen to the image
     * @param top from the baseline to the image
     */
    public record Glyph(int index, ByteBuffer distances, int width, int height, int left, int top, double advance) {
        public int atlasX() {
            return index % COLUMNS * CELL_SIZE;
        }

        public int atlasY() {
            return index / COLUMNS * CELL_SIZE;
        }
    }

    /** A glyph, and how far along the baseline the pen is when it is drawn. */
    record Placed(Glyph glyph, double pen) {}

    record Line(List<Placed> glyphs, double width) {}

    /** stb_truetype keeps a pointer into it, so it must stay reachable. */
    private final ByteBuffer file;

    private final STBTTFontinfo info = STBTTFontinfo.create();
    private final float texelsPerUnit;
    private final Map<Integer, Glyph> glyphs = new HashMap<>();

    private Font(String resource) {
        try (InputStream in = requireNonNull(Font.class.getClassLoader().getResourceAsStream(resource), resource)) {
            byte[] bytes = in.readAllBytes();
            file = BufferUtils.createByteBuffer(bytes.length).put(bytes).flip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!stbtt_InitFont(info, file)) {
            throw new IllegalStateException(resource + " is not a TrueType font");
        }
        int[] capTop = new int[1];
        stbtt_GetCodepointBox(info, 'H', null, null, null, capTop);
        texelsPerUnit = (float) CAP_HEIGHT / capTop[0];
    }

    /** Sets one line, with kerning. A character that the font lacks becomes its "missing" glyph, a box. */
    Line layOut(String text) {
        // An accent may come as a character of its own, as it does in the names of files on macOS.
        int[] indices = Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .map(character -> stbtt_FindGlyphIndex(info, character))
                .toArray();
        List<Placed> placed = new ArrayList<>();
        double pen = 0;
        for (int i = 0; i < indices.length; i++) {
            pen += i == 0 ? 0 : texelsPerUnit * stbtt_GetGlyphKernAdvance(info, indices[i - 1], indices[i]);
            Glyph glyph = glyphs.computeIfAbsent(indices[i], this::render);
            placed.add(new Placed(glyph, pen));
            pen += glyph.advance;
        }
        return new Line(placed, pen);
    }

    private Glyph render(int index) {
        int[] advance = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        int[] left = new int[1];
        int[] top = new int[1];
        stbtt_GetGlyphHMetrics(info, index, advance, null);
        ByteBuffer field = stbtt_GetGlyphSDF(
                info,
                texelsPerUnit,
                index,
                SPREAD,
                (byte) ON_OUTLINE,
                (float) ON_OUTLINE / SPREAD,
                width,
                height,
                left,
                top);
        ByteBuffer copy = BufferUtils.createByteBuffer(width[0] * height[0]);
        if (field != null) {
            copy.put(field.duplicate()).flip();
            stbtt_FreeSDF(field);
        }
        return new Glyph(index, copy, width[0], height[0], left[0], top[0], texelsPerUnit * advance[0]);
    }
}
