package org.whydoku.game.list;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.select.Surveyor;
import org.whydoku.search.Cancellation;

/** One record of a list. Any thread may rate it. */
public final class ListRow {
    static final Duration TIME_FOR_A_PUZZLE = Duration.ofSeconds(60);

    /** What the scales say; a part that is null could not be had, and {@code problem} says why. */
    public record Grades(
            @Nullable Level level,
            @Nullable Double score,
            @Nullable Double rating,
            String problem) {}

    private final int number;
    private final Entry entry;
    private volatile @Nullable Grades grades;

    ListRow(int number, Entry entry) {
        this.number = number;
        this.entry = entry;
    }

    /** Returns its place in the list, from 1. */
    public int number() {
        return number;
    }

    public Entry entry() {
        return entry;
    }

    /** Returns null for a record that could not be read. */
    public @Nullable Position position() {
        return entry instanceof Entry.Found found ? found.puzzle().position() : null;
    }

    /** Returns null until it is rated. */
    public @Nullable Grades grades() {
        return grades;
    }

    boolean awaitsRating() {
        return grades == null && entry instanceof Entry.Found;
    }

    /** Rates the puzzle, unless that is done. It throws only if the work is cancelled for good. */
    Grades rate(Position puzzle, Surveyor surveyor, Cancellation cancellation) {
        Grades known = grades;
        if (known != null) {
            return known;
        }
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
        Grades found = new Grades(level, score, rating, problem);
        grades = found;
        return found;
    }
}
