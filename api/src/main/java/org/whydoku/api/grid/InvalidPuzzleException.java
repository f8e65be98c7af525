package org.whydoku.api.grid;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says that a grid's shape or clues are not well formed. The message names cause and place, for the user. */
public final class InvalidPuzzleException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Position clashing;

    /** Takes a message that a user can act on, such as "5 is given twice in row 3: r3c1 and r3c7". */
    public InvalidPuzzleException(String message) {
        this(message, null);
    }

    InvalidPuzzleException(String message, @Nullable Position clashing) {
        super(message);
        this.clashing = clashing;
    }

    /** Returns, if the fault is that givens clash, the puzzle as a Sukaku: each given is its cell's only candidate. */
    public Optional<Position> clashingClues() {
        return Optional.ofNullable(clashing);
    }
}
