package org.whydoku.engine.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Geometry;
import org.whydoku.engine.catalogue.Allotment;
import org.whydoku.engine.catalogue.LoadedKinds;

/**
 * A position's constraints: each is a clue, and the definition that lets it open without its plugin. Where the kind is
 * loaded the definition may be left out; if it is there, it must be the one that the kind gives.
 */
public final class ConstraintsJson {
    private static final List<String> MEMBERS = List.of("kind", "cells", "parameters", "definition");

    private final Geometry grid;
    private final Names names;
    private final Allotment decoded = Allotment.forClues(0);

    public ConstraintsJson(Geometry grid) {
        this.grid = grid;
        this.names = new Names(grid);
    }

    /** Reads the {@code kind}, {@code cells} and {@code parameters} of an object. */
    private Clue readClue(JsonValue object) {
        object.members().forEach((name, member) -> {
            if (!MEMBERS.contains(name)) {
                throw member.wrong("is no member of a constraint; a parameter belongs in \"parameters\"");
            }
        });
        Clue clue = Clue.of(object.get("kind").text(), ProofJson.readAll(object.get("cells"), names::cell));
        for (Map.Entry<String, JsonValue> parameter :
                object.get("parameters").members().entrySet()) {
            clue = clue.with(parameter.getKey(), parameter.getValue().textOrNumber());
        }
        return clue;
    }

    /** Writes the members that {@link #readClue} reads. */
    private void writeClue(Clue clue, JsonGenerator out) throws IOException {
        out.writeStringField("kind", clue.kind());
        ProofJson.writeAll(out, "cells", clue.cells(), names::ofCell);
        if (!clue.parameters().isEmpty()) {
            writeStrings(out, "parameters", clue.parameters());
        }
    }

    Geometry read(JsonValue array, LoadedKinds kinds) {
        List<JsonValue> objects = array.items();
        List<Clue> clues = objects.stream().map(this::readClue).toList();
        List<Constraint> constraints = new ArrayList<>();
        Allotment defined = Allotment.forClues(clues.size());
        for (Clue clue : clues) {
            JsonValue definition = objects.get(constraints.size()).get("definition");
            Constraint stored = definition.isPresent() ? readDefinition(clue, definition) : null;
            Constraint constraint = stored == null || kinds.has(clue.kind()) ? kinds.define(clue, grid, clues) : stored;
            if (stored != null && !stored.equals(constraint)) {
                constraint = withStoredDiagrams(constraint, stored, definition);
            }
            defined.take(constraint.diagrams());
            constraints.add(constraint);
        }
        return grid.withConstraints(constraints);
    }

    void write(JsonGenerator out) throws IOException {
        out.writeArrayFieldStart("constraints");
        for (Constraint constraint : grid.constraints()) {
            out.writeStartObject();
            writeClue(constraint.clue(), out);
            out.writeObjectFieldStart("definition");
            writeDefinition(constraint, out);
            out.writeEndObject();
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    /** Stored proofs may rest on just how much the stored diagrams know of peers. */
    private Constraint withStoredDiagrams(Constraint defined, Constraint stored, JsonValue definition) {
        if (!defined.meansTheSameAs(stored, grid)) {
            throw definition.wrong("is not what the loaded plugin means by this " + defined.name()
                    + "; leave the definition out, or switch that plugin off");
        }
        return Constraint.of(
                defined.clue(),
                defined.distinct(),
                stored.diagrams(),
                defined.figures(),
                defined.name(),
                defined.rule(),
                defined.generalRule());
    }

    private void writeDefinition(Constraint constraint, JsonGenerator out) throws IOException {
        writeStrings(out, "name", constraint.name().translations());
        writeStrings(out, "rule", constraint.rule().translations());
        if (!constraint.generalRule().equals(constraint.rule())) {
            writeStrings(out, "generalRule", constraint.generalRule().translations());
        }
        ProofJson.writeAny(out, "distinct", constraint.distinct(), names::ofCell);
        out.writeArrayFieldStart("diagrams");
        for (Diagram diagram : constraint.diagrams()) {
            out.writeStartObject();
            ProofJson.writeAll(out, "cells", diagram.cells(), names::ofCell);
            if (diagram.hasEquation()) {
                out.writeArrayFieldStart("weights");
                for (int layer = 0; layer < diagram.length(); layer++) {
                    out.writeNumber(diagram.weight(layer));
                }
                out.writeEndArray();
            }
            out.writeStringField("edges", DiagramCodec.write(diagram));
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeArrayFieldStart("figures");
        for (Figure figure : constraint.figures()) {
            FigureJson.write(figure, out);
        }
        out.writeEndArray();
    }

    private Constraint readDefinition(Clue clue, JsonValue definition) {
        List<Diagram> diagrams = new ArrayList<>();
        for (JsonValue object : definition.get("diagrams").items()) {
            int[] cells = ProofJson.readAll(object.get("cells"), names::cell);
            int[] weights = ProofJson.readAll(object.get("weights"), JsonValue::number);
            Diagram diagram = DiagramCodec.read(object.get("edges"), cells, weights);
            decoded.take(List.of(diagram));
            diagrams.add(diagram);
        }
        Text rule = readText(definition.get("rule"));
        return Constraint.of(
                clue,
                ProofJson.readAll(definition.get("distinct"), names::cell),
                diagrams,
                definition.get("figures").items().stream().map(FigureJson::read).toList(),
                readText(definition.get("name")),
                rule,
                definition.has("generalRule") ? readText(definition.get("generalRule")) : rule);
    }

    private static Text readText(JsonValue object) {
        Text text = Text.of(object.get("en").text());
        for (Map.Entry<String, JsonValue> translation : object.members().entrySet()) {
            text = text.with(translation.getKey(), translation.getValue().text());
        }
        return text;
    }

    private static void writeStrings(JsonGenerator out, String member, Map<String, String> strings) throws IOException {
        out.writeObjectFieldStart(member);
        for (Map.Entry<String, String> entry : strings.entrySet()) {
            out.writeStringField(entry.getKey(), entry.getValue());
        }
        out.writeEndObject();
    }
}
