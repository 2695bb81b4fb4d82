package dev.firn.viewer.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;

import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Instances;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.draw.Marking;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.draw.Solids.Batch;
import dev.firn.viewer.mesh.Texture;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws frames off screen, to be presented or read back. It needs a current OpenGL 3.3 context, whose end frees its GPU
 * resources.
 */
public final class Renderer {
    private static final int SAMPLES = 4;

    /** A batch as it is on the GPU. */
    private record Loaded(GpuMesh mesh, SketchPainter.@Nullable Paint paint) {
        void delete() {
            mesh.delete();
            if (paint != null) {
                paint.owner().delete();
            }
        }
    }

    private final Program solid = new Program("solid.glsl", markingConstants());
    private final Program painted = new Program("solid.glsl", markingConstants() + "#define PAINTED\n");
    private final Program textured = new Program("solid.glsl", markingConstants() + "#define TEXTURED\n");
    private final GpuTextures textures = new GpuTextures();
    private final Program sky = new Program("sky.glsl", "");
    private final int noVertices = glGenVertexArrays();
    private final ShadowMap shadows = new ShadowMap();
    private final SketchPainter sketches = new SketchPainter();
    private final Map<Batch, Loaded> loaded = new LinkedHashMap<>();
    private Framebuffer samples = new Framebuffer(0, 0);
    private Framebuffer pixels = new Framebuffer(0, 0);

    /** Draws a frame, and throws {@link GlException} if OpenGL reports any error. */
    public void draw(Frame frame) {
        View view = frame.view();
        // Every shader writes premultiplied alpha.
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glEnable(GL_BLEND);
        resize(view.width(), view.height());
        load(frame.solids().batches());
        drawWorld(frame);
        samples.copyTo(pixels);
        pixels.bind();
        sketches.draw(frame.display(), view.width());
        GlException.check("drawing a frame");
    }

    /** Copies the last frame to the window's back buffer. */
    public void present() {
        pixels.copyToWindow();
    }

    /** The last frame. */
    public Picture read() {
        return pixels.read();
    }

    private void resize(int width, int height) {
        if (!pixels.hasSize(width, height)) {
            samples.delete();
            pixels.delete();
            samples = new Framebuffer(width, height)
                    .withStorage(GL_COLOR_ATTACHMENT0, GL_RGBA8, SAMPLES)
                    .withStorage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, SAMPLES);
            pixels = new Framebuffer(width, height).withStorage(GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
        }
    }

    private void load(Map<Batch, Instances> batches) {
        loaded.forEach((batch, gone) -> {
            if (!batches.containsKey(batch)) {
                gone.delete();
            }
        });
        loaded.keySet().retainAll(batches.keySet());
        batches.forEach((batch, instances) ->
                loaded.computeIfAbsent(batch, this::upload).mesh().load(instances));
    }

    private Loaded upload(Batch batch) {
        Sketch paint = batch.paint();
        return new Loaded(
                new GpuMesh(batch.mesh(), Solids.ATTRIBUTES), paint == null ? null : sketches.toTexture(paint));
    }

    /** Leaves blending on and the depth test off, as sketches need. */
    private void drawWorld(Frame frame) {
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glEnable(GL_CULL_FACE);
        shadows.draw(frame.view(), frame.lighting().toSun(), this::drawCasters);

        samples.bind();
        glClear(GL_DEPTH_BUFFER_BIT);
        light(solid, frame);
        light(painted, frame);
        light(textured, frame);
        drawSolids(false);
        drawSky(frame);

        glEnable(GL_BLEND);
        glDisable(GL_CULL_FACE);
        glDepthMask(false);
        drawSolids(true);
        glDepthMask(true);
        glDisable(GL_DEPTH_TEST);
    }

    private void drawCasters() {
        loaded.forEach((batch, onGpu) -> {
            if (!batch.translucent()) {
                onGpu.mesh().draw();
            }
        });
    }

    private void light(Program program, Frame frame) {
        Lighting lighting = frame.lighting();
        program.use()
                .set("toClip", frame.view().toClip())
                .set("focus", frame.view().distance())
                .set("toSun", lighting.toSun())
                .set("sun", lighting.sun())
                .set("ambient", lighting.ambient())
                .set("horizon", lighting.horizon());
        shadows.describeTo(program);
    }

    private void drawSolids(boolean translucent) {
        loaded.forEach((batch, onGpu) -> {
            if (batch.translucent() == translucent) {
                Sketch sketch = batch.paint();
                SketchPainter.Paint paint = onGpu.paint();
                Texture texture = batch.mesh().texture();
                if (texture != null) {
                    textured.use().set("cutOff", texture.cutOff);
                    textures.bind(texture);
                } else if (sketch != null && paint != null) {
                    painted.use().set("paintSize", sketch.width(), sketch.height());
                    glBindTexture(GL_TEXTURE_2D, paint.texture());
                } else {
                    solid.use();
                }
                onGpu.mesh().draw();
            }
        });
    }

    private void drawSky(Frame frame) {
        sky.use()
                .set("fromClip", frame.view().toClip().invert())
                .set("zenith", frame.lighting().zenith())
                .set("horizon", frame.lighting().horizon());
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    private static String markingConstants() {
        Marking[] markings = Marking.values();
        return IntStream.range(0, markings.length)
                .mapToObj(i -> "const int " + markings[i] + " = " + i + ";\n")
                .collect(Collectors.joining());
    }
}
