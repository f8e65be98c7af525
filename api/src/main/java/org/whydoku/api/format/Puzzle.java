package org.whydoku.api.format;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;

/** A position, and what a file says about it. Immutable. */
public final class Puzzle {
    /** The detail that names the puzzle. */
    public static final String TITLE = "title";
    /** The detail that names its setter. */
    public static final String AUTHOR = "author";
    /** The detail that holds a remark. */
    public static final String COMMENT = "comment";
    /** The detail that says where it was published. */
    public static final String SOURCE = "source";
    /** The detail that says when it was published, in no fixed layout. */
    public static final String DATE = "date";
    /** The detail that holds its difficulty as the file states it. */
    public static final String LEVEL = "level";

    /** The detail that holds the setter's rules in words. They may give a familiar mark another meaning. */
    public static final String RULES = "rules-text";
    /** The {@linkplain Input#option setting} that is "true" when the host wants a {@link #PICTURE} and {@link #DOUBTS}. */
    public static final String REVIEW = "review";
    /** The detail that shows the grid as it was seen, from border to border, as a data URL of a JPEG or PNG image. */
    public static final String PICTURE = "picture";
    /** The detail that names the cells which the user should compare with the picture, as in "r1c2 r9c9". */
    public static final String DOUBTS = "doubts";

    private final Position position;
    private final Map<String, String> details;
    private final @Nullable Position solution;
    private final @Nullable Rating rating;
    private final List<Drawing> drawings;

    private Puzzle(
            Position position,
            Map<String, String> details,
            @Nullable Position solution,
            @Nullable Rating rating,
            List<Drawing> drawings) {
        this.drawings = drawings;
        this.position = position;
        this.details = details;
        this.solution = solution;
        this.rating = rating;
    }

    /** Returns a puzzle of which nothing else is known. */
    public static Puzzle of(Position position) {
        return new Puzzle(position, Map.of(), null, null, List.of());
    }

    /** Returns the clues and the progress on them. */
    public Position position() {
        return position;
    }

    /** Returns a detail such as the {@link #TITLE}, as plain text, or "" if there is none. */
    public String detail(String name) {
        return details.getOrDefault(name, "");
    }

    /** Returns every detail by name, in the order in which they were set. */
    public Map<String, String> details() {
        return details;
    }

    /** Returns the complete grid that came with the puzzle, or null. It need not be the only solution. */
    public @Nullable Position solution() {
        return solution;
    }

    /** Returns the rating, or null. */
    public @Nullable Rating rating() {
        return rating;
    }

    /** Returns the drawings whose meaning its format had to guess. */
    public List<Drawing> drawings() {
        return drawings;
    }

    /** Returns a copy with these drawings. */
    public Puzzle withDrawings(List<Drawing> guessed) {
        return new Puzzle(position, details, solution, rating, List.copyOf(guessed));
    }

    /** Returns a copy with a detail set. Blank text changes nothing. */
    public Puzzle with(String name, String text) {
        if (text.isBlank()) {
            return this;
        }
        Map<String, String> more = new LinkedHashMap<>(details);
        more.put(name, text.strip());
        return new Puzzle(position, Collections.unmodifiableMap(more), solution, rating, drawings);
    }

    /** Returns a copy with another position, the same details and rating, and no solution. */
    public Puzzle withPosition(Position other) {
        return new Puzzle(other, details, null, rating, drawings);
    }

    /** Returns a copy with a solution. */
    public Puzzle withSolution(Position complete) {
        return new Puzzle(position, details, complete, rating, drawings);
    }

    /** Returns a copy with a rating. */
    public Puzzle withRating(Rating known) {
        return new Puzzle(position, details, solution, known, drawings);
    }
}
