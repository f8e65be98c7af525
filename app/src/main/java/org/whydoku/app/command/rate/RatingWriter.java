package org.whydoku.app.command.rate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.cli.PuzzleCommand;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.Terminal;

/** Filters, writes and counts the ratings, and keeps the checkpoint of a run that goes to a file. */
final class RatingWriter implements PuzzleCommand.Writer<Rated> {
    private static final long NANOS_BETWEEN_CHECKPOINTS = 1_000_000_000;

    /**
     * What the options ask for.
     *
     * @param writesFailures whether the run writes a line in the place of a puzzle that failed
     * @param summarized the scale's name, if a summary is wanted
     */
    record Choices(
            RatingFormat format,
            double min,
            double max,
            boolean writesLines,
            boolean writesFailures,
            @Nullable String summarized) {}

    private final Terminal terminal;
    private final ResultStream out;
    private final Choices choices;
    private final Checkpoint reached;
    private final @Nullable Path state;
    private long lastSaved = System.nanoTime() - NANOS_BETWEEN_CHECKPOINTS;

    RatingWriter(Terminal terminal, ResultStream out, Choices choices, Checkpoint reached, @Nullable Path draft)
            throws IOException {
        this.terminal = terminal;
        this.out = out;
        this.choices = choices;
        this.reached = reached;
        state = draft == null ? null : Checkpoint.beside(draft);
        if (state != null && reached.entries == 0) {
            Files.deleteIfExists(state);
        }
    }

    @Override
    public void write(Rated rated) throws IOException {
        double value = rated.rating().value();
        if (value >= choices.min && value <= choices.max) {
            if (choices.writesLines) {
                writeLine(rated);
            }
            // A run that is resumed may be asked for the summary that this one was not.
            if (choices.summarized != null || state != null) {
                reached.summary.add(rated.rating());
            }
        }
        reached.entries++;
        reached.lastPuzzle = rated.puzzle();
        if (state != null && System.nanoTime() - lastSaved >= NANOS_BETWEEN_CHECKPOINTS) {
            out.flush();
            reached.write(state);
            lastSaved = System.nanoTime();
        }
    }

    @Override
    public void skip() {
        reached.entries++;
        reached.failures++;
        reached.lines += choices.writesFailures ? 1 : 0;
    }

    @Override
    public void finish() throws IOException {
        out.flush();
        if (choices.summarized != null) {
            terminal.println(new SummaryReport(reached.summary, choices.summarized).in(choices.format));
        }
        if (state != null) {
            Files.deleteIfExists(state);
        }
    }

    private void writeLine(Rated rated) throws IOException {
        if (choices.format == RatingFormat.CSV && reached.lines == 0) {
            out.println(RatingFormat.csvHeader(rated));
        }
        out.println(choices.format.line(rated));
        reached.lines++;
    }
}
