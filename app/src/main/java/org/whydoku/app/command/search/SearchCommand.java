package org.whydoku.app.command.search;

import org.whydoku.api.grid.Position;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.PuzzleCommand;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.UsageException;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import picocli.CommandLine.Option;

/** A command that answers for each puzzle by search alone, as text or as JSON. */
public abstract class SearchCommand extends PuzzleCommand<String> {
    @Option(names = "--format", paramLabel = "text|json", description = "How to write the results (default: text).")
    private String format = "text";

    /** Returns the answer for one position, with no line break at its end. */
    abstract String answer(Position position, Counter counter);

    final boolean isJson() {
        return format.equals("json");
    }

    @Override
    protected void prepare(Context context) {
        if (!isJson() && !format.equals("text")) {
            throw new UsageException("--format must be text or json, not '" + format + "'");
        }
    }

    @Override
    protected Worker<String> newWorker(Context context, Cancellation cancellation) {
        Counter counter = new Counter(cancellation);
        return (puzzle, notes) -> answer(puzzle.position(), counter);
    }

    @Override
    protected Writer<String> newWriter(Context context, ResultStream out) {
        return out::println;
    }

    @Override
    protected Placeholder placeholder() {
        return isJson() ? Placeholder.JSON : Placeholder.WORD;
    }
}
