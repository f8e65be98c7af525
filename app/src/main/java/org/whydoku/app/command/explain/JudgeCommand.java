package org.whydoku.app.command.explain;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.PuzzleCommand;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.Engine;
import org.whydoku.engine.judge.Judge;
import org.whydoku.engine.judge.Ruling;
import org.whydoku.engine.judge.RulingJson;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.search.Cancellation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Whether the user's own reasoning holds. */
@Command(name = "judge", description = "Check your own chain, pattern or fact. Exit status 1 if it does not hold.")
public final class JudgeCommand extends PuzzleCommand<String> {
    @Parameters(
            index = "1",
            paramLabel = "CLAIM",
            description =
                    "A chain in Eureka notation, a net (r1c1=5 -> r1c2=6), a pattern's cells (r14c27), or a fact.")
    private String claim = "";

    @Option(names = "--format", paramLabel = "text|json", description = "The output format (default: text).")
    private String format = ExportOptions.TEXT;

    private @Nullable Engine engine;

    @Override
    protected void prepare(Context context) {
        if (!format.equals(ExportOptions.TEXT) && !format.equals(ExportOptions.JSON)) {
            throw new UsageException("a judgement is written as text or json, not as " + format);
        }
        engine = context.newEngine();
    }

    @Override
    protected Worker<String> newWorker(Context context, Cancellation cancellation) {
        Narrator narrator = requireNonNull(engine).narrator(context.locale());
        Judge judge = new Judge(engine, narrator, cancellation);
        return (puzzle, notes) -> {
            Ruling ruling = judge.judge(puzzle.position(), claim);
            if (!ruling.valid()) {
                notes.fail("the claim does not hold");
            }
            return format.equals(ExportOptions.JSON)
                    ? RulingJson.write(ruling, puzzle.position(), narrator)
                    : Terminal.printable(ruling.explanation());
        };
    }

    @Override
    protected Writer<String> newWriter(Context context, ResultStream out) {
        return out::println;
    }

    @Override
    protected Placeholder placeholder() {
        return format.equals(ExportOptions.JSON) ? Placeholder.JSON : Placeholder.NOTHING;
    }
}
