package org.whydoku.engine.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.InvalidPuzzleException;

/** Reads one JSON value into maps, lists and scalars, and refuses one that would not fit in memory. */
final class JsonTree {
    static final int DEEPEST = 500;

    private static final long MOST_PARTS = 4_000_000;

    /** A part takes under 100 bytes, so that one value leaves most of the heap free. */
    private static final long HEAP_FOR_A_PART = 256;

    private static final int CHARACTERS_OF_A_PART = 32;

    private final JsonParser parser;
    private final long limit = Math.min(MOST_PARTS, Runtime.getRuntime().maxMemory() / HEAP_FOR_A_PART);
    private long parts;

    private JsonTree(JsonParser parser) {
        this.parser = parser;
    }

    /** Reads the value at the parser's current token. */
    static @Nullable Object read(JsonParser parser) throws IOException {
        return new JsonTree(parser).value(0);
    }

    /** Writes what {@link #read} gave. */
    static void write(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value instanceof Map<?, ?> members) {
            out.writeStartObject();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                out.writeFieldName(String.valueOf(member.getKey()));
                write(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item, out);
            }
            out.writeEndArray();
        } else {
            out.writeObject(value);
        }
    }

    private @Nullable Object value(int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new InvalidPuzzleException("the JSON is nested deeper than the limit of " + DEEPEST);
        }
        JsonToken token = parser.currentToken();
        count(token == JsonToken.VALUE_STRING ? parser.getTextLength() : 0);
        return switch (token) {
            case START_OBJECT -> object(depth);
            case START_ARRAY -> array(depth);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> null;
            default -> parser.getText();
        };
    }

    private Object object(int depth) throws IOException {
        Map<String, @Nullable Object> members = new LinkedHashMap<>(4);
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (members.containsKey(name)) {
                throw new InvalidPuzzleException("a JSON object has \"" + name + "\" twice");
            }
            count(name.length());
            parser.nextToken();
            members.put(name, value(depth + 1));
        }
        return members;
    }

    private Object array(int depth) throws IOException {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(depth + 1));
        }
        return items;
    }

    private void count(int characters) {
        parts += 1 + characters / CHARACTERS_OF_A_PART;
        if (parts > limit) {
            throw new InvalidPuzzleException("the JSON has more than the limit of " + limit + " names and values"
                    + (limit < MOST_PARTS ? " that this much memory allows" : ""));
        }
    }
}
