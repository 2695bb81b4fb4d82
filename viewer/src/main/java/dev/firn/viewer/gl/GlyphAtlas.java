package dev.firn.viewer.gl;

import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_R8;
import static org.lwjgl.opengl.GL33C.GL_RED;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import dev.firn.viewer.draw.Font;
import dev.firn.viewer.draw.Font.Glyph;
import java.util.BitSet;
import java.util.List;

/** The texture of the font's distance fields. Each glyph is uploaded when it is first drawn. */
final class GlyphAtlas {
    static final int TEXTURE_UNIT = ShadowMap.TEXTURE_UNIT + 1;

    private final int texture = glGenTextures();
    private final BitSet uploaded = new BitSet();

    GlyphAtlas() {
        glActiveTexture(GL_TEXTURE0 + TEXTURE_UNIT);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, Font.ATLAS_SIZE, Font.ATLAS_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE, 0L);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glActiveTexture(GL_TEXTURE0);
    }

    /** Binds the texture to its unit, with these glyphs in it. */
    void bind(List<Glyph> glyphs) {
        glActiveTexture(GL_TEXTURE0 + TEXTURE_UNIT);
        glBindTexture(GL_TEXTURE_2D, texture);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        for (Glyph glyph : glyphs) {
            if (!uploaded.get(glyph.index())) {
                uploaded.set(glyph.index());
                glTexSubImage2D(
                        GL_TEXTURE_2D,
                        0,
                        glyph.atlasX(),
                        glyph.atlasY(),
                        glyph.width(),
                        glyph.height(),
                        GL_RED,
                        GL_UNSIGNED_BYTE,
                        glyph.distances());
            }
        }
        glActiveTexture(GL_TEXTURE0);
    }
}
