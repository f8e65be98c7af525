package org.whydoku.search.learning;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Geometry;
import org.whydoku.search.rules.Combinations;

/**
 * Further choices that say that a cage holds a digit, or a combination. One learned nogood about them stands for every
 * order of the digits.
 */
final class CageFacts {
    private final Geometry geometry;
    private final int size;
    private final List<Combinations> cages;
    private final FurtherChoices further;
    /** For each cage, where its choices start: one for each digit, and then one for each combination. */
    private final int[] firstChoices;

    private CageFacts(Geometry geometry, List<Combinations> cages, FurtherChoices further) {
        this.geometry = geometry;
        this.cages = cages;
        this.further = further;
        size = geometry.size();
        firstChoices = new int[cages.size()];
    }

    static void addTo(FurtherChoices further, Geometry geometry, List<Combinations> cages) {
        CageFacts facts = new CageFacts(geometry, cages, further);
        for (int cage = 0; cage < cages.size(); cage++) {
            facts.firstChoices[cage] = further.add(facts.size + cages.get(cage).sets().length);
            facts.tieToCells(cage);
            facts.tieToCombinations(cage);
        }
        for (int house = 0; !cages.isEmpty() && house < geometry.houseCount(); house++) {
            facts.tieToHouse(house);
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
                further.forbid(Trail.placed(cell * size + digit), Trail.opposite(holds));
                further.and(Trail.removed(cell * size + digit));
            }
            further.and(holds).forbid();
            for (int peer : peers) {
                further.forbid(holds, Trail.placed(peer * size + digit));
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
                        further.forbid(Trail.placed(first + set), Trail.opposite(fact));
                        further.and(Trail.removed(first + set));
                    }
                }
                further.and(fact).forbid();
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
                further.and(Trail.opposite(holds(cage, digit)));
                for (int other : inside) {
                    if (other < cage) {
                        further.forbid(holds(cage, digit), holds(other, digit));
                    }
                }
            }
            for (int index = 0; index < size; index++) {
                if ((covered & (1 << index)) == 0) {
                    further.and(Trail.removed(geometry.cellAt(house, index) * size + digit));
                }
            }
            further.forbid();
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
}
