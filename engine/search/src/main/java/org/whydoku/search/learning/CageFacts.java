package org.whydoku.search.learning;

import java.util.List;
import org.whydoku.search.rules.Combinations;

/**
 * Further choices that say that a cage holds a digit, or a combination. One learned nogood about them stands for every
 * order of the digits.
 */
final class CageFacts {
    private final int size;
    private final List<Combinations> cages;
    private final FurtherChoices further;
    private final int firstChoice;

    private CageFacts(int size, List<Combinations> cages, FurtherChoices further) {
        this.cages = cages;
        this.further = further;
        this.size = size;
        firstChoice = further.add(cages.size() * size);
    }

    /** Comes before all other further choices, as {@link LockedDigits} numbers the cages after the cells. */
    static void addTo(FurtherChoices further, int size, List<Combinations> cages) {
        CageFacts facts = new CageFacts(size, cages, further);
        for (int cage = 0; cage < cages.size(); cage++) {
            facts.tieToCells(cage);
            facts.tieToCombinations(cage);
        }
    }

    private void tieToCells(int cage) {
        int[] cells = cages.get(cage).cells();
        for (int digit = 0; digit < size; digit++) {
            int holds = holds(cage, digit);
            for (int cell : cells) {
                further.forbid(Trail.placed(cell * size + digit), Trail.opposite(holds));
                further.and(Trail.removed(cell * size + digit));
            }
            further.and(holds).forbid();
        }
    }

    private void tieToCombinations(int cage) {
        int[] sets = cages.get(cage).sets();
        int first = further.add(sets.length);
        for (int digit = 0; digit < size; digit++) {
            for (int bit = 0; bit < 2; bit++) {
                int fact = bit == 1 ? holds(cage, digit) : Trail.opposite(holds(cage, digit));
                for (int set = 0; set < sets.length; set++) {
                    if (((sets[set] >> digit) & 1) == bit) {
                        further.forbid(Trail.placed(first + set), Trail.opposite(fact));
                        further.and(Trail.removed(first + set));
                    }
                }
                further.and(fact).forbid();
            }
        }
    }

    private int holds(int cage, int digit) {
        return Trail.placed(firstChoice + cage * size + digit);
    }
}
