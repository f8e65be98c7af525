package org.whydoku.search.diagnose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest cells that single out one of a list of solutions. They come in orbits, and must include one in which
 * that solution differs from each other.
 */
final class Singling {
    // About how many differences can be looked through in the time of one branch of a search.
    private static final int DIFFERENCES_PER_BRANCH = 64;

    /** Some orbits, by number, with the number of their cells and the solution that they take their digits from. */
    record Choice(BitSet orbits, int cells, IntUnaryOperator solution) {}

    private final List<int[]> orbits;
    private final Clues clues;
    private int toBeat;
    private @Nullable Choice best;

    private Singling(List<int[]> orbits, int toBeat, Clues clues) {
        this.orbits = orbits;
        this.toBeat = toBeat;
        this.clues = clues;
    }

    /** Returns the best choice with fewer cells than {@code toBeat} that is found before the work runs out, if any. */
    static @Nullable Choice best(List<int[]> solutions, List<int[]> orbits, int toBeat, Clues clues) {
        Singling search = new Singling(orbits, toBeat, clues);
        for (int index = 0; index < solutions.size() && clues.spend(solutions.size() / 16); index++) {
            int[] solution = solutions.get(index);
            search.extend(
                    new Choice(new BitSet(), 0, cell -> solution[cell]),
                    new BitSet(),
                    search.differences(solution, solutions));
        }
        return search.best;
    }

    /** Returns, the narrowest first, the orbits in which each other solution differs. */
    private List<BitSet> differences(int[] own, List<int[]> solutions) {
        List<BitSet> differences = new ArrayList<>();
        for (int[] other : solutions) {
            BitSet differing = new BitSet();
            for (int orbit = 0; orbit < orbits.size(); orbit++) {
                for (int cell : orbits.get(orbit)) {
                    if (own[cell] != other[cell]) {
                        differing.set(orbit);
                    }
                }
            }
            if (!differing.isEmpty()) {
                differences.add(differing);
            }
        }
        differences.sort(Comparator.comparingInt(BitSet::cardinality));
        return differences;
    }

    private void extend(Choice chosen, BitSet barred, List<BitSet> unmet) {
        if (chosen.cells() + leastFor(unmet) >= toBeat || !clues.spend(1 + unmet.size() / DIFFERENCES_PER_BRANCH)) {
            return;
        }
        if (unmet.isEmpty()) {
            best = chosen;
            toBeat = chosen.cells();
            return;
        }
        BitSet tried = (BitSet) barred.clone();
        for (int orbit : unmet.get(0).stream().filter(each -> !barred.get(each)).toArray()) {
            BitSet more = (BitSet) chosen.orbits().clone();
            more.set(orbit);
            List<BitSet> rest = new ArrayList<>(unmet);
            rest.removeIf(difference -> difference.get(orbit));
            extend(new Choice(more, chosen.cells() + orbits.get(orbit).length, chosen.solution()), tried, rest);
            tried.set(orbit);
        }
    }

    /** Differences that share no orbit need one each. */
    private int leastFor(List<BitSet> unmet) {
        BitSet claimed = new BitSet();
        int least = 0;
        for (BitSet difference : unmet) {
            if (!difference.intersects(claimed)) {
                claimed.or(difference);
                least += difference.stream()
                        .map(orbit -> orbits.get(orbit).length)
                        .min()
                        .orElse(0);
            }
        }
        return least;
    }
}
