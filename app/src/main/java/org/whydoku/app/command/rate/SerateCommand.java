package org.whydoku.app.command.rate;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.app.batch.Batch;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.Failures;
import org.whydoku.app.cli.InputSource;
import org.whydoku.app.cli.LineMessages;
import org.whydoku.app.cli.Progress;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.Seconds;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.Engine;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.solve.Solver;
import org.whydoku.home.Installation;
import org.whydoku.search.Cancellation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "serate", description = "Rate as Sudoku Explainer's serate does, for scripts written for it.")
public final class SerateCommand extends AppCommand {
    private static final String SCALE = "se";

    @Option(
            names = {"-i", "--input"},
            paramLabel = "FILE",
            description = "One puzzle a line (default: standard input).")
    private @Nullable String input;

    @Parameters(paramLabel = "PUZZLE", description = "Puzzles to rate, if there is no --input.")
    private List<String> operands = new ArrayList<>();

    @Option(
            names = {"-V", "--version"},
            description = "Write the version of Sudoku Explainer whose ratings these are.")
    private boolean version;

    @Mixin
    private final SerateSwitches switches = new SerateSwitches();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to a file, which is FILE.partial until it is whole.")
    private @Nullable Path output;

    @Option(
            names = {"-f", "--format"},
            paramLabel = "TEMPLATE",
            description = "Written after each puzzle (default: %%r/%%p/%%d). %%g is the input line, %%r ER, %%p EP,"
                    + " %%d ED, %%R the hardest technique, %%i the grid, %%n the puzzle's number, %%e the time.")
    private String format = "%r/%p/%d";

    @Option(
            names = {"-s", "--start"},
            paramLabel = "TEMPLATE",
            description = "Written before each puzzle.")
    private String start = "";

    @Option(
            names = {"-b", "--before"},
            paramLabel = "TEMPLATE",
            description = "Written before each step. %%m and %%M are the candidates.")
    private String before = "";

    @Option(
            names = {"-a", "--after"},
            paramLabel = "TEMPLATE",
            description = "Written after each step. %%r is its value, %%s the step, %%h the step in HTML.")
    private String after = "";

    @Option(
            names = {"-p", "--pearl"},
            description = "Stop with ER 20.0 on a puzzle whose ER exceeds its EP.")
    private boolean pearl;

    @Option(
            names = {"-d", "--diamond"},
            description = "Stop with ER 20.0 on a puzzle whose ER exceeds its ED.")
    private boolean diamond;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "Give up on a puzzle after this time, and go on with the next.")
    private @Nullable Duration timeout;

    private boolean anyFailed;

    private record Answer(
            SerateInput.Line line, String text, @Nullable String fault) {}

    @Override
    public List<String> respelled(List<String> arguments) {
        return SerateArguments.respelled(arguments);
    }

    @Override
    protected int run(Context context) throws IOException {
        if (version) {
            context.terminal().println("1.2.1 (Whydoku " + Installation.version() + ")");
            return DONE;
        }
        Geometry geometry = switches.geometry(context::warn);
        if (input != null && !operands.isEmpty()) {
            context.warn("the puzzles among the arguments are not rated, since there is --input");
        }
        if (pearl && diamond) {
            throw new UsageException("--pearl and --diamond exclude each other");
        }
        InputSource source =
                new InputSource(input != null ? input : operands.isEmpty() ? "-" : String.join("\n", operands) + "\n");
        if (input != null && source.isLiteral()) {
            throw new IOException("cannot read " + input + ": there is no such file");
        }
        if (source.file() != null
                && output != null
                && Files.exists(output)
                && Files.isSameFile(source.file(), output)) {
            throw new UsageException("--output names the input, whose puzzles would be lost");
        }
        Engine engine = RateCommand.engineWith(SCALE, context);
        try (InputStream in = source.open(context.terminal());
                ResultStream out = ResultStream.open(context.terminal(), output);
                LineMessages messages = new LineMessages(context.terminal());
                Progress progress = new Progress(context.terminal(), source::countLines)) {
            SerateInput lines = new SerateInput(in, geometry, new PuzzleReader(context.catalogue()), context::warn);
            Batch.<SerateInput.Line, Answer>run(
                    context.threads(), lines::next, cancellation -> worker(context, engine, cancellation), answer -> {
                        deliver(messages, out, answer);
                        progress.update(answer.line.count(), answer.line.number());
                        return true;
                    });
            out.commit();
        }
        return anyFailed ? FAILED : DONE;
    }

    private void deliver(LineMessages messages, ResultStream out, Answer answer) throws IOException {
        out.print(answer.text);
        if (answer.fault != null) {
            anyFailed = true;
            out.flush();
            messages.tell(answer.line.number(), answer.fault);
        }
    }

    private Function<SerateInput.Line, Answer> worker(Context context, Engine engine, Cancellation cancellation) {
        SerateOutput.Templates templates = new SerateOutput.Templates(
                SerateTemplate.atStart(start),
                SerateTemplate.beforeStep(before),
                SerateTemplate.afterStep(after),
                SerateTemplate.atEnd(format));
        Map<String, String> options = new HashMap<>(Map.of("path", Boolean.toString(templates.needPath())));
        if (pearl || diamond) {
            options.put("stop", pearl ? "pearl" : "diamond");
        }
        Solver solver = engine.solver(engine.techniques().profile(SCALE), cancellation);
        Narrator narrator = templates.after().usesAny("h") ? engine.narrator(context.locale()) : null;
        return line -> {
            if (timeout != null) {
                cancellation.allow(timeout);
            }
            long began = System.nanoTime();
            Position position = line.position();
            String fault = position == null ? line.fault() : null;
            Rating rating = null;
            List<String> explanations = List.of();
            try {
                if (position != null) {
                    explanations = narrator == null ? List.of() : explanations(solver, narrator, position);
                    rating = solver.rate(SCALE, position, options);
                }
            } catch (RuntimeException e) {
                fault = Failures.describe(e);
            }
            String text = new SerateOutput(line, rating).text(templates, explanations, System.nanoTime() - began);
            return new Answer(line, text, fault);
        };
    }

    private static List<String> explanations(Solver solver, Narrator narrator, Position position) {
        return narrator.report(solver.explain(position, false)).steps().stream()
                .map(ReportStep::explanation)
                .toList();
    }
}
