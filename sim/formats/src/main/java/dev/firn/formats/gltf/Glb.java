package dev.firn.formats.gltf;

import dev.firn.physics.stream.Buffers;
import dev.firn.scenes.SceneException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The chunks of a binary glTF file. It has a header (magic, version, length), then chunks (length, type, data): JSON
 * first, then perhaps a buffer. Chunks of other types are ignored, as the specification asks.
 */
record Glb(ByteBuffer json, @Nullable ByteBuffer binary) {
    // "glTF", "JSON" and "BIN\0" as little-endian ints.
    private static final int MAGIC = 0x4654_6C67;
    private static final int JSON = 0x4E4F_534A;
    private static final int BIN = 0x004E_4942;

    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int MAX_CHUNKS = 64;

    private record Chunk(int type, ByteBuffer data) {}

    static boolean hasMagic(byte[] bytes) {
        return bytes.length >= Integer.BYTES && littleEndian(bytes).getInt(0) == MAGIC;
    }

    static Glb split(Path file, byte[] bytes) {
        ByteBuffer glb = littleEndian(bytes);
        List<Chunk> chunks = chunks(file, Buffers.view(glb, 0, declaredLength(file, glb)));
        if (chunks.isEmpty() || chunks.get(0).type != JSON) {
            throw damaged(file, "its first chunk is not JSON");
        }
        ByteBuffer json = chunks.get(0).data;
        // The specification pads JSON with spaces, but some exporters use zeros.
        while (json.hasRemaining() && json.get(json.limit() - 1) == 0) {
            json = Buffers.view(json, 0, json.limit() - 1);
        }
        return new Glb(json, chunks.size() > 1 && chunks.get(1).type == BIN ? chunks.get(1).data : null);
    }

    private static int declaredLength(Path file, ByteBuffer glb) {
        if (glb.limit() < HEADER_BYTES + CHUNK_HEADER_BYTES) {
            throw damaged(file, "it is cut short, at " + glb.limit() + " bytes");
        }
        if (glb.getInt(4) != 2) {
            throw damaged(file, "it is binary glTF of version " + glb.getInt(4) + ", but only version 2 is read");
        }
        long length = Integer.toUnsignedLong(glb.getInt(8));
        if (length > glb.limit()) {
            throw damaged(file, "it is cut short, at " + glb.limit() + " of " + length + " bytes");
        }
        return (int) length;
    }

    private static List<Chunk> chunks(Path file, ByteBuffer glb) {
        List<Chunk> chunks = new ArrayList<>();
        int at = HEADER_BYTES;
        while (at < glb.limit()) {
            int room = glb.limit() - at - CHUNK_HEADER_BYTES;
            if (room < 0 || Integer.toUnsignedLong(glb.getInt(at)) > room) {
                throw damaged(file, "its chunks do not add up to its length of " + glb.limit() + " bytes");
            }
            if (chunks.size() == MAX_CHUNKS) {
                throw damaged(file, "it has more chunks than the limit of " + MAX_CHUNKS);
            }
            int length = glb.getInt(at);
            chunks.add(new Chunk(glb.getInt(at + Integer.BYTES), Buffers.view(glb, at + CHUNK_HEADER_BYTES, length)));
            at += CHUNK_HEADER_BYTES + length;
        }
        return chunks;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static SceneException damaged(Path file, String reason) {
        return new SceneException(file + ": the file cannot be read: " + reason);
    }
}
