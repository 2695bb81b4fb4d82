package dev.firn.net;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Carries packets of up to {@link #MAX_BYTES}. It may lose, repeat and reorder them, and must never block. */
public interface Transport {
    /** The longest packet. */
    int MAX_BYTES = 1200;

    /** Sends what remains in the buffer, which is not kept. */
    void send(Object address, ByteBuffer packet);

    /** Puts the next packet in the buffer and returns its sender, which must be fit for {@code equals}; null if there is none. */
    @Nullable
    Object receive(ByteBuffer packet);
}
