package dev.firn.bench;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.firn.cli.BadInputException;
import dev.firn.cli.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A record in a JSON file: saved results, or what a JVM that JMH forked hands back. */
final class RecordFile {
    private static final long MOST_BYTES = 64 << 20;

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private RecordFile() {}

    static void write(Path file, Object record) {
        OutputFile.write(file, out -> out.write(MAPPER.writeValueAsString(record) + "\n"));
    }

    static <T> T read(Path file, Class<T> type) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException("cannot read " + file + ": there is no such file");
        }
        String refusal = file + " is not a file of benchmark results";
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new BadInputException(refusal + ": it is larger than 64 MB");
            }
            T record = MAPPER.readValue(Files.readAllBytes(file), type);
            if (record == null) {
                throw new BadInputException(refusal + ": it holds only null");
            }
            return record;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String where = at == null ? "" : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
            throw new BadInputException(refusal + where + ": " + reason(e), e);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    /** The message of the record's constructor, or else the first clause of Jackson's, without its Java class names. */
    private static String reason(JsonProcessingException e) {
        return e.getCause() instanceof RuntimeException own && own.getMessage() != null
                ? String.valueOf(own.getMessage())
                : e.getOriginalMessage().split(" \\(|;|\n", -1)[0];
    }
}
