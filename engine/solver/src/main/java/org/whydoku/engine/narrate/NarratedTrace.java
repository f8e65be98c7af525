package org.whydoku.engine.narrate;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Scenes;
import org.whydoku.engine.json.TraceWriter;
import org.whydoku.engine.scene.SceneLayout;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;

/** A trace in words. */
record NarratedTrace(
        Trace trace,
        Narrator narrator,
        List<NarratedStep> narrated,
        Position end,
        String rating,
        String profile,
        String outcome)
        implements Report {

    @Override
    public String title() {
        return trace.heading().title();
    }

    @Override
    public String note() {
        if (furtherNotes().isEmpty()) {
            return introduction();
        }
        String heading = narrator.words(start().geometry()).say("further-notes");
        return (introduction().isEmpty() ? "" : introduction() + "\n\n") + heading + "\n"
                + String.join("\n", furtherNotes());
    }

    @Override
    public String introduction() {
        return trace.heading().note();
    }

    @Override
    public List<String> furtherNotes() {
        return trace.heading().furtherNotes();
    }

    @Override
    public Locale locale() {
        return narrator.locale();
    }

    @Override
    public Map<String, String> plugins() {
        Map<String, String> versions = new TreeMap<>();
        for (Step step : trace.steps()) {
            if (!step.source().plugin().isEmpty()) {
                versions.put(step.source().plugin(), step.source().pluginVersion());
            }
        }
        return versions;
    }

    @Override
    public Position start() {
        return trace.start();
    }

    @Override
    public List<ReportStep> steps() {
        return Collections.unmodifiableList(narrated);
    }

    @Override
    public String status() {
        return trace.status().id();
    }

    @Override
    public Scenes scenes() {
        return new SceneLayout(locale());
    }

    @Override
    public String toJson() {
        if (trace.heading().saved()) {
            // Whoever reads the JSON attributes its words again.
            return narrator.report(trace.withHeading(trace.heading().withSaved(false)))
                    .toJson();
        }
        return TraceWriter.write(
                trace, this, index -> narrated.get(index).wording().legend());
    }
}
