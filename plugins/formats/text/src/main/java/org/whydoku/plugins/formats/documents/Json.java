package org.whydoku.plugins.formats.documents;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;

/** A value of somebody else's JSON or XML, read leniently: what is missing or of another type is empty. */
public final class Json {
    static final int DEEPEST = 64;
    static final int MOST_VALUES = 1_000_000;

    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private static final Json MISSING = new Json(0, null, null, null);

    private final int line;
    private final @Nullable String scalar;
    private final @Nullable List<Json> items;
    private final @Nullable Map<String, Json> members;

    private Json(int line, @Nullable String scalar, @Nullable List<Json> items, @Nullable Map<String, Json> members) {
        this.line = line;
        this.scalar = scalar;
        this.items = items;
        this.members = members;
    }

    static Json scalar(int line, String text) {
        return new Json(line, text, null, null);
    }

    static Json array(int line, List<Json> items) {
        return new Json(line, null, items, null);
    }

    static Json object(int line, Map<String, Json> members) {
        return new Json(line, null, null, members);
    }

    /** Parses an object or an array; a fault is an {@link InvalidPuzzleException}. */
    public static Json parse(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            JsonToken first = parser.nextToken();
            if (first == null || !first.isStructStart()) {
                throw new InvalidPuzzleException("expected a JSON object, but found " + Texts.quoted(text));
            }
            return new TreeReader(parser).value(1);
        } catch (StreamConstraintsException e) {
            throw new InvalidPuzzleException("the JSON has a key or a number that is too long");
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

    /** Returns maps, lists, strings, numbers, truth values and nulls as one line of JSON. */
    public static String write(Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public Json get(String key) {
        return members().getOrDefault(key, MISSING);
    }

    /** Returns the member under its full key, or else under its short one. */
    public Json get(String key, String shortKey) {
        return has(key) ? get(key) : get(shortKey);
    }

    public Json get(int index) {
        return index >= 0 && index < items().size() ? items().get(index) : MISSING;
    }

    public boolean isObject() {
        return members != null;
    }

    public boolean isArray() {
        return items != null;
    }

    public boolean has(String key) {
        return members().containsKey(key);
    }

    public Set<String> keys() {
        return members().keySet();
    }

    public Map<String, Json> members() {
        return members == null ? Map.of() : members;
    }

    public List<Json> items() {
        return items == null ? List.of() : items;
    }

    /** Returns the items, or this value alone: XML cannot tell a list of one from its element. */
    List<Json> oneOrMore() {
        return items != null ? items : scalar == null && members == null ? List.of() : List.of(this);
    }

    /** Returns how many lines into its document the value starts; 0 for a value as short as a cell. */
    int line() {
        return line;
    }

    /** Returns a string, a number or a truth value as it was written. */
    public String text() {
        return scalar == null ? "" : scalar;
    }

    /** Returns a whole number, written as one or as a string, or -1. */
    public int number() {
        return Texts.number(Texts.withoutZeroFraction(text().strip()));
    }

    /** Returns a finite number, written as one or as a string, or the fallback. */
    public double decimal(double fallback) {
        try {
            double value = text().isEmpty() ? fallback : Double.parseDouble(text());
            return Double.isFinite(value) ? value : fallback;
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    /** Returns whether the value is there, and neither null, false nor empty. */
    public boolean isSet() {
        return !(text().isEmpty() || text().equals("false"))
                || !items().isEmpty()
                || !members().isEmpty();
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> member : map.entrySet()) {
                json.writeFieldName(String.valueOf(member.getKey()));
                write(member.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    private static final class TreeReader {
        private final JsonParser parser;
        // A collection is mostly cells, which then cost no memory of their own.
        private final Map<String, Json> cells = new HashMap<>();
        private int values;

        TreeReader(JsonParser parser) {
            this.parser = parser;
        }

        Json value(int depth) throws IOException {
            JsonToken token = parser.currentToken();
            if (token == JsonToken.VALUE_NULL) {
                return MISSING;
            }
            if (token.isScalarValue() && parser.getTextLength() <= 1) {
                return cells.computeIfAbsent(parser.getText(), text -> scalar(0, text));
            }
            if (depth > DEEPEST) {
                throw new InvalidPuzzleException("the JSON is nested deeper than the limit of " + DEEPEST);
            }
            if (++values > MOST_VALUES) {
                throw new InvalidPuzzleException("the JSON has more than the limit of " + MOST_VALUES + " values");
            }
            int line = parser.currentTokenLocation().getLineNr() - 1;
            if (token == JsonToken.START_ARRAY) {
                List<Json> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(depth + 1));
                }
                return array(line, items);
            }
            if (token == JsonToken.START_OBJECT) {
                Map<String, Json> members = new LinkedHashMap<>();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    members.put(key, value(depth + 1));
                }
                return object(line, members);
            }
            return scalar(line, parser.getText());
        }
    }
}
