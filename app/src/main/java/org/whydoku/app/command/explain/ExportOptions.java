package org.whydoku.app.command.explain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.app.cli.Failures;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.narrate.Selection;
import org.whydoku.engine.trace.Heading;
import org.whydoku.engine.trace.NoMarks;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import picocli.CommandLine.Option;

/** The options that say how a trace is written, and what the user adds to it, as a mixin. */
final class ExportOptions {
    static final String TEXT = "text";
    static final String JSON = "json";

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, json, html, pdf, markdown, forum, svg, png (default: by the ending of -o, or text).")
    private @Nullable String format;

    @Option(
            names = "--no-marks",
            description = "As on paper: name the blocking digits, and show no needless candidates.")
    private boolean noMarks;

    @Option(names = "--title", paramLabel = "TEXT", description = "A title for the trace.")
    private @Nullable String title;

    @Option(names = "--note", paramLabel = "TEXT", description = "A note on the whole trace.")
    private @Nullable String note;

    @Option(names = "--step-note", paramLabel = "N=TEXT", description = "A note on step N.")
    private Map<Integer, String> stepNotes = new LinkedHashMap<>();

    @Option(names = "--steps", paramLabel = "A-B", description = "Write only the steps with these numbers.")
    private String range = "";

    @Option(
            names = "--technique",
            paramLabel = "IDS",
            split = ",",
            description = "Write only the steps of these techniques.")
    private List<String> techniques = new ArrayList<>();

    @Option(
            names = "--write-option",
            paramLabel = "NAME=VALUE",
            description = "A setting of the format, such as grids=all or step=12.")
    private Map<String, String> settings = new LinkedHashMap<>();

    TraceExporter exporter(Catalogue catalogue, @Nullable Path file) {
        String ending = format != null || file == null ? "" : file.toString().toLowerCase(Locale.ROOT);
        String id = format == null ? TEXT : format;
        List<String> ids = new ArrayList<>();
        TraceExporter named = null;
        TraceExporter byEnding = null;
        for (Offer<TraceExporter> offer : catalogue.offers(TraceExporter.class)) {
            TraceExporter exporter = offer.instance();
            ids.add(exporter.id());
            named = exporter.id().equals(id) ? exporter : named;
            // Where several share an ending, as lessons and sheets do, it stands for the one of that name.
            if (ending.endsWith("." + exporter.fileExtension())
                    && (byEnding == null || exporter.id().equals(exporter.fileExtension()))) {
                byEnding = exporter;
            }
        }
        if (byEnding != null) {
            return byEnding;
        }
        if (named == null) {
            ids.sort(null);
            throw new UsageException("there is no trace format '" + id + "'; "
                    + (ids.isEmpty() ? "see `whydoku plugins list`" : "the formats are " + String.join(", ", ids)));
        }
        return named;
    }

    boolean noMarks() {
        return noMarks;
    }

    Selection selection() {
        try {
            return Selection.of(range, techniques);
        } catch (IllegalArgumentException malformed) {
            throw new UsageException(Failures.describe(malformed));
        }
    }

    Map<String, String> settings() {
        return settings;
    }

    /** Returns the trace with the user's title and notes. An empty one removes what was there. */
    Trace annotate(Trace trace) {
        Heading heading = title == null ? trace.heading() : trace.heading().withTitle(title);
        List<Step> steps = new ArrayList<>((noMarks ? NoMarks.of(trace) : trace).steps());
        for (Map.Entry<Integer, String> stepNote : stepNotes.entrySet()) {
            int index = stepNote.getKey() - 1;
            if (index < 0 || index >= steps.size()) {
                throw new IllegalArgumentException(
                        "there is no step " + (index + 1) + " to take a note: the trace has " + steps.size());
            }
            steps.set(index, steps.get(index).withNote(stepNote.getValue()));
        }
        return trace.withSteps(steps).withHeading(note == null ? heading : heading.withNote(note));
    }
}
