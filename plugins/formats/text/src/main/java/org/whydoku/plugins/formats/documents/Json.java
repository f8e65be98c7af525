package org.whydoku.plugins.formats.documents;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;

/** A value of somebody else's JSON, read leniently: what is missing or of another type is empty. */
final class Json {
    private static final int DEEPEST = 64;
    private static final int MOST_VALUES = 500_000;
    private static final Json MISSING = new Json(null);
    static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxTokenCount(MOST_VALUES).build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .build();

    private final @Nullable String scalar;
    private List<Json> items = List.of();
    private Map<String, Json> members = Map.of();
    private boolean object;

    private Json(@Nullable String scalar) {
        this.scalar = scalar;
    }

    /** Parses an object; a fault is an {@link InvalidPuzzleException}. */
    static Json parse(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new InvalidPuzzleException("expected a JSON object, but found " + Texts.quoted(text));
            }
            return value(parser, 1);
        } catch (StreamConstraintsException e) {
            throw new InvalidPuzzleException(
                    "the JSON has more than the limit of " + MOST_VALUES + " tokens, or one that is too long");
        } catch (JsonProcessingException e) {
            String place = e.getLocation() == null
                    ? ""
                    : " at its character " + (e.getLocation().getCharOffset() + 1);
            String cause = String.valueOf(e.getOriginalMessage());
            int aside = cause.contains(": enable") ? cause.indexOf(": enable") : cause.indexOf(" (");
            throw new InvalidPuzzleException(
                    "the JSON is broken" + place + ": " + Texts.oneLine(aside < 0 ? cause : cause.substring(0, aside)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Json get(String key) {
        return members.getOrDefault(key, MISSING);
    }

    /** Returns the member under its full key, or else under its short one. */
    Json get(String key, String shortKey) {
        return has(key) ? get(key) : get(shortKey);
    }

    boolean isObject() {
        return object;
    }

    boolean has(String key) {
        return members.containsKey(key);
    }

    Set<String> keys() {
        return members.keySet();
    }

    List<Json> items() {
        return items;
    }

    /** Returns a string, a number or a truth value as it was written. */
    String text() {
        return scalar == null ? "" : scalar;
    }

    /** Returns a whole number, written as one or as a string, or -1. */
    int number() {
        return Texts.number(Texts.withoutZeroFraction(text().strip()));
    }

    /** Returns whether the value is there, and neither null, false nor empty. */
    boolean isSet() {
        return !(text().isEmpty() || text().equals("false")) || !items.isEmpty() || !members.isEmpty();
    }

    private static Json value(JsonParser parser, int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new InvalidPuzzleException("the JSON is nested deeper than the limit of " + DEEPEST);
        }
        JsonToken token = parser.currentToken();
        Json value = new Json(token.isScalarValue() && token != JsonToken.VALUE_NULL ? parser.getText() : null);
        if (token == JsonToken.START_ARRAY) {
            value.items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                value.items.add(value(parser, depth + 1));
            }
        } else if (token == JsonToken.START_OBJECT) {
            value.object = true;
            value.members = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                value.members.put(key, value(parser, depth + 1));
            }
        }
        return value;
    }
}
