package org.whydoku.search;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.service.SolutionCounter;

/** The digits that occur in each cell in some solution, as far as a limited search could tell. Immutable. */
public final class TrueCandidates {
    // One stubborn candidate must not use up what the others need.
    private static final int SHARES = 8;

    private final int[] witnessed;
    private final int[] unrefuted;

    private TrueCandidates(int[] witnessed, int[] unrefuted) {
        this.witnessed = witnessed;
        this.unrefuted = unrefuted;
    }

    static TrueCandidates find(Counter counter, Geometry geometry, int[] candidates, long effort) {
        TrueCandidates found = new TrueCandidates(new int[candidates.length], candidates.clone());
        long start = counter.work();
        long first = counter.count(geometry, candidates, 2, effort);
        if (first == 0) {
            return new TrueCandidates(found.witnessed, found.witnessed);
        }
        if (first > 0) {
            found.witness(counter.solution());
        }
        if (first == 1) {
            return new TrueCandidates(found.witnessed, found.witnessed);
        }
        for (int cell = 0; cell < candidates.length; cell++) {
            for (int digit = 1; digit <= geometry.size(); digit++) {
                long left = effort - (counter.work() - start);
                if (left > 0 && Digits.has(found.undecided(cell), digit)) {
                    found.test(counter, geometry, cell, digit, left / SHARES);
                }
            }
        }
        return found;
    }

    /** Returns the {@link Digits} that the cell holds in a solution that was found. */
    public int witnessed(int cell) {
        return witnessed[cell];
    }

    /** Returns the {@link Digits} of the cell that were neither found in a solution nor ruled out. */
    public int undecided(int cell) {
        return unrefuted[cell] & ~witnessed[cell];
    }

    /** Returns whether no candidate is {@link #undecided}, so that the {@link #witnessed} ones are all the true ones. */
    public boolean isComplete() {
        for (int cell = 0; cell < witnessed.length; cell++) {
            if (undecided(cell) != 0) {
                return false;
            }
        }
        return true;
    }

    private void test(Counter counter, Geometry geometry, int cell, int digit, long patience) {
        int[] trial = unrefuted.clone();
        trial[cell] = Digits.of(digit);
        long found;
        if (geometry.isClassic()) {
            found = counter.count(geometry, trial, 1, patience);
        } else {
            // Steering towards digits that have no witness yet lets one solution serve hundreds of them.
            int[] wanted = new int[trial.length];
            for (int each = 0; each < wanted.length; each++) {
                wanted[each] = undecided(each);
            }
            found = counter.sample(geometry, trial, wanted, (long) cell * geometry.size() + digit, patience);
        }
        if (found == 0) {
            unrefuted[cell] &= ~Digits.of(digit);
        } else if (found != SolutionCounter.UNKNOWN) {
            witness(counter.solution());
        }
    }

    private void witness(int[] solution) {
        for (int cell = 0; cell < solution.length; cell++) {
            witnessed[cell] |= Digits.of(solution[cell]);
        }
    }
}
