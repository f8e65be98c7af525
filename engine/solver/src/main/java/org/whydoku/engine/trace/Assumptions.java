package org.whydoku.engine.trace;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;

/**
 * What a trace takes as given beyond the puzzle's clues. No proof stands behind any of it.
 *
 * @param placed the digits that its start holds besides the clues
 * @param removed the candidates that its start lacks, though no digit there rules them out
 * @param moves the user's own moves among its steps
 */
public record Assumptions(int placed, int removed, int moves) {
    public static Assumptions of(Trace trace) {
        Position start = trace.start();
        int placed = 0;
        int removed = 0;
        for (int cell = 0; start.hasProgress() && cell < start.geometry().cellCount(); cell++) {
            placed += start.value(cell) != start.given(cell) ? 1 : 0;
            removed += Digits.count(start.basicCandidates(cell) & ~start.candidates(cell));
        }
        int moves = 0;
        for (Step step : trace.steps()) {
            moves += step.is(Source.MOVE) ? 1 : 0;
        }
        return new Assumptions(placed, removed, moves);
    }

    public boolean isEmpty() {
        return placed + removed + moves == 0;
    }
}
