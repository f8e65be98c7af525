package org.whydoku.game;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.whydoku.api.format.Drawing;
import org.whydoku.engine.json.JsonValue;

/**
 * What came with a game's puzzle, beside its clues. Absent text is empty.
 *
 * @param rules the setter's rules in words
 * @param warnings what its reader had to say
 * @param drawings those whose meaning the reader had to guess
 * @param source the text that it was read from, kept so that the drawings can be taken for other rules
 * @param practice the id of the technique that it was made to practise
 */
public record Provenance(String rules, List<String> warnings, List<Drawing> drawings, String source, String practice) {
    public static final Provenance NONE = new Provenance("", List.of(), List.of(), "", "");

    /** Reads an object with any of the components as members. */
    public static Provenance read(JsonValue object) {
        if (!object.isPresent()) {
            return NONE;
        }
        List<Drawing> drawings = object.get("drawings").items().stream()
                .map(each -> new Drawing(
                        each.get("name").text(),
                        each.get("count").number(),
                        each.get("kind").text(),
                        texts(each.get("choices"))))
                .toList();
        return new Provenance(
                object.get("rules").textOr(""),
                texts(object.get("warnings")),
                drawings,
                object.get("source").textOr(""),
                object.get("practice").textOr(""));
    }

    void write(JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("rules", rules);
        write(out, "warnings", warnings);
        out.writeArrayFieldStart("drawings");
        for (Drawing drawing : drawings) {
            out.writeStartObject();
            out.writeStringField("name", drawing.name());
            out.writeNumberField("count", drawing.count());
            out.writeStringField("kind", drawing.kind());
            write(out, "choices", drawing.choices());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeStringField("source", source);
        out.writeStringField("practice", practice);
        out.writeEndObject();
    }

    private static void write(JsonGenerator out, String member, List<String> texts) throws IOException {
        out.writeFieldName(member);
        out.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }

    private static List<String> texts(JsonValue array) {
        return array.items().stream().map(JsonValue::text).toList();
    }
}
