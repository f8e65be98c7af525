package org.whydoku.plugins.formats.documents;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Marks;
import org.whydoku.plugins.formats.common.Sequels;

/** Writes the JSON of f-puzzles. */
public final class FpuzzlesWriter {
    private final Position position;
    private final Geometry geometry;
    private final JsonGenerator json;

    private FpuzzlesWriter(Position position, JsonGenerator json) {
        this.position = position;
        this.json = json;
        geometry = position.geometry();
    }

    /** Returns the puzzle as one line. */
    public static String text(Puzzle puzzle, Output output) throws IOException {
        Marks.warnOfNoCandidates(puzzle.position(), output);
        StringWriter text = new StringWriter();
        try (JsonGenerator json = Json.FACTORY.createGenerator(text)) {
            new FpuzzlesWriter(puzzle.position(), json).write(puzzle, output);
        }
        return text.toString();
    }

    private void write(Puzzle puzzle, Output output) throws IOException {
        json.writeStartObject();
        json.writeNumberField("size", geometry.size());
        for (String detail : List.of(Puzzle.TITLE, Puzzle.AUTHOR)) {
            if (!puzzle.detail(detail).isEmpty()) {
                json.writeStringField(detail, puzzle.detail(detail));
            }
        }
        int[] blocks = geometry.block(0) < 0 ? null : Layouts.blocks(geometry, output);
        boolean marked = position.hasRemovals();
        json.writeArrayFieldStart("grid");
        for (int row = 0; row < geometry.size(); row++) {
            json.writeStartArray();
            for (int column = 0; column < geometry.size(); column++) {
                writeCell(geometry.cell(row, column), blocks, marked);
            }
            json.writeEndArray();
        }
        json.writeEndArray();
        writeRules();
        // Without this key, a filled grid reads as a setter's way of storing the solution.
        Position solution = Sequels.isComplete(position) ? position : puzzle.solution();
        if (solution != null) {
            json.writeArrayFieldStart("solution");
            for (int cell = 0; cell < geometry.cellCount(); cell++) {
                json.writeNumber(solution.value(cell));
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private void writeCell(int cell, int @Nullable [] blocks, boolean marked) throws IOException {
        json.writeStartObject();
        if (position.value(cell) != 0) {
            json.writeNumberField("value", position.value(cell));
        } else if (marked) {
            writeDigits("centerPencilMarks", position.candidates(cell));
        }
        if (position.given(cell) != 0) {
            json.writeBooleanField("given", true);
        } else if (position.isSukaku()) {
            writeDigits("givenPencilMarks", position.givenCandidates(cell));
        }
        if (blocks == null) {
            json.writeNullField("region");
        } else if (blocks[cell] != FpuzzlesReader.usualBlock(cell, geometry.size())) {
            json.writeNumberField("region", blocks[cell]);
        }
        json.writeEndObject();
    }

    private void writeDigits(String key, int digits) throws IOException {
        json.writeFieldName(key);
        json.writeArray(Digits.toArray(digits), 0, Digits.count(digits));
    }

    private void writeRules() throws IOException {
        for (String rule : geometry.rules()) {
            switch (rule) {
                case Rules.DIAGONAL -> {
                    json.writeBooleanField("diagonal+", true);
                    json.writeBooleanField("diagonal-", true);
                }
                case Rules.WINDOKU -> writeWindows();
                case Rules.DISJOINT -> json.writeBooleanField("disjointgroups", true);
                default -> json.writeBooleanField(rule, true);
            }
        }
    }

    private void writeWindows() throws IOException {
        json.writeArrayFieldStart("extraregion");
        for (Set<Integer> window : Setting.housesOf(Rules.WINDOKU, geometry)) {
            json.writeStartObject();
            json.writeArrayFieldStart("cells");
            for (int cell : window) {
                json.writeString(geometry.cellName(cell).toUpperCase(Locale.ROOT));
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
