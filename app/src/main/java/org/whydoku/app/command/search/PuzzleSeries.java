package org.whydoku.app.command.search;

import java.io.IOException;
import java.time.Duration;
import java.util.PrimitiveIterator;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.eclipse.collections.impl.set.mutable.primitive.LongHashSet;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.app.batch.Batch;
import org.whydoku.search.Cancellation;

/** Makes the first distinct puzzles of a seed, in their order whatever the number of threads, until time is up. */
final class PuzzleSeries {
    /** How long one puzzle may take when the run has no time limit, so that an impossible order still ends. */
    static final int PATIENCE_SECONDS = 60;

    private static final Duration PATIENCE = Duration.ofSeconds(PATIENCE_SECONDS);

    /** Takes the puzzles, on the thread that runs the series. */
    interface Sink {
        void accept(Puzzle puzzle) throws IOException;
    }

    /** A puzzle, or else why there is none. */
    private record Outcome(@Nullable Puzzle puzzle, String failure) {}

    private final int threads;
    private final @Nullable Duration timeout;
    private final Function<Cancellation, LongFunction<Puzzle>> makers;
    private final LongHashSet fingerprints = new LongHashSet();
    private final long started = System.nanoTime();
    private long latestNew = started;
    private long made;
    private long repeats;
    private @Nullable String failure;

    /**
     * Starts the clock.
     *
     * @param makers gives each thread what makes the puzzle with a number
     */
    PuzzleSeries(int threads, @Nullable Duration timeout, Function<Cancellation, LongFunction<Puzzle>> makers) {
        this.threads = threads;
        this.timeout = timeout;
        this.makers = makers;
    }

    /** Hands on this many puzzles and returns null, or fewer and returns why. */
    @Nullable
    String run(long count, Sink sink) throws IOException {
        // Each round makes up for the repeats of the one before, so no thread starts a puzzle that is not needed.
        for (long next = 0; failure == null && made() < count; ) {
            PrimitiveIterator.OfLong numbers =
                    LongStream.range(next, next + count - made()).iterator();
            next += count - made();
            Batch.<Long, Outcome>run(
                    threads, () -> numbers.hasNext() ? numbers.next() : null, this::worker, each -> take(each, sink));
        }
        return failure;
    }

    long made() {
        return made;
    }

    private Function<Long, Outcome> worker(Cancellation cancellation) {
        LongFunction<Puzzle> maker = makers.apply(cancellation);
        return number -> {
            cancellation.allow(timeout == null ? PATIENCE : timeout, timeout == null ? System.nanoTime() : started);
            try {
                return new Outcome(maker.apply(number), "");
            } catch (CancellationException | IllegalArgumentException e) {
                return new Outcome(null, String.valueOf(e.getMessage()));
            }
        };
    }

    private boolean take(Outcome outcome, Sink sink) throws IOException {
        Puzzle puzzle = outcome.puzzle();
        if (puzzle == null) {
            stop(outcome.failure());
        } else if (fingerprints.add(fingerprint(puzzle.position()))) {
            try {
                sink.accept(puzzle);
                made++;
            } catch (InvalidPuzzleException unwritable) {
                failure = String.valueOf(unwritable.getMessage());
            }
            latestNew = System.nanoTime();
            repeats = 0;
        } else {
            repeats++;
            if (timeout == null && System.nanoTime() - latestNew > PATIENCE.toNanos()) {
                stop("no new puzzle came up in " + PATIENCE_SECONDS + " s");
            }
        }
        return failure == null;
    }

    private void stop(String why) {
        // After repeats, what became of the attempts at the last number says nothing.
        failure = repeats == 0
                ? why
                : why.split(";", 2)[0] + "; the latest " + repeats + " puzzles were repeats, so there may be no others";
    }

    private static long fingerprint(Position position) {
        long hash = position.geometry().hashCode();
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            hash = Long.rotateLeft((hash ^ position.givenCandidates(cell)) * 0x9E3779B97F4A7C15L, 29);
        }
        return hash;
    }
}
