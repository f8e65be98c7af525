package org.whydoku.search.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whydoku.api.grid.Geometry;
import org.whydoku.search.rules.Combinations;

/**
 * Further choices, numbered after the cells' own: that a cage holds a digit, and that it holds a combination. Fixed
 * nogoods tie them to the cells. One learned nogood about them stands for every order of the digits.
 */
final class CageFacts {
    private static final int[] NONE = {};

    /** The number of all choices, the cells' own included. */
    final int choiceCount;
    /** For each fact, those that follow from it alone. */
    final int[][] implied;
    /** The fixed nogoods of more than two facts. */
    final List<int[]> nogoods = new ArrayList<>();
    /** The facts that hold from the start. */
    final List<Integer> certain = new ArrayList<>();

    private final Geometry geometry;
    private final int size;
    private final List<Combinations> cages;
    private final int[] firstChoices;
    private final int[] impliedCounts;
    private final int[] open;
    private int openLength;

    CageFacts(Geometry geometry, List<Combinations> cages) {
        this.geometry = geometry;
        this.cages = cages;
        size = geometry.size();
        firstChoices = new int[cages.size() + 1];
        firstChoices[0] = geometry.cellCount() * size;
        for (int cage = 0; cage < cages.size(); cage++) {
            firstChoices[cage + 1] = firstChoices[cage] + size + cages.get(cage).sets().length;
        }
        choiceCount = firstChoices[cages.size()];
        implied = new int[2 * choiceCount][];
        Arrays.fill(implied, NONE);
        impliedCounts = new int[implied.length];
        open = new int[choiceCount];
        for (int cage = 0; cage < cages.size(); cage++) {
            tieToCells(cage);
            tieToCombinations(cage);
        }
        for (int house = 0; !cages.isEmpty() && house < geometry.houseCount(); house++) {
            tieToHouse(house);
        }
        for (int fact = 0; fact < implied.length; fact++) {
            implied[fact] = impliedCounts[fact] == 0 ? NONE : Arrays.copyOf(implied[fact], impliedCounts[fact]);
        }
    }

    private void tieToCells(int cage) {
        int[] cells = cages.get(cage).cells();
        List<Integer> peers = new ArrayList<>();
        for (int peer : geometry.peers(cells[0])) {
            boolean seesAll = true;
            for (int cell : cells) {
                seesAll &= geometry.sees(peer, cell);
            }
            if (seesAll) {
                peers.add(peer);
            }
        }
        for (int digit = 0; digit < size; digit++) {
            int holds = holds(cage, digit);
            for (int cell : cells) {
                forbid(Trail.placed(cell * size + digit), Trail.opposite(holds));
                and(Trail.removed(cell * size + digit));
            }
            and(holds).forbid();
            for (int peer : peers) {
                forbid(holds, Trail.placed(peer * size + digit));
            }
        }
    }

    private void tieToCombinations(int cage) {
        int[] sets = cages.get(cage).sets();
        int first = firstChoices[cage] + size;
        for (int digit = 0; digit < size; digit++) {
            for (int bit = 0; bit < 2; bit++) {
                int fact = bit == 1 ? holds(cage, digit) : Trail.opposite(holds(cage, digit));
                for (int set = 0; set < sets.length; set++) {
                    if (((sets[set] >> digit) & 1) == bit) {
                        forbid(Trail.placed(first + set), Trail.opposite(fact));
                        and(Trail.removed(first + set));
                    }
                }
                and(fact).forbid();
            }
        }
    }

    /** Each digit of a house is in one of the cages inside it that do not overlap, or in a cell that they leave. */
    private void tieToHouse(int house) {
        List<Integer> inside = new ArrayList<>();
        int covered = 0;
        for (int cage = 0; cage < cages.size(); cage++) {
            int places = placesOf(cage, house);
            if (places != 0 && (places & covered) == 0) {
                inside.add(cage);
                covered |= places;
            }
        }
        for (int digit = 0; !inside.isEmpty() && digit < size; digit++) {
            for (int cage : inside) {
                and(Trail.opposite(holds(cage, digit)));
                for (int other : inside) {
                    if (other < cage) {
                        forbid(holds(cage, digit), holds(other, digit));
                    }
                }
            }
            for (int index = 0; index < size; index++) {
                if ((covered & (1 << index)) == 0) {
                    and(Trail.removed(geometry.cellAt(house, index) * size + digit));
                }
            }
            forbid();
        }
    }

    /** Returns the places of a cage in a house, or none unless it is wholly inside. */
    private int placesOf(int cage, int house) {
        int places = 0;
        for (int cell : cages.get(cage).cells()) {
            if (geometry.indexIn(house, cell) < 0) {
                return 0;
            }
            places |= 1 << geometry.indexIn(house, cell);
        }
        return places;
    }

    private int holds(int cage, int digit) {
        return Trail.placed(firstChoices[cage] + digit);
    }

    private CageFacts and(int fact) {
        open[openLength++] = fact;
        return this;
    }

    /** Makes a nogood of the facts that {@link #and} has gathered. */
    private void forbid() {
        if (openLength == 1) {
            certain.add(Trail.opposite(open[0]));
        } else if (openLength == 2) {
            forbid(open[0], open[1]);
        } else {
            nogoods.add(Arrays.copyOf(open, openLength));
        }
        openLength = 0;
    }

    private void forbid(int first, int second) {
        imply(first, Trail.opposite(second));
        imply(second, Trail.opposite(first));
    }

    private void imply(int fact, int consequence) {
        if (impliedCounts[fact] == implied[fact].length) {
            implied[fact] = Arrays.copyOf(implied[fact], Math.max(8, 2 * impliedCounts[fact]));
        }
        implied[fact][impliedCounts[fact]++] = consequence;
    }
}
