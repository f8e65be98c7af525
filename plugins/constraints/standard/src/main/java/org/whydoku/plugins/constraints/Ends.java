package org.whydoku.plugins.constraints;

import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.grid.Digits;

/**
 * Reads the two ends of a line, and then cells that lie strictly between them or else outside their closed range. After
 * the ends, the state is the set of digits that those cells may take.
 */
record Ends(int leastDifference, boolean inside) implements Automaton {
    @Override
    public long next(long state, int index, int digit) {
        if (index == 0) {
            return digit;
        }
        if (index > 1) {
            return Digits.has((int) state, digit) ? state : REJECT;
        }
        int low = Math.min((int) state, digit);
        int high = Math.max((int) state, digit);
        if (high - low < leastDifference) {
            return REJECT;
        }
        return inside ? Digits.all(high - 1) & ~Digits.all(low) : ~Digits.all(high) | Digits.all(low - 1);
    }
}
