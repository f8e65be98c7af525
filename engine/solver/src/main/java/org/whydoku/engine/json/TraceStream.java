package org.whydoku.engine.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.InvalidPuzzleException;

/** Reads the JSON values of a file of traces one at a time: one to a line, pretty-printed, or in one array. */
public final class TraceStream {
    /** One value, and the line that it starts on. */
    public record Item(int line, JsonValue json) {}

    private final InputStream in;
    private @Nullable JsonParser parser;

    public TraceStream(InputStream in) {
        this.in = in;
    }

    /**
     * Returns the next value, or null at the end.
     *
     * @throws InvalidPuzzleException if the JSON is broken; nothing after that can be read
     */
    public @Nullable Item next() throws IOException {
        try {
            if (parser == null) {
                parser = JsonText.FACTORY.createParser(in);
            }
            JsonToken token = parser.nextToken();
            while (token == JsonToken.START_ARRAY || token == JsonToken.END_ARRAY) {
                token = parser.nextToken();
            }
            if (token == null) {
                return null;
            }
            int line = parser.currentTokenLocation().getLineNr();
            if (token != JsonToken.START_OBJECT) {
                throw new InvalidPuzzleException(
                        "line " + line + ": this is no trace; `explain --format json` makes one");
            }
            return read(parser, line);
        } catch (JsonProcessingException | CharConversionException broken) {
            throw new InvalidPuzzleException(
                    "line " + line() + ": " + JsonValue.refusal(broken).getMessage());
        }
    }

    /** Returns the line that reading has come to. */
    public int line() {
        return parser == null ? 1 : parser.currentLocation().getLineNr();
    }

    private static Item read(JsonParser parser, int line) throws IOException {
        try {
            return new Item(line, JsonValue.read(parser));
        } catch (InvalidPuzzleException refused) {
            throw new InvalidPuzzleException("line " + line + ": " + refused.getMessage());
        }
    }
}
