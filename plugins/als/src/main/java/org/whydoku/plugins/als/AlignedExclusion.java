package org.whydoku.plugins.als;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Technique;

/** A candidate is false if each way to fill one or two partner cells beside it is excluded. */
@Extension
public final class AlignedExclusion extends ExclusionStrategy {
    /** For each cell, the digits that the target leaves it. */
    private int[] left = {};
    /** For each cell, how many digits of the second cell leave it nothing. */
    private int[] emptiedBy = {};

    private @Nullable Combinations best;

    @Override
    public Technique technique() {
        return Techniques.veryHard("aligned-exclusion", 380, 160);
    }

    @Override
    @Nullable
    Pattern patternAgainst(int target, Board board, Exclusions exclusions) {
        int cellCount = board.geometry().cellCount();
        if (left.length != cellCount) {
            left = new int[cellCount];
            emptiedBy = new int[cellCount];
        }
        for (int cell = 0; cell < cellCount; cell++) {
            left[cell] = board.candidates(cell);
        }
        best = null;
        int first = exclusions.firstEntry(target);
        for (int entry = first; entry < exclusions.endEntry(target); entry++) {
            int second = exclusions.cell(entry);
            left[second] &= ~exclusions.digits(entry);
            if (left[second] == 0) {
                consider(Combinations.ofPair(board, exclusions, target, second));
            }
        }
        if (best == null) {
            // The target must matter to one partner at least; that one is taken as the second cell.
            for (int entry = first; entry < exclusions.endEntry(target); entry++) {
                findTriples(target, exclusions.cell(entry), board, exclusions);
            }
        }
        return best;
    }

    private void findTriples(int target, int second, Board board, Exclusions exclusions) {
        int tried = 0;
        for (int rest = left[second]; rest != 0; rest &= rest - 1) {
            int choice = Candidate.of(second, Digits.first(rest));
            boolean empties = false;
            for (int entry = exclusions.firstEntry(choice); entry < exclusions.endEntry(choice); entry++) {
                int third = exclusions.cell(entry);
                if ((left[third] & ~exclusions.digits(entry)) == 0
                        && emptiedBy[third] == tried
                        && third != Candidate.cell(target)) {
                    empties = true;
                    if (++emptiedBy[third] == Digits.count(left[second])) {
                        consider(Combinations.ofTriple(
                                board, exclusions, target, second, left[second], third, left[third]));
                    }
                }
            }
            if (!empties) {
                break;
            }
            tried++;
        }
        if (tried > 0) {
            Arrays.fill(emptiedBy, 0);
        }
    }

    private void consider(Combinations found) {
        if (found.usesSet() && (best == null || found.complexity() < best.complexity())) {
            best = found;
        }
    }
}
