package dev.firn.viewer.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import dev.firn.viewer.draw.Instances;
import dev.firn.viewer.mesh.Mesh;
import java.nio.FloatBuffer;
import org.lwjgl.BufferUtils;

/** A mesh on the GPU, with a buffer for its instances. */
final class GpuMesh {
    private static final int FIRST_INSTANCE_ATTRIBUTE = 2;
    private static final int VEC3_BYTES = 3 * Float.BYTES;
    private static final int VEC4_BYTES = 4 * Float.BYTES;

    private final int vertexArray = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();
    private final int instanceBuffer = glGenBuffers();
    private final int placeBuffer = glGenBuffers();
    private final int indexCount;
    private FloatBuffer staging = BufferUtils.createFloatBuffer(0);
    private int instanceCount;

    GpuMesh(Mesh mesh, int instanceAttributes) {
        int[] indices = mesh.indices();
        indexCount = indices.length;
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBufferData(GL_ARRAY_BUFFER, mesh.vertices(), GL_STATIC_DRAW);
        for (int i = 0; i < FIRST_INSTANCE_ATTRIBUTE; i++) {
            glEnableVertexAttribArray(i);
            glVertexAttribPointer(i, 3, GL_FLOAT, false, Mesh.FLOATS_PER_VERTEX * Float.BYTES, (long) i * VEC3_BYTES);
        }
        if (mesh.texture() != null) {
            glBindBuffer(GL_ARRAY_BUFFER, placeBuffer);
            glBufferData(GL_ARRAY_BUFFER, mesh.texturePlaces(), GL_STATIC_DRAW);
            glEnableVertexAttribArray(FIRST_INSTANCE_ATTRIBUTE + instanceAttributes);
            glVertexAttribPointer(FIRST_INSTANCE_ATTRIBUTE + instanceAttributes, 2, GL_FLOAT, false, 0, 0);
        }
        glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
        for (int i = 0; i < instanceAttributes; i++) {
            int attribute = FIRST_INSTANCE_ATTRIBUTE + i;
            glEnableVertexAttribArray(attribute);
            glVertexAttribPointer(
                    attribute, 4, GL_FLOAT, false, instanceAttributes * VEC4_BYTES, (long) i * VEC4_BYTES);
            glVertexAttribDivisor(attribute, 1);
        }
    }

    void load(Instances instances) {
        FloatBuffer floats = instances.floats();
        if (staging.capacity() < floats.remaining()) {
            staging = BufferUtils.createFloatBuffer(floats.capacity());
        }
        glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
        glBufferData(GL_ARRAY_BUFFER, staging.clear().put(floats).flip(), GL_STREAM_DRAW);
        instanceCount = instances.count();
    }

    /** Draws the instances last loaded, in one call. */
    void draw() {
        glBindVertexArray(vertexArray);
        glDrawElementsInstanced(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0, instanceCount);
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(new int[] {vertexBuffer, indexBuffer, instanceBuffer, placeBuffer});
    }
}
