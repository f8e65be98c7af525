package org.whydoku.engine.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Trace;

/** Writes a trace as one line of JSON, with all the words that it needs to be shown again without its plugins. */
public final class TraceWriter {
    /** The version of the trace format. */
    public static final int VERSION = 1;

    private TraceWriter() {}

    /** {@code legends} gives the label of each role of the step at an index. */
    public static String write(Trace trace, Report report, IntFunction<Map<String, String>> legends) {
        return JsonText.of(out -> {
            out.writeStartObject();
            out.writeNumberField(
                    "version", PositionJson.versionFor(trace.start().geometry()));
            out.writeStringField("language", report.locale().getLanguage());
            JsonText.optional(out, "title", report.title());
            JsonText.optional(out, "note", report.note());
            JsonText.optional(out, "profile", report.profile());
            writeMap(out, "ratings", trace.heading().ratings());
            writeMap(out, "plugins", report.plugins());
            out.writeFieldName("start");
            PositionJson.write(trace.start(), out);
            writeSteps(out, trace, report);
            out.writeStringField("status", report.status());
            JsonText.optional(
                    out,
                    "solution",
                    trace.status() == Status.SOLVED ? report.end().valuesText() : "");
            writeFindings(out, trace.solutions(), trace.gaveUp());
            Answer answer = trace.answer();
            if (answer != null) {
                out.writeObjectFieldStart("why");
                out.writeStringField("fact", answer.fact().text(trace.start().geometry()));
                out.writeStringField("answer", answer.kind().id());
                out.writeEndObject();
            }
            JsonText.optional(out, "outcome", report.outcome());
            writeTechniques(out, report, legends);
            out.writeEndObject();
        });
    }

    /** Writes what search says of the start, and which techniques gave up, as members of the open object. */
    public static void writeFindings(JsonGenerator out, @Nullable Solutions solutions, Iterable<String> gaveUp)
            throws IOException {
        if (solutions != null) {
            out.writeObjectFieldStart("solutions");
            out.writeNumberField("count", solutions.count());
            out.writeBooleanField("more", solutions.more());
            out.writeBooleanField("mistake", solutions.mistake());
            out.writeEndObject();
        }
        out.writeArrayFieldStart("gaveUp");
        for (String technique : gaveUp) {
            out.writeString(technique);
        }
        out.writeEndArray();
    }

    private static void writeSteps(JsonGenerator out, Trace trace, Report report) throws IOException {
        StepJson steps = new StepJson(trace.start().geometry());
        out.writeArrayFieldStart("steps");
        for (ReportStep told : report.steps()) {
            out.writeStartObject();
            steps.writeMembers(out, trace.steps().get(told.number() - 1), told);
            int[] restsOn = told.restsOn();
            out.writeFieldName("restsOn");
            out.writeArray(restsOn, 0, restsOn.length);
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private static void writeTechniques(JsonGenerator out, Report report, IntFunction<Map<String, String>> legends)
            throws IOException {
        Map<String, ReportStep> easiest = new LinkedHashMap<>();
        Map<String, Map<String, String>> labels = new LinkedHashMap<>();
        for (ReportStep step : report.steps()) {
            if (step.isDeduction()) {
                // A step by trial and error stands above its technique's level.
                easiest.merge(
                        step.technique(), step, (one, next) -> next.level().compareTo(one.level()) < 0 ? next : one);
                labels.computeIfAbsent(step.technique(), id -> new LinkedHashMap<>())
                        .putAll(legends.apply(step.number() - 1));
            }
        }
        out.writeObjectFieldStart("techniques");
        for (ReportStep step : easiest.values()) {
            out.writeObjectFieldStart(step.technique());
            out.writeStringField("level", step.level().id());
            out.writeNumberField("weight", step.weight());
            out.writeStringField("about", step.about());
            writeMap(out, "legend", labels.getOrDefault(step.technique(), Map.of()));
            out.writeEndObject();
        }
        out.writeEndObject();
    }

    private static void writeMap(JsonGenerator out, String member, Map<String, String> texts) throws IOException {
        out.writeObjectFieldStart(member);
        for (Map.Entry<String, String> entry : texts.entrySet()) {
            out.writeStringField(entry.getKey(), entry.getValue());
        }
        out.writeEndObject();
    }
}
