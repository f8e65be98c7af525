package org.whydoku.engine.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;

/** Reads a JSON position as input: alone, or as the start of a trace, and under the user's boxes and rules. */
final class JsonPositions {
    private JsonPositions() {}

    static Position read(String json, ReadOptions options, LoadedKinds kinds) {
        Position position =
                PositionJson.read(JsonValue.parse(json.contains("\"start\"") ? startOf(json) : json), kinds);
        Geometry described = position.geometry().withoutConstraints();
        Geometry geometry = options.applyTo(described);
        return geometry.equals(described)
                ? position
                : moved(position, kinds.constrain(geometry, position.geometry().clues()));
    }

    private static String startOf(String json) {
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                boolean wanted = parser.currentName().equals("start");
                parser.nextToken();
                int from = (int) parser.currentTokenLocation().getCharOffset();
                if (wanted && parser.currentToken() == JsonToken.START_OBJECT) {
                    parser.skipChildren();
                    return json.substring(
                            from, (int) parser.currentTokenLocation().getCharOffset() + 1);
                }
                parser.skipChildren();
            }
            return json;
        } catch (IOException e) {
            // The position codec meets the same fault, and words it.
            return json;
        }
    }

    private static Position moved(Position position, Geometry geometry) {
        Position.Builder builder = Position.builder(geometry);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            builder.given(cell, position.given(cell)).place(cell, position.value(cell));
            if (position.isSukaku()) {
                builder.givenCandidates(cell, position.givenCandidates(cell));
            }
            int removed = position.basicCandidates(cell) & ~position.candidates(cell);
            builder.restrict(cell, Digits.all(geometry.size()) & ~removed);
        }
        return builder.build();
    }
}
