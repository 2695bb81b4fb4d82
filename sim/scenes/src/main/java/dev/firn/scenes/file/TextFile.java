package dev.firn.scenes.file;

import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Reads a text file in any Unicode encoding that editors save, with or without a byte-order mark. */
final class TextFile {
    static final int MAX_MEGABYTES = 32;

    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private TextFile() {}

    static String read(Path file) {
        return read(file, SceneFiles.DISK);
    }

    static String read(Path file, SceneFiles files) {
        return decode(file, bytes(file, files, MAX_MEGABYTES), false);
    }

    /** For a format that names no encoding, whose exporters write their comments in the machine's code page. */
    static String readAnyCodePage(Path file, SceneFiles files, int maxMegabytes) {
        return decode(file, bytes(file, files, maxMegabytes), true);
    }

    static String decode(Path file, byte[] bytes, boolean anyCodePage) {
        Charset charset = charset(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean malformed =
                charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
        text.flip();
        if (malformed && anyCodePage && charset.equals(StandardCharsets.UTF_8)) {
            return new String(bytes, StandardCharsets.ISO_8859_1);
        }
        if (malformed) {
            // Guessing at a legacy code page would change names silently.
            int line = (int) (text + "?").lines().count();
            throw new Place(file.toString(), line)
                    .error("the text is not valid " + charset + "; save the file as UTF-8");
        }
        while (text.hasRemaining() && text.charAt(0) == BYTE_ORDER_MARK) {
            text.position(text.position() + 1);
        }
        return text.toString();
    }

    static byte[] bytes(Path file, SceneFiles files, int maxMegabytes) {
        int maxBytes = maxMegabytes << 20;
        // A pipe has no size to ask for, so the limit is found by reading.
        try (InputStream in = files.open(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new SceneException(file + ": the file is larger than the limit of " + maxMegabytes + " MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw new SceneException(file + ": " + ReadFailure.reason(file, e), e);
        }
    }

    /** The text starts with a byte-order mark or with ASCII, whose zero bytes give the encoding away. */
    private static Charset charset(byte[] bytes) {
        if (bytes.length < 4) {
            return StandardCharsets.UTF_8;
        }
        int start = ByteBuffer.wrap(bytes).getInt();
        int first = start >>> 16;
        int second = start & 0xFFFF;
        if (first == 0 || second == 0) {
            return Charset.forName(first == 0 ? "UTF-32BE" : "UTF-32LE");
        }
        if (first == 0xFEFF || bytes[0] == 0) {
            return StandardCharsets.UTF_16BE;
        }
        return first == 0xFFFE || bytes[1] == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }
}
