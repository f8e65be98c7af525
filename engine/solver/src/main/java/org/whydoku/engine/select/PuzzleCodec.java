package org.whydoku.engine.select;

import java.util.Map;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.JsonText;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;

/** A puzzle with its details and solution as one line of JSON, for as long as it waits in a sort. */
public final class PuzzleCodec {
    private PuzzleCodec() {}

    public static String write(Puzzle puzzle) {
        return JsonText.of(out -> {
            out.writeStartObject();
            out.writeFieldName("position");
            PositionJson.write(puzzle.position(), out);
            out.writeObjectFieldStart("details");
            for (Map.Entry<String, String> detail : puzzle.details().entrySet()) {
                out.writeStringField(detail.getKey(), detail.getValue());
            }
            out.writeEndObject();
            Position solution = puzzle.solution();
            if (solution != null) {
                out.writeFieldName("solution");
                PositionJson.write(solution, out);
            }
            out.writeEndObject();
        });
    }

    public static Puzzle read(String json) {
        JsonValue object = JsonValue.parse(json);
        Puzzle puzzle = Puzzle.of(PositionJson.read(object.get("position")));
        for (Map.Entry<String, JsonValue> detail :
                object.get("details").members().entrySet()) {
            puzzle = puzzle.with(detail.getKey(), detail.getValue().text());
        }
        return object.has("solution") ? puzzle.withSolution(PositionJson.read(object.get("solution"))) : puzzle;
    }
}
