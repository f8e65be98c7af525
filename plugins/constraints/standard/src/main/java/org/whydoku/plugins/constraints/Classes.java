package org.whydoku.plugins.constraints;

import java.util.List;
import org.whydoku.api.constraint.Automaton;

/**
 * Says that each run of as many cells as there are classes of digits has one of each. The state lists the classes of the
 * latest cells.
 *
 * @param classOf for each digit from 1, its class from 1
 */
record Classes(List<Integer> classOf, int count) implements Automaton {
    static final int MAX_COUNT = 12;

    private static final int BITS = 4;
    private static final int MASK = (1 << BITS) - 1;

    @Override
    public long next(long latest, int index, int digit) {
        int own = classOf.get(digit - 1);
        for (long rest = latest; rest != 0; rest >>= BITS) {
            if ((rest & MASK) == own) {
                return REJECT;
            }
        }
        return ((latest << BITS) | own) & ((1L << (BITS * (count - 1))) - 1);
    }
}
