package org.whydoku.game.list;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.select.PuzzleCodec;
import org.whydoku.engine.select.Surveyor;
import org.whydoku.search.Cancellation;

/** One record of a list. Only what the table sorts by is in memory. Any thread may rate it. */
public final class ListRow {
    static final Duration TIME_FOR_A_PUZZLE = Duration.ofSeconds(60);

    /** What the scales say; a part that is null could not be had, and {@code problem} says why. */
    public record Grades(
            @Nullable Level level,
            @Nullable Double score,
            @Nullable Double rating,
            String problem) {}

    private final int number;
    private final short clues;
    private final boolean plain;
    private final StoredEntries stored;
    private final long start;
    private final int length;
    private volatile @Nullable Grades grades;

    ListRow(int number, Entry entry, StoredEntries stored, long start, int length) {
        Position position = positionOf(entry);
        this.number = number;
        clues = (short) (position == null ? -1 : Surveyor.clues(position));
        plain = position == null || PuzzleCodec.isPlain(position);
        this.stored = stored;
        this.start = start;
        this.length = length;
    }

    /** Returns its place in the list, from 1. */
    public int number() {
        return number;
    }

    /** Reads the record from the disk. */
    public Entry entry() {
        return stored.read(start, length);
    }

    public boolean holdsPuzzle() {
        return clues >= 0;
    }

    public int clues() {
        return clues;
    }

    /** Returns whether a line of digits would lose nothing of its position. */
    public boolean isPlain() {
        return plain;
    }

    /** Returns null for a record that could not be read. */
    public @Nullable Position position() {
        return positionOf(entry());
    }

    /** Returns null until it is rated. */
    public @Nullable Grades grades() {
        return grades;
    }

    boolean awaitsRating() {
        return grades == null && holdsPuzzle();
    }

    /** Rates the puzzle. It throws only if the work is cancelled for good. */
    void rate(Surveyor surveyor, Cancellation cancellation) {
        Position puzzle = requireNonNull(position());
        Level level = null;
        Double score = null;
        Double rating = null;
        String problem = "";
        cancellation.allow(TIME_FOR_A_PUZZLE);
        try {
            level = surveyor.level(puzzle);
            score = surveyor.rating(Purpose.LEVEL, puzzle).value();
            rating = surveyor.rating(Purpose.RANGE, puzzle).value();
        } catch (IllegalArgumentException | CancellationException unrated) {
            cancellation.allow(null);
            cancellation.check();
            problem = String.valueOf(unrated.getMessage());
        }
        grades = new Grades(level, score, rating, problem);
    }

    private static @Nullable Position positionOf(Entry entry) {
        return entry instanceof Entry.Found found ? found.puzzle().position() : null;
    }
}
