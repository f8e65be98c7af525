package org.whydoku.engine.trace;

/**
 * What search says of a position.
 *
 * @param count the number of solutions, or a lower bound if {@code more}
 * @param mistake whether the puzzle as set has a solution that the placed digits or removed candidates rule out, and
 *     none that they allow
 */
public record Solutions(int count, boolean more, boolean mistake) {
    public static final Solutions ONE = new Solutions(1, false, false);

    public boolean isSeveral() {
        return count > 1;
    }
}
