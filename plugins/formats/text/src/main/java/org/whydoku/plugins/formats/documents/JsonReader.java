package org.whydoku.plugins.formats.documents;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;

/** Reads the JSON of other programs, and forgives what JavaScript would. */
public final class JsonReader {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private final JsonParser parser;
    // A collection is mostly cells, which then cost no memory of their own.
    private final Map<String, Json> cells = new HashMap<>();
    private int values;

    private JsonReader(JsonParser parser) {
        this.parser = parser;
    }

    /** Parses an object or an array; a fault is an {@link InvalidPuzzleException}. */
    public static Json parse(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            JsonToken first = parser.nextToken();
            if (first == null || !first.isStructStart()) {
                throw new InvalidPuzzleException("expected a JSON object, but found " + Texts.quoted(text));
            }
            return new JsonReader(parser).value(1);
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

    private Json value(int depth) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.VALUE_NULL) {
            return Json.MISSING;
        }
        if (token.isScalarValue() && parser.getTextLength() <= 1) {
            return cells.computeIfAbsent(parser.getText(), text -> Json.scalar(0, text));
        }
        if (depth > Json.DEEPEST) {
            throw new InvalidPuzzleException("the JSON is nested deeper than the limit of " + Json.DEEPEST);
        }
        if (++values > Json.MOST_VALUES) {
            throw new InvalidPuzzleException("the JSON has more than the limit of " + Json.MOST_VALUES + " values");
        }
        int line = parser.currentTokenLocation().getLineNr() - 1;
        if (token == JsonToken.START_ARRAY) {
            List<Json> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(depth + 1));
            }
            return Json.array(line, items);
        }
        if (token == JsonToken.START_OBJECT) {
            Map<String, Json> members = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                members.put(key, value(depth + 1));
            }
            return Json.object(line, members);
        }
        return Json.scalar(line, parser.getText());
    }
}
