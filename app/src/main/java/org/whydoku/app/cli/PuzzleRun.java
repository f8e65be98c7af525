package org.whydoku.app.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Puzzle;
import org.whydoku.app.batch.Batch;
import org.whydoku.app.cli.PuzzleCommand.Placeholder;
import org.whydoku.app.cli.PuzzleCommand.Worker;
import org.whydoku.app.cli.PuzzleCommand.Writer;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.json.JsonText;
import org.whydoku.search.Cancellation;

/** One pass of a {@link PuzzleCommand} over its input. */
final class PuzzleRun<R> {
    private final Context context;
    private final ResultStream out;
    private final Writer<R> writer;
    private final Placeholder placeholder;
    private final Progress progress;
    private final LineMessages messages;
    private final long linesBefore;
    private long delivered;
    private boolean anyAnswered;
    private boolean anyFailed;

    PuzzleRun(
            Context context,
            ResultStream out,
            Writer<R> writer,
            Placeholder placeholder,
            Progress progress,
            PuzzleCommand.Head head) {
        this.context = context;
        this.out = out;
        this.writer = writer;
        this.placeholder = placeholder;
        this.progress = progress;
        messages = new LineMessages(context.terminal());
        linesBefore = head.line();
        anyAnswered = head.anyAnswered();
        anyFailed = head.anyFailed();
    }

    void answerAll(Entries entries, Function<Cancellation, Worker<R>> workers, @Nullable Duration timeout)
            throws IOException {
        try (messages) {
            Batch.<Entry, Outcome<R>>run(
                    context.threads(),
                    () -> entries.hasNext() ? entries.next() : null,
                    cancellation -> {
                        Worker<R> worker = workers.apply(cancellation);
                        return entry -> {
                            if (timeout != null) {
                                cancellation.allow(timeout);
                            }
                            return answer(worker, entry);
                        };
                    },
                    this::deliver);
            out.flush();
        }
    }

    boolean anyAnswered() {
        return anyAnswered;
    }

    boolean anyFailed() {
        return anyFailed;
    }

    private static <R> Outcome<R> answer(Worker<R> worker, Entry entry) {
        Outcome<R> outcome = new Outcome<>(entry);
        if (entry instanceof Entry.Found found) {
            String rules = found.puzzle().detail(Puzzle.RULES);
            if (!rules.isEmpty()) {
                outcome.note(LineMessages.RULES + rules.replaceAll("[\\s\\p{Cc}]+", " "));
            }
            for (int index = 0; index < found.warnings().size(); index++) {
                outcome.warn(found.warnings().get(index));
            }
        }
        try {
            outcome.answer = entry instanceof Entry.Found found
                    ? worker.answer(found.puzzle(), outcome)
                    : worker.answerRefused((Entry.Refused) entry);
        } catch (IOException | RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
            outcome.error = Failures.describe(e);
        }
        outcome.entry = null;
        return outcome;
    }

    private boolean deliver(Outcome<R> outcome) throws IOException {
        if (outcome.answer == null) {
            refuse(outcome.line, outcome.error);
        } else {
            try {
                writer.write(outcome.answer);
                anyAnswered = true;
            } catch (IllegalArgumentException e) {
                refuse(outcome.line, Failures.describe(e));
            }
        }
        if (outcome.notes != null) {
            for (String note : outcome.notes) {
                tell(outcome.line, note);
            }
        }
        anyFailed |= outcome.failed;
        progress.update(++delivered, outcome.line - linesBefore);
        return true;
    }

    private void refuse(long line, String message) throws IOException {
        anyFailed = true;
        writer.skip();
        if (placeholder == Placeholder.WORD) {
            out.println("error");
        } else if (placeholder == Placeholder.JSON) {
            out.println(JsonText.of(json -> {
                json.writeStartObject();
                json.writeStringField("error", message);
                json.writeNumberField("line", line);
                json.writeEndObject();
            }));
        }
        tell(line, message);
    }

    private void tell(long line, String message) throws IOException {
        // Where both streams go to one place, a message belongs after the results before it.
        out.flush();
        messages.tell(line, message);
    }

    /** What became of one entry: an answer, or else an error. */
    private static final class Outcome<R> implements PuzzleCommand.Notes {
        final long line;

        /** Dropped once it is answered, since results may wait long for their turn. */
        @Nullable
        Entry entry;

        @Nullable
        R answer;

        String error = "there is no answer";

        @Nullable
        List<String> notes;

        boolean failed;

        Outcome(Entry entry) {
            this.entry = entry;
            this.line = entry.line();
        }

        @Override
        public Entry.Found record() {
            return (Entry.Found) requireNonNull(entry);
        }

        @Override
        public void warn(String message) {
            note(LineMessages.WARNING + message);
        }

        @Override
        public void fail(String message) {
            note(message);
            failed = true;
        }

        private void note(String text) {
            if (notes == null) {
                notes = new ArrayList<>();
            }
            notes.add(text);
        }
    }
}
