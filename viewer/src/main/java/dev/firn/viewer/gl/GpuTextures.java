package dev.firn.viewer.gl;

import dev.firn.viewer.mesh.Texture;
import java.util.IdentityHashMap;
import org.lwjgl.opengl.GL33C;

/** The textures that are on the GPU. Each stays for as long as the context does. */
final class GpuTextures {
    private final IdentityHashMap<Texture, Integer> names = new IdentityHashMap<>();

    void bind(Texture texture) {
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, names.computeIfAbsent(texture, GpuTextures::upload));
    }

    private static int upload(Texture texture) {
        int name = GL33C.glGenTextures();
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name);
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D,
                0,
                GL33C.GL_RGBA8,
                texture.width,
                texture.height,
                0,
                GL33C.GL_RGBA,
                GL33C.GL_UNSIGNED_BYTE,
                texture.texels());
        GL33C.glGenerateMipmap(GL33C.GL_TEXTURE_2D);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR_MIPMAP_LINEAR);
        return name;
    }
}
