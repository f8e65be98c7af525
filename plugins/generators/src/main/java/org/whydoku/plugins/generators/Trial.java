package org.whydoku.plugins.generators;

import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Position;

/**
 * The puzzle of a dig that comes nearest to a request.
 *
 * @param distance 0 if it meets the request, and the higher the further it is from that
 */
record Trial(Dig dig, Position puzzle, long distance) {
    // Further than any difficulty is, so that a minimal puzzle is never given up for one that is not.
    private static final long PER_REDUNDANT_CLUE = 1L << Integer.SIZE;

    static Trial of(Dig dig, Request request) {
        if (!request.wantsMinimal()) {
            return eased(dig, request);
        }
        Position puzzle = dig.puzzle(0);
        int redundant = dig.redundantClues();
        return new Trial(
                dig,
                puzzle,
                redundant > 0 ? redundant * PER_REDUNDANT_CLUE : Math.abs(request.compareDifficulty(puzzle)));
    }

    /** Puts back 1, 2, 4, ... removals until the puzzle is not too hard, and halves the gap if it is then too easy. */
    private static Trial eased(Dig dig, Request request) {
        int tooFew = -1;
        int tooMany = dig.removals() + 1;
        int nearest = Integer.MAX_VALUE;
        int restored = 0;
        while (true) {
            Position puzzle = dig.puzzle(restored);
            int comparison = request.compareDifficulty(puzzle);
            nearest = Math.min(nearest, Math.abs(comparison));
            if (comparison > 0) {
                tooFew = restored;
            } else {
                tooMany = restored;
            }
            if (comparison == 0 || tooMany - tooFew == 1) {
                return new Trial(dig, puzzle, nearest);
            }
            restored = Math.min(Math.max(1, 2 * tooFew), (tooFew + tooMany) / 2);
        }
    }
}
