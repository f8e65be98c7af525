package org.whydoku.engine.diagnose;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.JsonText;
import org.whydoku.search.TrueCandidates;
import org.whydoku.search.diagnose.Completion;
import org.whydoku.search.diagnose.Diagnosis;
import org.whydoku.search.diagnose.Listing;
import org.whydoku.search.diagnose.Repair;

/** A diagnosis as a JSON object. Every member is always there. */
public final class DiagnosisJson {
    private static final int VERSION = 1;

    private final JsonGenerator out;
    private final Geometry geometry;
    private final List<String> incomplete = new ArrayList<>();

    private DiagnosisJson(JsonGenerator out, Geometry geometry) {
        this.out = out;
        this.geometry = geometry;
    }

    public static String write(Diagnosis diagnosis) {
        return JsonText.of(out -> write(diagnosis, out));
    }

    public static void write(Diagnosis diagnosis, JsonGenerator out) throws IOException {
        new DiagnosisJson(out, diagnosis.position().geometry()).writeObject(diagnosis);
    }

    private void writeObject(Diagnosis diagnosis) throws IOException {
        Position position = diagnosis.position();
        out.writeStartObject();
        out.writeNumberField("version", VERSION);
        out.writeStringField("puzzle", diagnosis.cluesText());
        out.writeNumberField("clues", diagnosis.clueCount());
        out.writeStringField("symmetry", diagnosis.symmetry().id());
        out.writeNumberField("solutions", diagnosis.solutions());
        out.writeBooleanField("limitReached", diagnosis.reachedLimit());
        out.writeStringField(
                "solution", diagnosis.solution().map(Position::valuesText).orElse(null));
        writeCells("differingCells", diagnosis.differingCells(), cell -> 0);
        writeTrueCandidates(diagnosis);
        writeCells("clash", diagnosis.clash(), diagnosis::clue);
        writeRepairs(diagnosis.repairs());
        writeCells("redundantClues", diagnosis.redundantClues(), diagnosis::clue);
        writeCells("mistakes", new Listing<>(diagnosis.mistakes(), true), position::value);
        writeConstraints(
                "clashingConstraints",
                new Listing<>(
                        diagnosis.clashingConstraints(), diagnosis.clash().complete() || !geometry.hasConstraints()));
        writeConstraints("constraintsToDrop", diagnosis.constraintsToDrop());
        writeConstraints("redundantConstraints", diagnosis.redundantConstraints());
        writeCompletion(diagnosis.completion().orElse(null));
        out.writeArrayFieldStart("incomplete");
        for (String name : incomplete) {
            out.writeString(name);
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private void writeTrueCandidates(Diagnosis diagnosis) throws IOException {
        TrueCandidates found = diagnosis.trueCandidates().orElse(null);
        if (found == null) {
            out.writeNullField("trueCandidates");
            return;
        }
        startList("trueCandidates", found.isComplete());
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            out.writeString(Digits.text(found.witnessed(cell)));
        }
        out.writeEndArray();
    }

    private void writeCells(String name, Listing<Integer> cells, IntUnaryOperator digitOf) throws IOException {
        startList(name, cells.complete());
        for (int cell : cells.items()) {
            startCell(cell);
            writeDigit("digit", digitOf.applyAsInt(cell));
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void writeRepairs(Listing<Repair> repairs) throws IOException {
        startList("repairs", repairs.complete());
        for (Repair repair : repairs.items()) {
            startCell(repair.cell());
            writeDigit("digit", repair.to());
            writeDigit("was", repair.from());
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void writeConstraints(String name, Listing<Integer> indexes) throws IOException {
        startList(name, indexes.complete());
        for (int index : indexes.items()) {
            out.writeStartObject();
            out.writeNumberField("index", index);
            out.writeStringField("kind", geometry.constraints().get(index).kind());
            out.writeStringField("name", DiagnosisText.constraintName(geometry, index, Locale.ENGLISH));
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void writeCompletion(@Nullable Completion completion) throws IOException {
        if (completion == null) {
            out.writeNullField("completion");
            return;
        }
        out.writeObjectFieldStart("completion");
        out.writeStringField("symmetry", completion.symmetry().id());
        out.writeBooleanField("fewest", completion.fewest());
        out.writeArrayFieldStart("givens");
        for (Repair given : completion.givens()) {
            startCell(given.cell());
            writeDigit("digit", given.to());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private void startList(String name, boolean complete) throws IOException {
        out.writeArrayFieldStart(name);
        if (!complete) {
            incomplete.add(name);
        }
    }

    private void startCell(int cell) throws IOException {
        out.writeStartObject();
        out.writeNumberField("row", geometry.row(cell) + 1);
        out.writeNumberField("column", geometry.column(cell) + 1);
    }

    private void writeDigit(String name, int digit) throws IOException {
        if (digit != 0) {
            out.writeNumberField(name, digit);
        }
    }
}
