package org.whydoku.app.command.search;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.Failures;
import org.whydoku.app.cli.OutputOption;
import org.whydoku.app.cli.Progress;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.Seconds;
import org.whydoku.app.cli.UsageException;
import org.whydoku.app.command.formats.FileSeries;
import org.whydoku.app.command.formats.OutputFormats;
import org.whydoku.engine.Engine;
import org.whydoku.engine.SolverAdviser;
import org.whydoku.engine.catalogue.Scales;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.generate.PuzzleMaker;
import org.whydoku.engine.io.Adviser;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.search.Cancellation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "generate", description = "Make puzzles that have exactly one solution.")
public final class GenerateCommand extends AppCommand {
    @Option(names = "--count", paramLabel = "N", description = "How many different puzzles to make (default: 1).")
    private long count = 1;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same puzzles (default: random).")
    private long seed = ThreadLocalRandom.current().nextLong();

    @Mixin
    private final GridOptions grid = new GridOptions();

    @Mixin
    private final OrderOptions wishes = new OrderOptions();

    @Option(names = "--at-step", description = "Write the position in which the technique first applies.")
    private boolean atStep;

    @Option(names = "--solution", description = "Write each puzzle's solution too.")
    private boolean solved;

    @Option(names = "--rate", paramLabel = "se|score", description = "Write each puzzle's rating on this scale too.")
    private @Nullable String scale;

    @Option(
            names = {"--to", "--format"},
            paramLabel = "FORMAT",
            description =
                    "The output format (default: line; jigsaw with --regions; json with --at-step or constraints).")
    private @Nullable String format;

    @Option(names = "--write-option", paramLabel = "NAME=VALUE", description = "A setting of the output format.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "End the run after this time, with the puzzles made so far (default: once one puzzle has"
                    + " taken " + PuzzleSeries.PATIENCE_SECONDS + ").")
    private @Nullable Duration timeout;

    @Override
    protected int run(Context context) throws IOException {
        if (count < 1) {
            throw new UsageException("--count must be at least 1");
        }
        if (atStep && !wishes.hasTechnique()) {
            throw new UsageException("--at-step needs --technique");
        }
        Engine engine = context.newEngine();
        Order order;
        PuzzleFormat chosen;
        try {
            order = wishes.complete(grid.startOrder(context.terminal()).keyPositionOnly(atStep));
            if (scale != null) {
                Scales.require(scale, context.catalogue());
            }
            // What the plugins cannot serve is refused before any output.
            PuzzleMaker trial =
                    new PuzzleMaker(order, engine.catalogue(), engine.solver().services());
            chosen = PuzzleWriter.format(
                    context.catalogue(), formatId(context, !trial.kinds().isEmpty()));
        } catch (IllegalArgumentException e) {
            throw new UsageException(Failures.describe(e));
        }
        return write(new PuzzleSeries(context.threads(), timeout, stop -> maker(order, engine, stop)), chosen, context);
    }

    private String formatId(Context context, boolean drawn) {
        String usual = atStep || drawn ? "json" : grid.hasRegions() ? "jigsaw" : "line";
        return format != null ? format : OutputFormats.forFile(output.file(), usual, context);
    }

    private LongFunction<Puzzle> maker(Order order, Engine engine, Cancellation cancellation) {
        Services services = engine.solver(cancellation).services();
        PuzzleMaker maker = new PuzzleMaker(order, engine.catalogue(), services);
        return number -> {
            Position made = maker.make(seed, number);
            Puzzle puzzle = Puzzle.of(atStep ? maker.keyPosition(made) : made);
            if (solved) {
                puzzle = puzzle.withSolution(maker.solution(made));
            }
            return scale == null ? puzzle : puzzle.withRating(services.rate(scale, made));
        };
    }

    private int write(PuzzleSeries series, PuzzleFormat chosen, Context context) throws IOException {
        FileSeries files = FileSeries.of(output.file(), context);
        String failure;
        try (Progress progress = new Progress(context.terminal(), () -> count)) {
            failure = files == null
                    ? writeOneFile(series, chosen, progress, context)
                    : writeEach(series, chosen, files, progress, context);
        }
        if (failure != null) {
            context.terminal().tell("made " + series.made() + " of " + count + ": " + failure);
        }
        return failure == null ? DONE : FAILED;
    }

    private @Nullable String writeOneFile(PuzzleSeries series, PuzzleFormat chosen, Progress progress, Context context)
            throws IOException {
        try (ResultStream out = output.open(context)) {
            PuzzleOutput writer = writer(chosen, out, context);
            String failure = series.run(count, puzzle -> {
                writer.write(puzzle);
                progress.update(series.made() + 1, series.made() + 1);
            });
            if (series.made() > 0) {
                writer.finish();
                out.commit();
            }
            return failure;
        }
    }

    private @Nullable String writeEach(
            PuzzleSeries series, PuzzleFormat chosen, FileSeries files, Progress progress, Context context)
            throws IOException {
        Adviser adviser = new SolverAdviser(context::newEngine);
        return series.run(count, puzzle -> {
            files.add((out, warnings) -> {
                PuzzleOutput writer = new PuzzleOutput(chosen, settings, out, warnings, adviser);
                writer.write(puzzle);
                writer.finish();
            });
            progress.update(series.made() + 1, series.made() + 1);
        });
    }

    private PuzzleOutput writer(PuzzleFormat chosen, ResultStream out, Context context) throws IOException {
        OutputFormats.refuseBinaryOnTerminal(chosen, out);
        try {
            return new PuzzleOutput(chosen, settings, out, context::warn, new SolverAdviser(context::newEngine));
        } catch (IllegalArgumentException e) {
            throw new UsageException(Failures.describe(e));
        }
    }
}
