package org.whydoku.plugins.als;

import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Technique;

/** A candidate is false if each way to fill one or two partner cells beside it is excluded. That is
 * trial within a trial, so it comes after the forcing nets, which tell the same move by move. */
@Extension
public final class AlignedExclusion extends ExclusionStrategy {
    @Override
    public Technique technique() {
        return Techniques.lastResort("aligned-exclusion", 800, 95);
    }

    @Override
    @Nullable
    Pattern patternAgainst(int target, Board board, Exclusions exclusions) {
        return board.shared(PartnerSearch.class, PartnerSearch::new).find(target, exclusions);
    }
}
