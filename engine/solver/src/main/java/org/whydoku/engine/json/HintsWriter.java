package org.whydoku.engine.json;

import java.util.List;
import org.whydoku.api.export.ReportStep;
import org.whydoku.engine.trace.Hint;
import org.whydoku.engine.trace.Hints;

/** Writes the steps that stand alone in one position as one line of JSON. */
public final class HintsWriter {
    private HintsWriter() {}

    /** {@code told} has the words of each hint. */
    public static String write(Hints hints, List<ReportStep> told) {
        StepJson steps = new StepJson(hints.start().geometry());
        return JsonText.of(out -> {
            out.writeStartObject();
            out.writeNumberField(
                    "version", PositionJson.versionFor(hints.start().geometry()));
            out.writeFieldName("start");
            PositionJson.write(hints.start(), out);
            out.writeArrayFieldStart("steps");
            for (int index = 0; index < told.size(); index++) {
                Hint hint = hints.hints().get(index);
                out.writeStartObject();
                steps.writeMembers(out, hint.step(), told.get(index));
                out.writeStringField("level", hint.step().source().level().id());
                out.writeNumberField("unlocks", hint.unlocks());
                out.writeBooleanField("finishes", hint.finishes());
                out.writeBooleanField("finishesWithBasics", hint.finishesWithBasics());
                out.writeEndObject();
            }
            out.writeEndArray();
            TraceWriter.writeFindings(out, hints.solutions(), hints.gaveUp());
            out.writeEndObject();
        });
    }
}
