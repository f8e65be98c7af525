package org.whydoku.engine.judge;

import java.util.List;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.JsonText;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;

/** Writes a ruling as one line of JSON. What follows is in it as a trace of one step. */
public final class RulingJson {
    private RulingJson() {}

    public static String write(Ruling ruling, Position position, Narrator narrator) {
        Step step = ruling.step();
        return JsonText.of(out -> {
            out.writeStartObject();
            out.writeBooleanField("valid", ruling.valid());
            if (ruling.badLink() > 0) {
                out.writeNumberField("badLink", ruling.badLink());
            }
            out.writeStringField("explanation", ruling.explanation());
            out.writeStringField("form", ruling.form().id());
            if (ruling.stated() != null) {
                out.writeStringField("conclusion", ruling.stated().id());
            }
            if (!ruling.technique().isEmpty()) {
                out.writeStringField("technique", ruling.technique());
            }
            if (step != null) {
                out.writeFieldName("trace");
                out.writeRawValue(
                        narrator.report(Trace.partial(position, List.of(step))).toJson());
            }
            out.writeEndObject();
        });
    }
}
