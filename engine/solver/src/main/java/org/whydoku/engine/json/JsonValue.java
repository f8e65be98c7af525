package org.whydoku.engine.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.InvalidPuzzleException;

/**
 * A parsed JSON value that knows its place, so that a wrong shape is refused with the path to it. It stands on Jackson's
 * streaming parser alone, which starts far sooner than data binding.
 */
public final class JsonValue {
    private final @Nullable Object value;
    private final @Nullable JsonValue parent;
    private final Object key;

    private JsonValue(@Nullable Object value, @Nullable JsonValue parent, Object key) {
        this.value = value;
        this.parent = parent;
        this.key = key;
    }

    /** Parses one value; a byte order mark may come first. Throws {@link InvalidPuzzleException} if it is broken. */
    public static JsonValue parse(String text) {
        try (JsonParser parser = JsonText.FACTORY.createParser(text.startsWith("\uFEFF") ? text.substring(1) : text)) {
            if (parser.nextToken() == null) {
                throw new InvalidPuzzleException("there is no JSON");
            }
            JsonValue root = read(parser);
            if (parser.nextToken() != null) {
                throw new InvalidPuzzleException("more follows the JSON value, at column "
                        + parser.currentTokenLocation().getColumnNr());
            }
            return root;
        } catch (IOException broken) {
            throw refusal(broken);
        }
    }

    /** Reads the value at the parser's current token. */
    static JsonValue read(JsonParser parser) throws IOException {
        return new JsonValue(JsonTree.read(parser), null, "");
    }

    static InvalidPuzzleException refusal(IOException cause) {
        if (cause instanceof StreamConstraintsException) {
            return new InvalidPuzzleException("the JSON has a name, a number or a text that is too long");
        }
        if (cause instanceof JsonProcessingException broken) {
            String message = broken.getOriginalMessage()
                    .replaceAll(
                            "\\s*\\((start marker|for \\w+ starting) at .*|(: enable | \\(not recognized as one since ).*",
                            "");
            String place = broken.getLocation() == null
                    ? ""
                    : " at column " + broken.getLocation().getColumnNr();
            return new InvalidPuzzleException("broken JSON" + place + ": " + message);
        }
        return new InvalidPuzzleException("the JSON cannot be read: " + cause.getMessage());
    }

    /** Returns whether the value is there and not null. */
    public boolean isPresent() {
        return value != null;
    }

    public boolean isArray() {
        return value instanceof List<?>;
    }

    public boolean has(String name) {
        return object().containsKey(name);
    }

    /** Returns a member of an object, which may be absent. */
    public JsonValue get(String name) {
        return new JsonValue(object().get(name), this, name);
    }

    /** Returns the members of an object, in order; none if it is absent. */
    public Map<String, JsonValue> members() {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        if (value != null) {
            object().keySet().forEach(name -> members.put((String) name, get((String) name)));
        }
        return members;
    }

    /** Returns the items of an array; none if it is absent. */
    public List<JsonValue> items() {
        List<JsonValue> items = new ArrayList<>();
        if (value instanceof List<?> list) {
            for (Object item : list) {
                items.add(new JsonValue(item, this, items.size()));
            }
        } else if (value != null) {
            throw wrong("must be an array");
        }
        return items;
    }

    public String text() {
        if (value instanceof String text) {
            return text;
        }
        throw wrong(value == null ? "is missing" : "must be a string");
    }

    public String textOr(String absent) {
        return value == null ? absent : text();
    }

    public int number() {
        if (value instanceof Integer number) {
            return number;
        }
        throw wrong(value == null ? "is missing" : "must be a whole number");
    }

    /** Returns a string as it is, and a whole number as text. */
    public String textOrNumber() {
        return value instanceof Integer number ? number.toString() : text();
    }

    public double decimal() {
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        throw wrong(value == null ? "is missing" : "must be a number");
    }

    public int numberOr(int absent) {
        return value == null ? absent : number();
    }

    public int numberIn(int least, int most) {
        if (number() < least || number() > most) {
            throw wrong("must be from " + least + " to " + most + ", not " + number());
        }
        return number();
    }

    /** Returns whether the value is {@code true}; absent counts as false. */
    public boolean isTrue() {
        if (value == null || value instanceof Boolean) {
            return value != null && (Boolean) value;
        }
        throw wrong("must be true or false");
    }

    /** Returns the value as one line of JSON. */
    public String toJson() {
        return JsonText.of(out -> JsonTree.write(value, out));
    }

    /** Returns the refusal of this value, for a fault such as "must be a string". */
    public InvalidPuzzleException wrong(String fault) {
        return new InvalidPuzzleException((parent == null ? "the JSON value" : "\"" + path() + "\"") + " " + fault);
    }

    private String path() {
        String above = parent == null ? "" : parent.path();
        return key instanceof Integer ? above + "[" + key + "]" : above.isEmpty() ? key.toString() : above + "." + key;
    }

    private Map<?, ?> object() {
        if (value instanceof Map<?, ?> members) {
            return members;
        }
        throw wrong(value == null ? "is missing" : "must be an object");
    }
}
