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
    private TextFile() {}

    /** Refuses a legacy code page, because a wrong guess would change names silently. */
    static String decode(Path file, byte[] bytes) {
        Charset charset = charset(file, bytes);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            return charset.newDecoder().decode(in).toString().replaceFirst("^\\uFEFF+", "");
        } catch (CharacterCodingException e) {
            long line =
                    (new String(bytes, 0, in.position(), charset) + "?").lines().count();
            throw new Place(file.toString(), (int) line)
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
            return Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (IOException e) {
            throw new SceneException(file + ": the file is not text", e);
        }
    }
}
