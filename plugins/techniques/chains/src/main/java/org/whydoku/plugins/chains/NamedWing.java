package org.whydoku.plugins.chains;

import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Chain;

/** The chains and rings of three strong links that have one {@link ThreeLinkChains.Shape}. */
abstract class NamedWing implements Strategy {
    private static final int WEIGHT = 220;
    private static final int FIRST_RANK = 56;

    private final String id;
    private final ThreeLinkChains.Shape shape;

    NamedWing(String id, ThreeLinkChains.Shape shape) {
        this.id = id;
        this.shape = shape;
    }

    @Override
    public final Technique technique() {
        return ChainStrategy.veryHard(id, WEIGHT, FIRST_RANK + (shape == ThreeLinkChains.Shape.M ? 0 : 1));
    }

    @Override
    public final void find(Board board, Findings findings) {
        for (Chain chain : ThreeLinkChains.of(shape, board, findings)) {
            if (!ChainStrategy.describe(chain.conclude(findings.step()), chain).report()) {
                return;
            }
        }
    }
}
