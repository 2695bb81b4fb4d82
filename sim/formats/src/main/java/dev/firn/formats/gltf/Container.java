package dev.firn.formats.gltf;

import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.v2.RawBinaryGltfDataReaderV2;
import dev.firn.formats.file.Element;
import dev.firn.formats.file.FileBytes;
import dev.firn.formats.file.Spelling;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file's JSON, and the way to the bytes of its buffers.
 *
 * @param binary the binary chunk of a {@code .glb}
 */
record Container(
        Path file, SceneFiles files, Element json, @Nullable ByteBuffer binary) {
    /** "glTF", as the first four bytes read. */
    private static final int MAGIC = 0x4654_6C67;

    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int MAX_MEGABYTES = 512;
    private static final int MAX_JSON_MEGABYTES = 64;
    private static final int MAX_CHUNKS = 64;

    /** Two letters at least, as one is a Windows drive. Two slashes start the name of another machine. */
    private static final Pattern NOT_A_PATH = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:|[/\\\\]{2}");

    /** Goes by what the file holds, whatever it is called. */
    static Container open(Path file, SceneFiles files) {
        ByteBuffer bytes =
                ByteBuffer.wrap(FileBytes.read(file, files, MAX_MEGABYTES)).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.capacity() < Integer.BYTES || bytes.getInt(0) != MAGIC) {
            return new Container(file, files, parse(file, bytes), null);
        }
        try {
            RawGltfData chunks = RawBinaryGltfDataReaderV2.readBinaryGltf(checked(bytes));
            return new Container(file, files, parse(file, unpadded(chunks.getJsonData())), chunks.getBinaryData());
        } catch (IOException e) {
            throw new SceneException(file + ": the file cannot be read: " + e.getMessage(), e);
        }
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

    /** A chunk of JSON should be padded with spaces, but some exporters use zeros. */
    private static ByteBuffer unpadded(ByteBuffer json) {
        while (json.hasRemaining() && json.get(json.limit() - 1) == 0) {
            json.limit(json.limit() - 1);
        }
        return json;
    }

    /** JglTF trusts the lengths in a file, so they are checked first. */
    private static ByteBuffer checked(ByteBuffer glb) throws IOException {
        if (glb.capacity() < HEADER_BYTES + CHUNK_HEADER_BYTES) {
            throw new IOException("it is cut short, at " + glb.capacity() + " bytes");
        }
        if (glb.getInt(4) != 2) {
            throw new IOException("it is binary glTF of version " + glb.getInt(4) + ", but only version 2 is read");
        }
        long length = Integer.toUnsignedLong(glb.getInt(8));
        if (length > glb.capacity()) {
            throw new IOException("it is cut short, at " + glb.capacity() + " of " + length + " bytes");
        }
        long at = HEADER_BYTES;
        for (int chunk = 0; at < length && chunk < MAX_CHUNKS; chunk++) {
            long size = at + CHUNK_HEADER_BYTES <= length ? Integer.toUnsignedLong(glb.getInt((int) at)) : 0;
            at += CHUNK_HEADER_BYTES + size;
        }
        if (at != length || glb.getInt(HEADER_BYTES) == 0) {
            throw new IOException("its chunks do not add up to its length of " + length + " bytes");
        }
        return glb.slice(0, (int) length).order(ByteOrder.LITTLE_ENDIAN);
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

    /** Some exporters escape a name and some do not, and Windows ones write backslashes, so each form is tried. */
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
        return URLDecoder.decode(strict, StandardCharsets.UTF_8);
    }
}
