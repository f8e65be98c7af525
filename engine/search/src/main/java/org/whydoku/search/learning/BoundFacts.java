package org.whydoku.search.learning;

import java.util.BitSet;

/**
 * Further choices that say that a cell's digit is at least some digit. Thermometers and long sums argue by bounds, and
 * without these each of their reasons would list every digit beyond the bound.
 */
final class BoundFacts {
    private final int size;
    /** For each cell, the choice that says that it has at least the lowest digit; 0 if it has no bounds. */
    private final int[] firstChoices;

    BoundFacts(Truths truths, BitSet cells, FurtherChoices further) {
        size = truths.size;
        firstChoices = new int[truths.cellCount];
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            firstChoices[cell] = further.add(size);
            tie(cell, further);
        }
    }

    boolean has(int cell) {
        return firstChoices[cell] > 0;
    }

    /** Returns the fact that a cell has this digit, counted from 0, or a higher one. */
    int atLeast(int cell, int digit) {
        return Trail.placed(firstChoices[cell] + digit);
    }

    private void tie(int cell, FurtherChoices further) {
        further.certain.add(atLeast(cell, 0));
        for (int digit = 0; digit < size; digit++) {
            int placed = Trail.placed(cell * size + digit);
            further.forbid(placed, Trail.opposite(atLeast(cell, digit)));
            further.and(Trail.opposite(placed)).and(atLeast(cell, digit));
            if (digit + 1 < size) {
                further.forbid(placed, atLeast(cell, digit + 1));
                further.forbid(atLeast(cell, digit + 1), Trail.opposite(atLeast(cell, digit)));
                further.and(Trail.opposite(atLeast(cell, digit + 1)));
            }
            further.forbid();
        }
    }
}
