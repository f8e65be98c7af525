package org.whydoku.api.constraint;

/**
 * A rule that reads the digits of some cells one after another. Plugins implement it.
 *
 * <p>The state should hold no more than the rest of the cells need to know, since the host lists every state that can be
 * reached. If the automaton is a record, that list is shared between equal ones.
 */
@FunctionalInterface
public interface Automaton {
    /** What {@link #next} returns if the rule is broken. */
    long REJECT = Long.MIN_VALUE;

    /** Returns the state before the first cell. */
    default long start() {
        return 0;
    }

    /** Returns the state after the cell at an index, counted from 0, has taken a digit; or {@link #REJECT}. */
    long next(long state, int index, int digit);

    /** Returns whether the rule is met, given the state after the last cell. */
    default boolean accepts(long state) {
        return true;
    }
}
