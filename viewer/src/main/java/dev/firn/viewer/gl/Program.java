package dev.firn.viewer.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import dev.firn.viewer.draw.Colour;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A shader program: one resource that holds both stages, told apart by the macro VERTEX. */
final class Program {
    private final int id = glCreateProgram();

    Program(String resource, String definitions) {
        String source = definitions + read("common.glsl") + "#line 1\n" + read(resource);
        attach(resource, GL_VERTEX_SHADER, "#define VERTEX\n" + source);
        attach(resource, GL_FRAGMENT_SHADER, source);
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            throw new GlException("OpenGL could not link " + resource + ": " + glGetProgramInfoLog(id));
        }
    }

    /** Makes it current, as the setters need. */
    Program use() {
        glUseProgram(id);
        return this;
    }

    Program setInt(String name, int value) {
        glUniform1i(glGetUniformLocation(id, name), value);
        return this;
    }

    Program set(String name, double value) {
        glUniform1f(glGetUniformLocation(id, name), (float) value);
        return this;
    }

    Program set(String name, double x, double y) {
        glUniform2f(glGetUniformLocation(id, name), (float) x, (float) y);
        return this;
    }

    Program set(String name, Vector3fc value) {
        glUniform3f(glGetUniformLocation(id, name), value.x(), value.y(), value.z());
        return this;
    }

    Program set(String name, Colour value) {
        return set(name, new Vector3f(value.red(), value.green(), value.blue()));
    }

    Program set(String name, Matrix4fc value) {
        glUniformMatrix4fv(glGetUniformLocation(id, name), false, value.get(new float[16]));
        return this;
    }

    private void attach(String resource, int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, "#version 330 core\n" + source);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new GlException("OpenGL could not compile " + resource + ": " + glGetShaderInfoLog(shader));
        }
        glAttachShader(id, shader);
        glDeleteShader(shader);
    }

    private static String read(String resource) {
        try (InputStream in = requireNonNull(Program.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
