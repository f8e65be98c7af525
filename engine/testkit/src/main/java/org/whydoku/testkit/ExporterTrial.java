package org.whydoku.testkit;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.trace.Trace;

/** Tries an exporter on solved, stuck and guessed traces in both languages, whose titles need escaping. */
final class ExporterTrial {
    private static final String MARKUP = "<script>alert(1)</script>";

    private final GuardedTrial trial;
    private final TraceExporter exporter;

    ExporterTrial(GuardedTrial trial, TraceExporter exporter) {
        this.trial = trial;
        this.exporter = exporter;
    }

    /** Takes an engine with the techniques that make the traces. */
    Trial run(List<Position> puzzles, Engine solving) {
        for (int index = 0; index < puzzles.size(); index++) {
            Position puzzle = puzzles.get(index);
            Trace trace = solving.solver().explain(puzzle, index % 3 != 0);
            Report report = solving.narrator(index % 2 == 0 ? Locale.ENGLISH : Locale.GERMAN)
                    .report(trace.withHeading(trace.heading()
                            .withTitle("Rätsel, \"1\" & " + MARKUP)
                            .withNote(MARKUP + "\n数独")));
            trial.twice(puzzle, engine -> export(engine, List.of(report)))
                    .ifPresent(written -> judge(written, report, puzzle));
        }
        return trial.tally.finish("refused every trace");
    }

    private void judge(String written, Report report, Position puzzle) {
        if (written.isEmpty()) {
            trial.wrong("wrote nothing", puzzle);
        }
        if (exporter.mediaType().matches(".*(html|xml).*") && written.contains(MARKUP)) {
            trial.wrong("does not escape the user's text, and wrote " + MARKUP, null);
        }
        Optional<String> ofTwo = trial.once(puzzle, engine -> export(engine, List.of(report, report)));
        if (exporter.streams() && ofTwo.isPresent() && !ofTwo.get().equals(written + written)) {
            trial.wrong("says that it streams, but writes two traces otherwise than one after the other", puzzle);
        }
    }

    /** Returns a character for each byte. */
    private static String export(Engine engine, List<Report> reports) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        engine.catalogue().offers(TraceExporter.class).get(0).instance().export(reports, Map.of(), out);
        return out.toString(StandardCharsets.ISO_8859_1);
    }
}
