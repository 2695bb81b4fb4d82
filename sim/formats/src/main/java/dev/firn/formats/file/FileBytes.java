package dev.firn.formats.file;

import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads a whole file of limited size. One that is too large is refused before any of it is read. */
public final class FileBytes {
    /** A channel copies through a native buffer as large as the read. */
    private static final int CHUNK_BYTES = 1 << 16;

    private FileBytes() {}

    public static byte[] read(Path file, SceneFiles files, int maxMegabytes) {
        int maxBytes = maxMegabytes << 20;
        try (InputStream in = files.open(file)) {
            int expected = knownSize(in);
            byte[] bytes = expected > maxBytes ? null : readUpTo(in, expected, maxBytes + 1);
            if (bytes == null || bytes.length > maxBytes) {
                throw new SceneException(file + ": the file is larger than the limit of " + maxMegabytes + " MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw new SceneException(file + ": " + ReadFailure.reason(file, e), e);
        }
    }

    /** A pipe has no size to ask for, so its limit is found by reading. */
    private static int knownSize(InputStream in) {
        try {
            return in.available();
        } catch (IOException e) {
            return 0;
        }
    }

    private static byte[] readUpTo(InputStream in, int expected, int most) throws IOException {
        byte[] bytes = new byte[expected];
        int count = 0;
        for (int got = 1; got > 0 && count < expected; count += got) {
            got = in.readNBytes(bytes, count, Math.min(CHUNK_BYTES, expected - count));
        }
        byte[] rest = in.readNBytes(most - count);
        if (count + rest.length != expected) {
            bytes = Arrays.copyOf(bytes, count + rest.length);
        }
        System.arraycopy(rest, 0, bytes, count, rest.length);
        return bytes;
    }
}
