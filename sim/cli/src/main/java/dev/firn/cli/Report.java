package dev.firn.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON object that a command prints under {@code --json}. Keys keep the order in which they were put. */
public final class Report {
    private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

    /** Sets a key to a string, a number, a boolean, null, a report, or a list of any of them. */
    public Report put(String key, @Nullable Object value) {
        members.put(key, value);
        return this;
    }

    /** One line, in ASCII, so that no console encoding can spoil a name. */
    String toJson() {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .build();
        StringWriter text = new StringWriter();
        try (JsonGenerator json = factory.createGenerator(text)) {
            write(json, this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Report report) {
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> member : report.members.entrySet()) {
                json.writeFieldName(member.getKey());
                write(json, member.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object element : list) {
                write(json, element);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
