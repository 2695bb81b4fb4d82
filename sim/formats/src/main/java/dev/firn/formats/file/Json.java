package dev.firn.formats.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A JSON tree that keeps each value's line and any repeated keys. Jackson's own tree keeps neither. */
sealed interface Json {
    /** Of a scene file, and of another tool's, in which users may keep data of their own. */
    int MAX_DEPTH = 32;

    int MAX_FOREIGN_DEPTH = 512;

    int line();

    record Member(String key, int line, Json value) {}

    record Members(int line, List<Member> members) implements Json {}

    record Items(int line, List<Json> items) implements Json {}

    record Text(int line, String value) implements Json {}

    record Numeral(int line, double value) implements Json {}

    record Flag(int line, boolean value) implements Json {}

    record Null(int line) implements Json {}

    /** A cache key: the value without its line numbers. */
    default String canonical() {
        if (this instanceof Members object) {
            return object.members().stream()
                    .map(member -> member.key() + ':' + member.value().canonical())
                    .collect(Collectors.joining(",", "{", "}"));
        } else if (this instanceof Items list) {
            return list.items().stream().map(Json::canonical).collect(Collectors.joining(",", "[", "]"));
        } else if (this instanceof Text text) {
            return text.value().length() + "'" + text.value();
        } else if (this instanceof Numeral numeral) {
            return Double.toString(numeral.value());
        }
        return this instanceof Flag flag ? Boolean.toString(flag.value()) : "null";
    }

    /** Parses a whole document, in which comments and trailing commas are allowed. */
    static Json parse(String file, String text) {
        return parse(file, text, MAX_DEPTH);
    }

    static Json parse(String file, String text, int maxDepth) {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
                .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
                .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
                // NaN is refused later, by a message that can name its key.
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                // The file's size is already limited, and an embedded glTF buffer is one long string.
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .build();
        try (JsonParser parser = factory.createParser(text)) {
            return document(file, parser, maxDepth);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Json document(String file, JsonParser parser, int maxDepth) throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw new Place(file, 1).error("the file is empty; a scene needs at least { \"bodies\": [] }");
            }
            Json root = value(file, parser, 1, maxDepth);
            if (parser.nextToken() != null) {
                throw new Place(file, lineOf(parser)).error("there is more text after the end of the scene");
            }
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation location = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
            throw new Place(file, location.getLineNr()).error("not valid JSON: " + plainWords(e), e);
        }
    }

    private static Json value(String file, JsonParser parser, int depth, int maxDepth) throws IOException {
        int line = lineOf(parser);
        if (parser.currentToken().isStructStart() && depth > maxDepth) {
            throw new Place(file, line).error("brackets are nested deeper than the limit of " + maxDepth);
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                List<Member> members = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    String key = parser.currentName();
                    int keyLine = lineOf(parser);
                    parser.nextToken();
                    members.add(new Member(key, keyLine, value(file, parser, depth + 1, maxDepth)));
                }
                yield new Members(line, members);
            }
            case START_ARRAY -> {
                List<Json> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(file, parser, depth + 1, maxDepth));
                }
                yield new Items(line, items);
            }
            case VALUE_STRING -> new Text(line, parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Numeral(line, parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> new Flag(line, parser.getBooleanValue());
            default -> new Null(line);
        };
    }

    private static int lineOf(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }

    /** Jackson's message without the parts that are addressed to a programmer. */
    private static String plainWords(JsonProcessingException e) {
        String message = e.getOriginalMessage()
                .replaceAll("\\[Source: [^\\]]*?line: (\\d+)[^\\]]*]", "line $1")
                .replaceAll(", from `[^`]*`", "")
                .replaceAll("\\R", " ");
        return e instanceof JsonEOFException
                ? message.replace("Unexpected end-of-input", "the file ends too soon")
                : message;
    }
}
