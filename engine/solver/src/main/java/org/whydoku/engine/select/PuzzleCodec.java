package org.whydoku.engine.select;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;
import org.whydoku.api.format.Drawing;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.JsonText;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;

/** A puzzle with all that was read of it as one line of JSON, for as long as it waits in a temporary file. */
public final class PuzzleCodec {
    private PuzzleCodec() {}

    /** Returns whether a line of its givens says all of a position. */
    public static boolean isPlain(Position position) {
        return position.geometry().isClassic() && !position.hasProgress() && !position.isSukaku();
    }

    public static String write(Puzzle puzzle) {
        return JsonText.of(out -> write(puzzle, out));
    }

    public static void write(Puzzle puzzle, JsonGenerator out) throws IOException {
        out.writeStartObject();
        writePosition("position", puzzle.position(), out);
        out.writeObjectFieldStart("details");
        for (Map.Entry<String, String> detail : puzzle.details().entrySet()) {
            out.writeStringField(detail.getKey(), detail.getValue());
        }
        out.writeEndObject();
        Position solution = puzzle.solution();
        if (solution != null) {
            writePosition("solution", solution, out);
        }
        if (!puzzle.drawings().isEmpty()) {
            out.writeArrayFieldStart("drawings");
            for (Drawing drawing : puzzle.drawings()) {
                writeDrawing(drawing, out);
            }
            out.writeEndArray();
        }
        out.writeEndObject();
    }

    public static Puzzle read(String json) {
        return read(JsonValue.parse(json));
    }

    public static Puzzle read(JsonValue object) {
        Puzzle puzzle = Puzzle.of(readPosition(object.get("position")))
                .withDrawings(object.get("drawings").items().stream()
                        .map(PuzzleCodec::readDrawing)
                        .toList());
        for (Map.Entry<String, JsonValue> detail :
                object.get("details").members().entrySet()) {
            puzzle = puzzle.with(detail.getKey(), detail.getValue().text());
        }
        return object.has("solution") ? puzzle.withSolution(readPosition(object.get("solution"))) : puzzle;
    }

    private static void writePosition(String name, Position position, JsonGenerator out) throws IOException {
        out.writeFieldName(name);
        if (isPlain(position)) {
            out.writeStartObject();
            out.writeStringField("plain", position.givensText());
            out.writeEndObject();
        } else {
            PositionJson.write(position, out);
        }
    }

    private static Position readPosition(JsonValue object) {
        return object.has("plain")
                ? Position.parse(Geometry.classic(), object.get("plain").text())
                : PositionJson.read(object);
    }

    private static void writeDrawing(Drawing drawing, JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("name", drawing.name());
        out.writeNumberField("count", drawing.count());
        out.writeStringField("kind", drawing.kind());
        out.writeFieldName("choices");
        out.writeArray(
                drawing.choices().toArray(String[]::new), 0, drawing.choices().size());
        out.writeEndObject();
    }

    private static Drawing readDrawing(JsonValue object) {
        return new Drawing(
                object.get("name").text(),
                object.get("count").number(),
                object.get("kind").text(),
                object.get("choices").items().stream().map(JsonValue::text).toList());
    }
}
