package dev.firn.formats.file;

import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads a whole file of limited size. One that is too large is refused before any of it is read. */
public final class FileBytes {
    private static final int LEAST_GROWTH = 1 << 16;

    private FileBytes() {}

    public static byte[] read(Path file, SceneFiles files, int maxMegabytes) {
        int maxBytes = maxMegabytes << 20;
        try (InputStream in = files.open(file)) {
            int size = knownSize(in);
            byte[] bytes = size > maxBytes ? null : read(in, size, maxBytes + 1);
            if (bytes == null || bytes.length > maxBytes) {
                throw new SceneException(file + ": the file is larger than the limit of " + maxMegabytes + " MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw new SceneException(file + ": " + ReadFailure.reason(file, e), e);
        }
    }

    /** Reads the known part in place, since gathering it in pieces takes twice its size, and fragments a small heap. */
    private static byte[] read(InputStream in, int knownSize, int most) throws IOException {
        byte[] bytes = new byte[knownSize];
        int length = 0;
        while (length < most) {
            int next = in.read();
            if (next < 0) {
                break;
            }
            if (length == bytes.length) {
                bytes = Arrays.copyOf(bytes, (int) Math.min(most, Math.max(LEAST_GROWTH, 2L * length)));
            }
            bytes[length++] = (byte) next;
            length += Math.max(0, in.read(bytes, length, bytes.length - length));
        }
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }

    /** 0 for a pipe, whose size is known only once it is read. */
    private static int knownSize(InputStream in) {
        try {
            return in.available();
        } catch (IOException e) {
            return 0;
        }
    }
}
