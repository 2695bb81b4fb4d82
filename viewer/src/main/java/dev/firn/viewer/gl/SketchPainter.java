package dev.firn.viewer.gl;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glTexParameterf;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import dev.firn.viewer.draw.Font;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.mesh.MeshBuilder;
import java.util.List;
import org.joml.Vector3d;
import org.lwjgl.opengl.EXTTextureFilterAnisotropic;
import org.lwjgl.opengl.GL;

/** Draws sketches: over the picture, or into the textures of solids. */
final class SketchPainter {
    private static final int MAX_TEXTURE_SIZE = 4096;
    private static final int MAX_TEXELS_PER_METRE = 1000;
    private static final float ANISOTROPY = 8;
    private static final List<Vector3d> CORNERS =
            List.of(new Vector3d(-1, -1, 0), new Vector3d(1, -1, 0), new Vector3d(1, 1, 0), new Vector3d(-1, 1, 0));

    /** A sketch as a texture with premultiplied alpha. */
    record Paint(Framebuffer owner, int texture) {}

    private final Program program = new Program("sketch.glsl", "const float SPREAD = " + Font.SPREAD + ".0;\n");
    private final GlyphAtlas atlas = new GlyphAtlas();
    private final GpuMesh square = new GpuMesh(new MeshBuilder().face(CORNERS).build(), Sketch.ATTRIBUTES);

    /** Stretches a sketch over the bound framebuffer, which is this many pixels wide. */
    void draw(Sketch sketch, int pixels) {
        program.use()
                .set("sheet", sketch.width(), sketch.height())
                .set("pixel", sketch.width() / pixels)
                .setInt("atlas", GlyphAtlas.TEXTURE_UNIT);
        atlas.bind(sketch.glyphs());
        square.load(sketch.figures());
        square.draw();
    }

    Paint toTexture(Sketch sketch) {
        double texelsPerMetre =
                Math.min(MAX_TEXTURE_SIZE / Math.max(sketch.width(), sketch.height()), MAX_TEXELS_PER_METRE);
        int width = (int) Math.ceil(sketch.width() * texelsPerMetre);
        Framebuffer sheet = new Framebuffer(width, (int) Math.ceil(sketch.height() * texelsPerMetre));
        int texture = sheet.attachTexture(GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA);
        glClear(GL_COLOR_BUFFER_BIT);
        draw(sketch, width);
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        if (GL.getCapabilities().GL_EXT_texture_filter_anisotropic) {
            glTexParameterf(GL_TEXTURE_2D, EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
        }
        return new Paint(sheet, texture);
    }
}
