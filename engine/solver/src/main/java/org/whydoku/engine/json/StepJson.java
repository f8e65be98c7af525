package org.whydoku.engine.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.trace.Role;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Wording;

/** One step as a JSON object. */
public final class StepJson {
    private final Geometry geometry;
    private final Names names;
    private final ProofJson proofs;

    public StepJson(Geometry geometry) {
        this.geometry = geometry;
        names = new Names(geometry);
        proofs = new ProofJson(geometry);
    }

    /** Writes the members of the step's object, which the caller opens and closes. */
    public void writeMembers(JsonGenerator out, Step step, ReportStep told) throws IOException {
        writeSource(out, step);
        out.writeStringField("name", told.name());
        out.writeStringField("explanation", told.explanation());
        JsonText.optional(out, "notation", told.notation());
        JsonText.optional(out, "note", step.note());
        if (step.assumesUniqueness()) {
            out.writeBooleanField("assumesUniqueness", true);
        }
        writeArgument(out, step);
    }

    /** Writes the members without the words, which a narrator can make again. */
    public void writeMembers(JsonGenerator out, Step step) throws IOException {
        writeSource(out, step);
        writeArgument(out, step);
    }

    private static void writeSource(JsonGenerator out, Step step) throws IOException {
        out.writeStringField("technique", step.source().id());
        out.writeStringField("plugin", step.source().plugin());
        JsonText.optional(out, "variant", step.variant());
    }

    private void writeArgument(JsonGenerator out, Step step) throws IOException {
        writeFacts(out, "placements", step.placements());
        writeFacts(out, "eliminations", step.eliminations());
        out.writeObjectFieldStart("proof");
        proofs.write(out, "claims", step.claims());
        out.writeEndObject();
        out.writeArrayFieldStart("roles");
        for (Role role : step.roles()) {
            writeRole(out, role);
        }
        out.writeEndArray();
    }

    /** Reads a step; {@code trace} is the object around it, which may describe its technique and plugin. */
    public Step read(JsonValue step, JsonValue trace) {
        String id = step.get("technique").text();
        String plugin = step.get("plugin").textOr("");
        JsonValue described =
                trace.get("techniques").isPresent() ? trace.get("techniques").get(id) : trace.get("techniques");
        Level level = Level.HARD;
        int weight = 0;
        String about = "";
        Map<String, String> legend = new LinkedHashMap<>();
        if (described.isPresent()) {
            level = Level.byId(described.get("level").text())
                    .orElseThrow(() -> described.get("level").wrong("is no level"));
            weight = described.get("weight").numberOr(0);
            about = described.get("about").textOr("");
            described.get("legend").members().forEach((role, label) -> legend.put(role, label.text()));
        }
        String version = trace.get("plugins").isPresent()
                ? trace.get("plugins").get(plugin).textOr("")
                : "";
        return new Step(
                Source.eventNamed(id).orElse(new Source(id, plugin, version, level, weight)),
                readFacts(step.get("placements")),
                readFacts(step.get("eliminations")),
                step.get("proof").isPresent() ? proofs.read(step.get("proof").get("claims")) : List.of(),
                readRoles(step.get("roles")),
                step.get("variant").textOr(""),
                new Wording(
                        step.get("name").textOr(id),
                        about,
                        step.get("explanation").textOr(""),
                        legend),
                step.get("note").textOr(""));
    }

    private void writeFacts(JsonGenerator out, String member, IntList candidates) throws IOException {
        out.writeArrayFieldStart(member);
        for (int candidate : candidates.toArray()) {
            out.writeStartObject();
            out.writeNumberField("row", geometry.row(Candidate.cell(candidate)) + 1);
            out.writeNumberField("column", geometry.column(Candidate.cell(candidate)) + 1);
            out.writeNumberField("digit", Candidate.digit(candidate));
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private IntList readFacts(JsonValue array) {
        int size = geometry.size();
        return IntArrayList.newListWith(ProofJson.readAll(
                array,
                fact -> Candidate.of(
                        geometry.cell(
                                fact.get("row").numberIn(1, size) - 1,
                                fact.get("column").numberIn(1, size) - 1),
                        fact.get("digit").numberIn(1, size))));
    }

    private void writeRole(JsonGenerator out, Role role) throws IOException {
        out.writeStartObject();
        out.writeStringField("role", role.name());
        ProofJson.writeAny(out, "cells", role.cells().toArray(), names::ofCell);
        ProofJson.writeAny(out, "candidates", role.candidates().toArray(), names::ofCandidate);
        ProofJson.writeAny(out, "houses", role.houses().toArray(), names::ofHouse);
        JsonText.optional(out, "digits", Digits.text(role.digits()));
        if (role.number().isPresent()) {
            out.writeNumberField("number", role.number().getAsInt());
        }
        out.writeEndObject();
    }

    private List<Role> readRoles(JsonValue array) {
        List<Role> roles = new ArrayList<>();
        for (JsonValue role : array.items()) {
            roles.add(new Role(
                    role.get("role").text(),
                    IntArrayList.newListWith(ProofJson.readAll(role.get("cells"), names::cell)),
                    IntArrayList.newListWith(ProofJson.readAll(role.get("candidates"), names::candidate)),
                    IntArrayList.newListWith(ProofJson.readAll(role.get("houses"), names::house)),
                    role.get("digits").isPresent() ? PositionJson.mask(role.get("digits"), geometry) : 0,
                    role.get("number").isPresent()
                            ? OptionalInt.of(role.get("number").number())
                            : OptionalInt.empty()));
        }
        return roles;
    }
}
