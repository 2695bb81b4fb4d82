package dev.firn.viewer.gl;

import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_CLAMP;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT16;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import dev.firn.viewer.camera.View;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** The sun's depth map. It covers a square around the camera's target, which grows with the camera's distance. */
final class ShadowMap {
    static final int TEXTURE_UNIT = 1;

    private static final int SIZE = 4096;

    /** The least half side of the square, as a multiple of the camera's distance. */
    private static final double REACH = 1.25;

    /** The square grows in steps of this ratio, so that shadows do not crawl during a zoom. */
    private static final double STEP = 1.25;

    private final Framebuffer depths = new Framebuffer(SIZE, SIZE);
    private final Program program = new Program("shadow.glsl", "");
    private final Matrix4f toClip = new Matrix4f();
    private double texelMetres;

    ShadowMap() {
        glActiveTexture(GL_TEXTURE0 + TEXTURE_UNIT);
        depths.attachTexture(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glActiveTexture(GL_TEXTURE0);
    }

    /** Fills the map with whatever {@code casters} draws. */
    void draw(View view, Vector3fc toSun, Runnable casters) {
        fit(view, toSun);
        depths.bind();
        glClear(GL_DEPTH_BUFFER_BIT);
        program.use().set("toClip", toClip);
        // Clamping lets casters in front of the near plane still cast shadows.
        glEnable(GL_DEPTH_CLAMP);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.5f, 4);
        casters.run();
        glDisable(GL_POLYGON_OFFSET_FILL);
        glDisable(GL_DEPTH_CLAMP);
    }

    /** Tells the program in use how to read the map. */
    void describeTo(Program reader) {
        reader.setInt("shadowMap", TEXTURE_UNIT).set("toShadow", toClip).set("shadowTexel", texelMetres);
    }

    private void fit(View view, Vector3fc toSun) {
        double half = Math.pow(STEP, Math.ceil(Math.log(REACH * view.distance()) / Math.log(STEP)));
        texelMetres = 2 * half / SIZE;
        Matrix4d turn = new Matrix4d().lookAlong(new Vector3d(toSun).negate(), new Vector3d(1, 0, 0));
        // Moving by whole texels keeps the edges of shadows still while the camera moves.
        Vector3d centre = turn.transformPosition(new Vector3d(view.target()))
                .div(texelMetres)
                .round()
                .mul(texelMetres);
        Vector3d eye = turn.transformPosition(new Vector3d(view.eye()));
        toClip.set(new Matrix4d()
                .ortho(-half, half, -half, half, -2 * half, 2 * half)
                .translate(eye.sub(centre))
                .mul(turn));
    }
}
