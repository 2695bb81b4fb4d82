package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.formats.file.FileBytes;
import dev.firn.formats.file.Spelling;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file's JSON, and the loader of its buffers.
 *
 * @param binary the binary chunk of a {@code .glb}
 */
record Container(
        Path file, SceneFiles files, Element json, @Nullable ByteBuffer binary) {
    private static final int MAX_MEGABYTES = 512;
    private static final int MAX_JSON_MEGABYTES = 64;

    /** A URI scheme, or the two slashes of a network path. A single letter before a colon is a Windows drive. */
    private static final Pattern NOT_A_PATH = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:|[/\\\\]{2}");

    /** Tells binary glTF from JSON by the content, not the file's name. */
    static Container open(Path file, SceneFiles files) {
        byte[] bytes = FileBytes.read(file, files, MAX_MEGABYTES);
        if (!Glb.hasMagic(bytes)) {
            return new Container(file, files, parse(file, ByteBuffer.wrap(bytes)), null);
        }
        Glb glb = Glb.split(file, bytes);
        return new Container(file, files, parse(file, glb.json()), glb.binary());
    }

    /** The bytes of a buffer: the binary chunk, a data URI or a local file, and nothing else. */
    ByteBuffer load(Element buffer) {
        Element uri = buffer.find("uri");
        if (uri == null) {
            if (binary == null) {
                throw buffer.error("has no \"uri\", and the file has no binary chunk");
            }
            return binary;
        }
        return uri.text().regionMatches(true, 0, "data:", 0, 5) ? decode(uri) : readFile(uri);
    }

    private static Element parse(Path file, ByteBuffer json) {
        if (json.remaining() > MAX_JSON_MEGABYTES << 20) {
            throw new SceneException(file + ": its JSON is larger than the limit of " + MAX_JSON_MEGABYTES
                    + " MiB; export it as .glb, or with separate buffers");
        }
        byte[] text = new byte[json.remaining()];
        json.get(text);
        return Element.parse(file, text);
    }

    private static ByteBuffer decode(Element uri) {
        String text = uri.text();
        int comma = text.indexOf(',');
        if (!text.regionMatches(true, comma - 7, ";base64", 0, 7)) {
            throw uri.error("is a data URI, but not in base64");
        }
        String data = unescape(text.substring(comma + 1)).replaceAll("\\s", "");
        return uri.blame(() -> ByteBuffer.wrap(Base64.getDecoder().decode(data)));
    }

    /** Tries the name with and without percent-decoding, then with backslashes as separators. Exporters write all three. */
    private ByteBuffer readFile(Element uri) {
        String written = uri.text().replaceFirst("(?i)^file:(//(?=/))?", "").replaceFirst("^/(?=[A-Za-z]:)", "");
        String plain = unescape(written);
        if (NOT_A_PATH.matcher(written).lookingAt() || plain.matches("(?s)[/\\\\]{2}.*")) {
            throw uri.error("is " + Spelling.quote(uri.text()) + ", which is not a local file, and is never downloaded;"
                    + " put the buffer beside the file, or export as .glb");
        }
        for (String name : List.of(plain, written, plain.replace('\\', '/'))) {
            try {
                return ByteBuffer.wrap(FileBytes.read(file.resolveSibling(name), files, MAX_MEGABYTES));
            } catch (SceneException e) {
                if (!(e.getCause() instanceof NoSuchFileException)) {
                    throw uri.error("cannot be loaded: " + e.getMessage());
                }
            } catch (InvalidPathException e) {
                throw uri.error("is not a path on this system: " + e.getReason());
            }
        }
        throw uri.error("is " + Spelling.quote(plain) + ", but there is no such file");
    }

    /** Undoes percent-encoding. A percent sign that starts no escape stands for itself, and so does a plus. */
    private static String unescape(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        String strict = text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
        try {
            return URLDecoder.decode(strict, "UTF-8");
        } catch (UnsupportedEncodingException e) {
            throw new IllegalStateException("every JVM has UTF-8", e);
        }
    }
}
