package dev.firn.physics.stream;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The calls on a buffer that Android 8 lacks. */
public final class Buffers {
    private Buffers() {}

    /** A little-endian view of some of its bytes. */
    public static ByteBuffer view(ByteBuffer bytes, int start, int length) {
        ByteBuffer window = bytes.duplicate();
        ((Buffer) window).limit(start + length).position(start);
        return window.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    public static void moveTo(Buffer buffer, int position) {
        buffer.position(position);
    }
}
