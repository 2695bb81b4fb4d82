package dev.firn.formats.file;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import dev.firn.scenes.SceneException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** Text in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. Jackson names the encoding; the JDK decodes it. */
final class TextFile {
    /** A file is binary if there is a NUL among this many bytes at its start, other than as padding at their end. */
    private static final int SAMPLE_BYTES = 1024;

    private static final String NOT_TEXT =
            ": the file is not text; binary glTF must be named .glb and a saved world .world, and a recording is for 'firn replay'";

    private TextFile() {}

    /** Refuses a legacy code page, because a wrong guess would change names silently. */
    static String decode(Path file, byte[] bytes) {
        Charset charset = charset(file, bytes);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            return charset.newDecoder().decode(in).toString().replaceFirst("^\\uFEFF+", "");
        } catch (CharacterCodingException e) {
            int line = new String(bytes, 0, in.position(), charset).split("\r\n?|\n", -1).length;
            throw new Place(file.toString(), line)
                    .error("the text is not valid " + charset + "; save the file as UTF-8", e);
        }
    }

    /** Jackson's rule (RFC 4627) suits any text that starts with a byte-order mark or an ASCII character. */
    static Charset charset(Path file, byte[] bytes) {
        try (IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false)) {
            Charset charset = Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
            String start = new String(bytes, 0, Math.min(bytes.length, SAMPLE_BYTES), charset);
            if (start.replaceFirst("\0+$", "").indexOf(0) >= 0) {
                throw new SceneException(file + NOT_TEXT);
            }
            return charset;
        } catch (IOException e) {
            throw new SceneException(file + NOT_TEXT, e);
        }
    }
}
