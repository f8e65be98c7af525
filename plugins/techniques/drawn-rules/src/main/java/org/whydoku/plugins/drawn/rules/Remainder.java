package org.whydoku.plugins.drawn.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Geometry;

/** What is left of some houses without the cages that lie wholly inside, and the ways to deal with those across its border. */
final class Remainder {
    final int houseCount;
    final boolean isRing;

    private final Geometry geometry;
    private final Tally innies;
    private final int[] across;

    /** {@code equations} are the numbers of the diagrams that may be taken away, the longest first. */
    Remainder(Rules rules, int[] houseFactors, int[] equations) {
        geometry = rules.geometry;
        houseCount = Arrays.stream(houseFactors).map(Math::abs).sum();
        isRing = Arrays.stream(houseFactors).anyMatch(factor -> factor < 0);
        innies = new Tally(rules, houseFactors);
        for (int equation : equations) {
            for (int factor = -1; factor <= 1; factor += 2) {
                if (innies.cancelled(equation, factor, false)
                        == geometry.diagram(equation).length()) {
                    innies.add(equation, factor);
                }
            }
        }
        across = Arrays.stream(equations)
                .filter(equation -> innies.cancelled(equation, 1, false) + innies.cancelled(equation, -1, false) > 0)
                .toArray();
    }

    Tally innies() {
        return innies.copy();
    }

    /** Takes away each further sum that has an empty cell in the houses. */
    Tally outies() {
        Tally tally = innies();
        for (int equation : across) {
            if (tally.cancelled(equation, -1, true) > 0 && isSum(geometry.diagram(equation))) {
                tally.add(equation, -1);
            }
        }
        return tally;
    }

    /** Adds or takes away each equation that leaves fewer empty cells. */
    Tally smallest() {
        Tally tally = innies();
        for (int before = Integer.MAX_VALUE; tally.size() < before; ) {
            before = tally.size();
            for (int equation : across) {
                for (int factor = -1; factor <= 1; factor += 2) {
                    if (Math.abs(tally.factorOf(equation) + factor) <= 1 && tally.change(equation, factor) < 0) {
                        tally.add(equation, factor);
                    }
                }
            }
        }
        return tally;
    }

    /** Returns the smallest, and those that count one cage from its other side, since each way says something else. */
    List<Tally> smallestAndNear(int mostCells) {
        Tally smallest = smallest();
        List<Tally> found = new ArrayList<>(List.of(smallest));
        for (int index = 0; smallest.size() <= mostCells && index < 2 * across.length; index++) {
            int equation = across[index / 2];
            int factor = index % 2 == 0 ? -1 : 1;
            if (smallest.cancelled(equation, factor, true) > 0
                    && smallest.size() + smallest.change(equation, factor) <= mostCells) {
                found.add(smallest.copy().add(equation, factor));
            }
        }
        return found;
    }

    private static boolean isSum(Diagram diagram) {
        for (int layer = 0; layer < diagram.length(); layer++) {
            if (diagram.weight(layer) < 0) {
                return false;
            }
        }
        return true;
    }
}
