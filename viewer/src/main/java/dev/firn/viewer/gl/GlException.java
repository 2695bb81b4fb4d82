package dev.firn.viewer.gl;

import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;

import java.util.Locale;

/** OpenGL reported an error. */
public final class GlException extends RuntimeException {
    GlException(String message) {
        super(message);
    }

    /** Throws if any call since the last check failed. */
    static void check(String doing) {
        int error = glGetError();
        if (error != GL_NO_ERROR) {
            throw new GlException(String.format(Locale.ROOT, "OpenGL error 0x%04X while %s", error, doing));
        }
    }
}
