package dev.firn.formats.file;

import dev.firn.scenes.SceneFiles;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Reads a text file in any Unicode encoding that editors save, with or without a byte-order mark. */
final class TextFile {
    static final int MAX_MEGABYTES = 32;

    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private TextFile() {}

    static String read(Path file, SceneFiles files) {
        return decode(file, FileBytes.read(file, files, MAX_MEGABYTES));
    }

    /**
     * The lines of a format that names no encoding, whose exporters write their comments in the machine's code page. They are
     * decoded as they are asked for, and the first may start with a byte-order mark.
     */
    static Stream<String> linesInAnyCodePage(Path file, SceneFiles files, int maxMegabytes) {
        byte[] bytes = FileBytes.read(file, files, maxMegabytes);
        Charset charset = charset(bytes);
        if (charset.equals(StandardCharsets.UTF_8) && validLength(bytes, charset) < bytes.length) {
            charset = StandardCharsets.ISO_8859_1;
        } else {
            requireValid(file, bytes, charset);
        }
        return new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), charset)).lines();
    }

    static String decode(Path file, byte[] bytes) {
        Charset charset = charset(bytes);
        requireValid(file, bytes, charset);
        String text = new String(bytes, charset);
        int start = 0;
        while (start < text.length() && text.charAt(start) == BYTE_ORDER_MARK) {
            start++;
        }
        return text.substring(start);
    }

    /** Guessing at a legacy code page would change names silently. */
    private static void requireValid(Path file, byte[] bytes, Charset charset) {
        int valid = validLength(bytes, charset);
        if (valid < bytes.length) {
            int line =
                    (int) (new String(bytes, 0, valid, charset) + "?").lines().count();
            throw new Place(file.toString(), line)
                    .error("the text is not valid " + charset + "; save the file as UTF-8");
        }
    }

    private static int validLength(byte[] bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer discarded = CharBuffer.allocate(8192);
        while (decoder.decode(in, discarded, true).isOverflow()) {
            discarded.clear();
        }
        return in.position();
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
