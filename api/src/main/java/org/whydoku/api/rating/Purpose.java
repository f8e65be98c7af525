package org.whydoku.api.rating;

/**
 * What the host asks of a scale when the user has named none.
 *
 * @since 1.1
 */
public enum Purpose {
    /**
     * Gives a puzzle's level, for {@code generate --level} and the heading of a trace. The rating has the field {@code
     * level} with a level's id, and the scale may stop above the option {@code max-level}.
     */
    LEVEL("score"),

    /** Gives the figure that {@code generate --rating} keeps within a range. */
    RANGE("se");

    /** Scales written for API 1.0 could claim a purpose only by taking this id. */
    final String idInApi1;

    Purpose(String idInApi1) {
        this.idInApi1 = idInApi1;
    }
}
