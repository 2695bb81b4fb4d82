package dev.firn.viewer.mesh;

import dev.firn.scenes.SkinImage;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBImage;

/** A decoded image, as rows of RGBA bytes from the top. Equal only to itself. */
public final class Texture {
    /** Every OpenGL 3.3 card in use takes this many texels a side. */
    public static final int LARGEST = 8192;

    public final int width;
    public final int height;
    public final double cutOff;
    private final ByteBuffer texels;

    /** Throws an {@link IllegalArgumentException} with the reason if it cannot be decoded. */
    public Texture(SkinImage image) {
        ByteBuffer file = BufferUtils.createByteBuffer(image.encoded().length)
                .put(image.encoded())
                .flip();
        int[] across = new int[1];
        int[] down = new int[1];
        if (STBImage.stbi_info_from_memory(file, across, down, new int[1]) && Math.max(across[0], down[0]) > LARGEST) {
            throw new IllegalArgumentException("it is larger than the limit of " + LARGEST + " texels a side");
        }
        ByteBuffer decoded = STBImage.stbi_load_from_memory(file, across, down, new int[1], 4);
        if (decoded == null) {
            throw new IllegalArgumentException("it is not a whole PNG or JPEG image");
        }
        width = across[0];
        height = down[0];
        cutOff = image.cutOff();
        texels = BufferUtils.createByteBuffer(decoded.remaining())
                .put(decoded.duplicate())
                .flip();
        STBImage.stbi_image_free(decoded);
    }

    public ByteBuffer texels() {
        return texels.asReadOnlyBuffer();
    }
}
