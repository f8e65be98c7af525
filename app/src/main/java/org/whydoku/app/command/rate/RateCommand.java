package org.whydoku.app.command.rate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.PuzzleCommand;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Scales;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.PuzzleText;
import org.whydoku.engine.select.Surveyor;
import org.whydoku.engine.solve.Solver;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Minlex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "rate", description = "Rate each puzzle, on Sudoku Explainer's scale or by the summed score.")
public final class RateCommand extends PuzzleCommand<Rated> {
    @Option(names = "--scale", paramLabel = "se|score", description = "The scale, or one of a plugin (default: se).")
    private String scale = "se";

    @Option(names = "--format", paramLabel = "text|csv|json", description = "How to write the results (default: text).")
    private String formatName = "text";

    @Option(names = "--canonical", description = "Rate the canonical form, so that all isomorphs get the same rating.")
    private boolean canonical;

    @Option(names = "--min", paramLabel = "RATING", description = "Leave out puzzles rated lower.")
    private double min = Double.NEGATIVE_INFINITY;

    @Option(names = "--max", paramLabel = "RATING", description = "Leave out puzzles rated higher.")
    private double max = Double.POSITIVE_INFINITY;

    @Option(names = "--resume", description = "Continue the FILE.partial that an interrupted run with -o FILE left.")
    private boolean resume;

    @Option(
            names = "--summary",
            description =
                    "Print a histogram and the techniques needed. A line for each puzzle then goes only to -o FILE.")
    private boolean summary;

    @Option(names = "--techniques", description = "Add how often the default path uses each technique.")
    private boolean withTechniques;

    private RatingFormat format = RatingFormat.TEXT;
    private Checkpoint reached = new Checkpoint("", "");
    private @Nullable Path draft;
    private @Nullable Engine engine;

    @Override
    protected void prepare(Context context) throws IOException {
        format = RatingFormat.named(formatName);
        if (Double.isNaN(min) || Double.isNaN(max) || min > max) {
            throw new UsageException("--min and --max must be numbers, and --min no higher than --max");
        }
        Path file = outputFile();
        if (file != null && !isStandardOutput() && (Files.isRegularFile(file) || !Files.exists(file))) {
            draft = ResultStream.draftOf(file);
        } else if (resume) {
            throw new UsageException("--resume needs -o FILE, as in the run that it continues");
        }
        engine = engineWith(scale, context);
        reached = new Checkpoint(decisiveOptions(), gridOptions());
    }

    /** Starts an engine, after making sure that it has the scale. */
    static Engine engineWith(String scale, Context context) {
        Catalogue catalogue = context.catalogue();
        try {
            Scales.require(scale, catalogue);
        } catch (IllegalArgumentException unknown) {
            throw new UsageException(unknown.getMessage() + " (see `whydoku plugins list`)");
        }
        return context.newEngine(catalogue);
    }

    @Override
    protected Head resume(Context context, Entries entries) throws IOException {
        if (!resume || draft == null) {
            return Head.NONE;
        }
        Path state = Checkpoint.beside(draft);
        Checkpoint saved = Files.exists(state) ? Checkpoint.read(state) : null;
        boolean hasGaps = isFiltered() || placeholder() == Placeholder.NOTHING;
        Head head = new Resumption(draft, format, hasGaps, entries, reached).skipDone(saved);
        context.terminal()
                .tell(
                        reached.entries == 0
                                ? "there is nothing to resume in " + draft + "; starting with the first puzzle"
                                : "resuming after puzzle " + reached.entries
                                        + (reached.failures == 0 ? "" : "; " + reached.failures + " had failed"));
        long written = reached.lines - (placeholder() == Placeholder.NOTHING ? 0 : reached.failures);
        long uncounted = written - reached.summary.puzzles();
        if (summary && uncounted > 0) {
            context.warn("the summary leaves out " + uncounted + " puzzles done before, for want of their " + state);
        }
        return head;
    }

    @Override
    protected Worker<Rated> newWorker(Context context, Cancellation cancellation) {
        Solver solver = Objects.requireNonNull(engine).solver(cancellation);
        Surveyor surveyor = withTechniques ? new Surveyor(engine, cancellation) : null;
        // A scale may stop early on a puzzle that is going to be left out.
        Map<String, String> options = Double.isFinite(max) ? Map.of("max", Double.toString(max)) : Map.of();
        return (puzzle, notes) -> {
            Position position = puzzle.position();
            Position form = canonical ? Minlex.of(position) : position;
            Rating rating = solver.rate(scale, form, options);
            return new Rated(
                    PuzzleText.of(position),
                    position.clueCount(),
                    canonical ? PuzzleText.of(form) : null,
                    rating,
                    surveyor == null ? Map.of() : surveyor.uses(form));
        };
    }

    @Override
    protected Writer<Rated> newWriter(Context context, ResultStream out) throws IOException {
        RatingWriter.Choices choices = new RatingWriter.Choices(
                format, min, max, writesLines(), placeholder() != Placeholder.NOTHING, summary ? scale : null);
        return new RatingWriter(context.terminal(), out, choices, reached, draft);
    }

    /** A bare "error" means something only where lines are in step with the input. */
    @Override
    protected Placeholder placeholder() {
        if (!writesLines()) {
            return Placeholder.NOTHING;
        }
        return switch (format) {
            case TEXT -> isFiltered() ? Placeholder.NOTHING : Placeholder.WORD;
            case CSV -> Placeholder.NOTHING;
            case JSON -> Placeholder.JSON;
        };
    }

    private boolean writesLines() {
        return !summary || !isStandardOutput();
    }

    private boolean isStandardOutput() {
        Path file = outputFile();
        return file == null || file.toString().equals("-");
    }

    private boolean isFiltered() {
        return min != Double.NEGATIVE_INFINITY || max != Double.POSITIVE_INFINITY;
    }

    private String decisiveOptions() {
        return "--scale " + scale + " --format " + format.name().toLowerCase(Locale.ROOT)
                + (canonical ? " --canonical" : "")
                + (withTechniques ? " --techniques" : "")
                + (Double.isFinite(min) ? " --min " + min : "")
                + (Double.isFinite(max) ? " --max " + max : "");
    }
}
