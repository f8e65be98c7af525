package org.whydoku.plugins.uniqueness;

import java.util.Arrays;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;
import org.whydoku.toolkit.uniqueness.LoopSearch;
import org.whydoku.toolkit.uniqueness.PatternVisitor;

/** The deadly rectangles of a position, found once for all the techniques that use them. */
final class Rectangles implements PatternVisitor {
    private static final int CORNERS = 4;

    private final DeadlyPattern pattern;
    private int[] corners = new int[16 * CORNERS];
    private int count;
    private long revision = Long.MIN_VALUE;

    private Rectangles(Board board) {
        pattern = new DeadlyPattern(board);
    }

    static Rectangles on(Board board, Findings findings) {
        Rectangles rectangles = board.shared(Rectangles.class, Rectangles::new);
        if (rectangles.revision != board.revision()) {
            rectangles.count = 0;
            LoopSearch.on(board).search(CORNERS, CORNERS, CORNERS, findings, rectangles);
            // A list that the budget cut short is not kept.
            rectangles.revision = findings.spend(0) ? board.revision() : Long.MIN_VALUE;
        }
        return rectangles;
    }

    @Override
    public boolean visit(DeadlyPattern found) {
        if (corners.length == count * CORNERS) {
            corners = Arrays.copyOf(corners, 2 * corners.length);
        }
        for (int corner = 0; corner < CORNERS; corner++) {
            corners[count * CORNERS + corner] = found.cell(corner);
        }
        count++;
        return true;
    }

    int count() {
        return count;
    }

    /** Corner {@code n} shares its row with {@code n ^ 1} and its column with {@code n ^ 2}, and faces {@code n ^ 3}. */
    DeadlyPattern get(int index) {
        int pair = pattern.board().candidates(corners[index * CORNERS]);
        pattern.truncate(0);
        for (int corner = 0; corner < CORNERS; corner++) {
            pattern.add(corners[index * CORNERS + corner], pair);
        }
        return pattern;
    }
}
