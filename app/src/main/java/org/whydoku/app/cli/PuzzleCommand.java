package org.whydoku.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Puzzle;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.search.Cancellation;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * A command that answers for each puzzle of an input. It takes INPUT, {@code --from}, {@code --boxes}, {@code --rules},
 * {@code -o} and {@code --timeout}, and sees to streaming, threads, order, progress, errors and the exit status. A
 * subclass says how a puzzle is answered, and how the answer is written:
 *
 * <pre>{@code
 * @Command(name = "count", description = "Count the solutions of each puzzle.")
 * public final class CountCommand extends PuzzleCommand<String> {
 *     @Option(names = "--limit") private long limit = 1000;
 *
 *     protected Worker<String> newWorker(Context context, Cancellation cancellation) {
 *         Counter counter = new Counter(cancellation);
 *         return (puzzle, notes) -> Long.toString(counter.count(puzzle.position(), limit));
 *     }
 *
 *     protected Writer<String> newWriter(Context context, ResultStream out) {
 *         return out::println;
 *     }
 * }
 * }</pre>
 *
 * Further arguments take {@code @Parameters(index = "1")} and up. Workers run in parallel and the writer does not, so
 * let the worker do the formatting where it can.
 *
 * @param <R> the answer for one puzzle
 */
public abstract class PuzzleCommand<R> extends AppCommand {
    /** Answers puzzles on one thread, so it may keep a solver or scratch arrays. */
    public interface Worker<R> {
        /**
         * Answers one puzzle. If it throws, the puzzle gets an error in its place and the run goes on; the message of an
         * {@link IllegalArgumentException} or a {@link java.util.concurrent.CancellationException} is shown as it is.
         */
        R answer(Puzzle puzzle, Notes notes) throws IOException;

        /** Answers a record that could not be read, which by default gets its error. */
        default R answerRefused(Entry.Refused refused) {
            throw new IllegalArgumentException(refused.message());
        }
    }

    /** What a worker tells the user beside its answer. It goes to standard error, in order and with the line. */
    public interface Notes {
        /** Returns the record that is being answered, with its line. */
        Entry.Found record();

        void warn(String message);

        /** Also makes the exit status 1. The answer is still written. */
        void fail(String message);
    }

    /** Writes the answers, in the order of the input and on one thread. */
    public interface Writer<R> {
        /** Writes one answer. An {@link IllegalArgumentException} fails this puzzle alone. */
        void write(R answer) throws IOException;

        /** Hears of a puzzle that failed, in the place of its answer. */
        default void skip() {}

        /** Ends the output, as with a summary or a whole document. */
        default void finish() throws IOException {}
    }

    /** What is written in the place of a puzzle that failed. Standard error gets the message in any case. */
    public enum Placeholder {
        NOTHING,
        /** The line {@code error}, so that output of one line for each puzzle stays in step with the input. */
        WORD,
        /** The line <code>{"error": "...", "line": N}</code>. */
        JSON
    }

    /**
     * What an interrupted run has done already.
     *
     * @param bytes how much of its partial file stays
     * @param line the line of the last puzzle that it got to
     */
    public record Head(long bytes, long line, boolean anyAnswered, boolean anyFailed) {
        public static final Head NONE = new Head(0, 0, false, false);
    }

    @Mixin
    private final InputOptions input = new InputOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "Give up on a puzzle after this time, and go on with the next.")
    private @Nullable Duration timeout;

    /**
     * Checks the options and builds what the workers share, before anything is read. An {@link
     * IllegalArgumentException} from here or from {@link #newWriter} is wrong usage.
     */
    protected void prepare(Context context) throws IOException {}

    /** Takes the entries that an interrupted run has answered, before the output is opened. */
    protected Head resume(Context context, Entries entries) throws IOException {
        return Head.NONE;
    }

    /** Makes the worker of one thread. Its long loops must check the cancellation, which is armed for each puzzle. */
    protected abstract Worker<R> newWorker(Context context, Cancellation cancellation);

    /** Makes the writer, once, after {@link #prepare} and before any worker. */
    protected abstract Writer<R> newWriter(Context context, ResultStream out) throws IOException;

    /** Returns what stands for a failed puzzle in the format that the options ask for. */
    protected Placeholder placeholder() {
        return Placeholder.NOTHING;
    }

    /** Returns the file that the writer's stream goes to, or null for standard output. */
    protected @Nullable Path resultFile() {
        return output.file();
    }

    /** Says a last word on standard error, once every answer is written. */
    protected void afterwards(Context context) {}

    /** Spares the reader its search for a missing rule, for a command whose answer tells as much. */
    protected final void skipRuleCheck() {
        input.assume("check", "none");
    }

    /** Returns {@code --boxes} and {@code --rules} as they were given, or "". */
    protected final String gridOptions() {
        return input.gridOptions();
    }

    /** Returns the file of {@code -o}, or null. */
    protected final @Nullable Path outputFile() {
        return output.file();
    }

    @Override
    protected final int run(Context context) throws IOException {
        try {
            prepare(context);
        } catch (IllegalArgumentException e) {
            throw new UsageException(Failures.describe(e));
        }
        InputSource source = input.source();
        try (InputStream in = source.open(context.terminal())) {
            Entries entries = input.read(context, in);
            Head head = resume(context, entries);
            try (ResultStream out = ResultStream.open(context.terminal(), resultFile(), head.bytes());
                    Progress progress = new Progress(context.terminal(), () -> source.countLines() - head.line())) {
                Writer<R> writer = writerFor(context, out);
                PuzzleRun<R> run = new PuzzleRun<>(context, out, writer, placeholder(), progress, head);
                run.answerAll(entries, cancellation -> newWorker(context, cancellation), timeout);
                writer.finish();
                if (!run.anyFailed() || (run.anyAnswered() && !replaces(source))) {
                    out.commit();
                }
                afterwards(context);
                return run.anyFailed() ? FAILED : DONE;
            }
        }
    }

    private Writer<R> writerFor(Context context, ResultStream out) throws IOException {
        try {
            return newWriter(context, out);
        } catch (IllegalArgumentException e) {
            throw new UsageException(Failures.describe(e));
        }
    }

    /** Writing over the input would lose the puzzles that failed. */
    private boolean replaces(InputSource source) throws IOException {
        Path from = source.file();
        Path to = output.file();
        return from != null && to != null && Files.exists(to) && Files.isSameFile(from, to);
    }
}
