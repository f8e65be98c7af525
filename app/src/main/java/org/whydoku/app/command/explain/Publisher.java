package org.whydoku.app.command.explain;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.app.cli.PuzzleCommand;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.io.WatchedOptions;
import org.whydoku.engine.narrate.Selection;

/** Sends reports through an exporter: each on its worker's thread if the format streams, else all at the end. */
final class Publisher implements PuzzleCommand.Writer<Publisher.Piece> {
    /** A whole document is held in memory. */
    private static final int MOST_IN_ONE_DOCUMENT = 2000;

    /** One puzzle's share of the output: bytes that are ready, or a report that waits for the others. */
    static final class Piece {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private @Nullable Report report;
        private String lack = "";

        static Piece of(byte[] ready) {
            Piece piece = new Piece();
            piece.bytes.writeBytes(ready);
            return piece;
        }
    }

    private final TraceExporter exporter;
    private final Map<String, String> chosen;
    private final Selection selection;
    private final WatchedOptions settings;
    private final Consumer<String> warnings;
    private final ResultStream out;
    private final List<Report> waiting = new ArrayList<>();
    private long pieces;
    private long lacking;
    private String firstLack = "";

    Publisher(TraceExporter exporter, ExportOptions options, ResultStream out, Consumer<String> warnings) {
        if (out.wouldGarble(exporter.mediaType())) {
            throw new UsageException(
                    exporter.id() + " cannot be shown in a terminal; add -o FILE." + exporter.fileExtension());
        }
        this.exporter = exporter;
        this.out = out;
        chosen = options.settings();
        selection = options.selection();
        this.warnings = warnings;
        Map<String, String> all = new LinkedHashMap<>(chosen);
        if (out.wantsColor()) {
            all.putIfAbsent("color", "true");
        }
        settings = new WatchedOptions(all);
    }

    /** Any thread may call this. */
    Piece prepare(Report whole) throws IOException {
        Piece piece = new Piece();
        Report report = selection.from(whole).orElse(null);
        if (report == null) {
            piece.lack = selection.lackIn(whole);
        } else if (exporter.streams()) {
            exporter.export(List.of(report), settings, piece.bytes);
        } else {
            piece.report = report;
        }
        return piece;
    }

    @Override
    public void write(Piece piece) throws IOException {
        pieces++;
        if (!piece.lack.isEmpty() && lacking++ == 0) {
            firstLack = piece.lack;
        }
        piece.bytes.writeTo(out);
        if (piece.report != null) {
            if (waiting.size() == MOST_IN_ONE_DOCUMENT) {
                throw new IOException("one " + exporter.id() + " document holds at most " + MOST_IN_ONE_DOCUMENT
                        + " puzzles; split the input");
            }
            waiting.add(piece.report);
        }
    }

    @Override
    public void finish() throws IOException {
        if (lacking > 0 && lacking == pieces) {
            throw new IllegalArgumentException(firstLack);
        }
        if (lacking > 0) {
            warnings.accept(lacking + " of " + pieces + " traces have none of the chosen steps, and are left out");
        }
        if (!waiting.isEmpty()) {
            exporter.export(waiting, settings, out);
        }
        settings.warnOfUnused(chosen.keySet(), exporter.id(), warnings);
    }
}
