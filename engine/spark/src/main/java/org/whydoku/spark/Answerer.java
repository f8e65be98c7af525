package org.whydoku.spark;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.engine.Engine;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.PuzzleText;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Byline;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.Minlex;

/** One task's solver, which answers as the command line does. */
final class Answerer {
    final Engine engine;
    final Solver solver;
    final Cancellation cancellation;

    private final TaskScope scope = new TaskScope();
    private final PuzzleReader reader;
    private final Counter counter;

    Answerer(Plugins plugins) {
        engine = plugins.engine();
        cancellation = scope.cancellation;
        solver = engine.solver(cancellation);
        reader = new PuzzleReader(engine.catalogue());
        counter = new Counter(cancellation);
    }

    boolean servesThisTask() {
        return scope.isCurrent();
    }

    /** Turns bad input and a time-out into an answer, so that they do not fail the job. */
    Answer attempt(@Nullable Duration timeout, Supplier<Answer> work) {
        scope.stopIfKilled();
        cancellation.allow(timeout);
        try {
            return work.get();
        } catch (IllegalArgumentException | CancellationException refusal) {
            scope.stopIfKilled();
            return Answer.failed(String.valueOf(refusal.getMessage()));
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError fault) {
            return Answer.failed("internal error: " + fault);
        }
    }

    /** Reads a record and {@link #attempt attempts} the work on its puzzle. The reader's warnings stay, whatever comes of that. */
    Answer answer(
            @Nullable String record, ReadOptions options, @Nullable Duration timeout, Function<Puzzle, Answer> work) {
        List<String> warnings = new ArrayList<>();
        Answer answer = attempt(timeout, () -> {
            Entry.Found found = read(record, options);
            warnings.addAll(found.warnings());
            return work.apply(found.puzzle());
        });
        return answer.withWarnings(warnings);
    }

    private Entry.Found read(@Nullable String record, ReadOptions options) {
        Entries entries = reader.open(record == null ? "" : record, options);
        Entry entry = entries.next();
        if (entry instanceof Entry.Refused refused) {
            throw new IllegalArgumentException(refused.message());
        }
        if (entries.hasNext()) {
            throw new IllegalArgumentException("the record holds more than one puzzle");
        }
        return (Entry.Found) entry;
    }

    Answer rate(Position puzzle, String scale) {
        Rating rating = solver.rate(scale, puzzle, Map.of());
        return Answer.of(PuzzleText.of(puzzle) + " " + rating.text(), rating.value());
    }

    Answer count(Position puzzle, long limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the limit must be at least 1");
        }
        long count = counter.count(puzzle, limit);
        return Answer.of(count == limit ? count + "+" : Long.toString(count), (double) count);
    }

    Answer canonical(Position puzzle) {
        return Answer.of(Minlex.of(puzzle).givensText(), null);
    }

    Narrator narrator(String language) {
        return engine.narrator(Locale.forLanguageTag(language));
    }

    Answer explain(Puzzle puzzle, boolean mayGuess, Narrator narrator) {
        Trace trace = solver.rated(solver.explain(puzzle.position(), mayGuess));
        return Answer.of(narrator.report(Byline.of(puzzle, trace)).toJson(), null);
    }
}
