package dev.firn.formats.file;

import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Reads a whole file of limited size. One that is too large is refused before any of it is read. */
public final class FileBytes {
    private FileBytes() {}

    public static byte[] read(Path file, SceneFiles files, int maxMegabytes) {
        int maxBytes = maxMegabytes << 20;
        try (InputStream in = files.open(file)) {
            byte[] bytes = knownSize(in) > maxBytes ? null : in.readNBytes(maxBytes + 1);
            if (bytes == null || bytes.length > maxBytes) {
                throw new SceneException(file + ": the file is larger than the limit of " + maxMegabytes + " MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw new SceneException(file + ": " + ReadFailure.reason(file, e), e);
        }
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
