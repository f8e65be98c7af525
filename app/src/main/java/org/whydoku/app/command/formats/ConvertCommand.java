package org.whydoku.app.command.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.PuzzleCommand;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.engine.SolverAdviser;
import org.whydoku.engine.io.Adviser;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Minlex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes the puzzles of an input as one document in another format. */
@Command(name = "convert", description = "Write the same positions in another format.")
public final class ConvertCommand extends PuzzleCommand<Puzzle> {
    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description = "One of those that `formats` lists (default: by the ending of -o, such as .pdf; else line).")
    private String to = "";

    @Option(
            names = "--canonical",
            description = "Write the minimal-lexicographic form, which is the same for equivalent 9x9 puzzles.")
    private boolean canonical;

    @Option(
            names = "--write-option",
            paramLabel = "NAME=VALUE",
            description = "A setting of the output's format, such as blank=0.")
    private Map<String, String> settings = new LinkedHashMap<>();

    private @Nullable FileSeries series;

    @Override
    protected void prepare(Context context) {
        series = FileSeries.of(outputFile(), context);
        to = to.isEmpty() ? OutputFormats.forConversion(outputFile(), "line", context) : to;
        PuzzleWriter.format(context.catalogue(), to);
    }

    @Override
    protected Worker<Puzzle> newWorker(Context context, Cancellation cancellation) {
        return (puzzle, notes) -> canonical ? puzzle.withPosition(Minlex.of(puzzle.position())) : puzzle;
    }

    @Override
    protected Writer<Puzzle> newWriter(Context context, ResultStream out) throws IOException {
        PuzzleFormat format = PuzzleWriter.format(context.catalogue(), to);
        Adviser adviser = new SolverAdviser(context::newEngine);
        if (series != null) {
            return oneFileEach(series, format, adviser);
        }
        OutputFormats.refuseBinaryOnTerminal(format, out);
        PuzzleWriter document = new PuzzleWriter(format, settings, out, context::warn, adviser);
        return new Writer<>() {
            @Override
            public void write(Puzzle puzzle) throws IOException {
                document.write(puzzle);
            }

            @Override
            public void finish() throws IOException {
                document.finish();
            }
        };
    }

    private Writer<Puzzle> oneFileEach(FileSeries files, PuzzleFormat format, Adviser adviser) {
        return new Writer<>() {
            @Override
            public void write(Puzzle puzzle) throws IOException {
                files.add((out, warnings) -> {
                    PuzzleWriter document = new PuzzleWriter(format, settings, out, warnings, adviser);
                    document.write(puzzle);
                    document.finish();
                });
            }

            @Override
            public void skip() {
                files.skip();
            }
        };
    }

    @Override
    protected @Nullable Path resultFile() {
        return series == null ? outputFile() : null;
    }

    @Override
    protected Placeholder placeholder() {
        return series == null && to.equalsIgnoreCase("json") ? Placeholder.JSON : Placeholder.NOTHING;
    }
}
