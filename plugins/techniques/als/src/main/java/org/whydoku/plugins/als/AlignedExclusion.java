package org.whydoku.plugins.als;

import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Technique;

/** A candidate is false if each way to fill one or two partner cells beside it is excluded. */
@Extension
public final class AlignedExclusion extends ExclusionStrategy {
    @Override
    public Technique technique() {
        return Techniques.veryHard("aligned-exclusion", 380, 160);
    }

    @Override
    @Nullable
    Pattern patternAgainst(int target, Board board, Exclusions exclusions) {
        return board.shared(PartnerSearch.class, PartnerSearch::new).find(target, exclusions);
    }
}
