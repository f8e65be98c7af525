package org.whydoku.plugins.uniqueness;

import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/** A technique that looks at each deadly rectangle in turn. */
abstract class RectangleStrategy implements Strategy {
    private final String id;
    private final int rank;

    RectangleStrategy(String id, int rank) {
        this.id = id;
        this.rank = rank;
    }

    /** Reports what the rectangle gives, and returns whether to go on searching. */
    abstract boolean apply(DeadlyPattern rectangle, Findings findings);

    @Override
    public final Technique technique() {
        return Technique.builder(id, Level.HARD, 100)
                .rank(rank)
                .assumesUniqueness()
                .build();
    }

    @Override
    public final void find(Board board, Findings findings) {
        Rectangles rectangles = Rectangles.on(board);
        if (!findings.spend(rectangles.work())) {
            return;
        }
        for (int index = 0; index < rectangles.count(); index++) {
            if (!apply(rectangles.get(index), findings)) {
                return;
            }
        }
    }

    /** Returns whether the guardians lie in just two corners, on one side. */
    static boolean isGuardedOnOneSide(DeadlyPattern rectangle) {
        return rectangle.guardedCount() == 2 && rectangle.guardians(rectangle.cell(3)) != 0;
    }
}
