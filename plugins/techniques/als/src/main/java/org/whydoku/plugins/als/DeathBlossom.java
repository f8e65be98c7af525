package org.whydoku.plugins.als;

import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Technique;

/** Each candidate of a stem cell locks an almost locked set, its petal, and the petals all hold one other digit. */
@Extension
public final class DeathBlossom extends ExclusionStrategy {
    @Override
    public Technique technique() {
        return Techniques.veryHard("death-blossom", 360, 150);
    }

    @Override
    @Nullable
    Pattern patternAgainst(int target, Board board, Exclusions exclusions) {
        Blossom best = null;
        for (int entry = exclusions.firstEntry(target); entry < exclusions.endEntry(target); entry++) {
            int stem = exclusions.cell(entry);
            if (exclusions.digits(entry) == board.candidates(stem)) {
                Blossom blossom = new Blossom(board, stem, target, exclusions);
                if (blossom.branches() && (best == null || blossom.complexity() < best.complexity())) {
                    best = blossom;
                }
            }
        }
        return best;
    }
}
