package org.whydoku.api.grid;

/** Says that a grid's shape or clues are not well formed. The message names cause and place, for the user. */
public final class InvalidPuzzleException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Takes a message that a user can act on, such as "5 is given twice in row 3: r3c1 and r3c7". */
    public InvalidPuzzleException(String message) {
        super(message);
    }
}
