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

    private static final long PER_CLUE_OUT_OF_RANGE = PER_REDUNDANT_CLUE << Short.SIZE;

    static Trial of(Dig dig, Request request) {
        int fewest = 0;
        while (!request.wantsMinimal() && fewest < dig.removals() && dig.clues(fewest) < request.fewestClues()) {
            fewest++;
        }
        int astray = Math.max(request.fewestClues() - dig.clues(fewest), dig.clues(fewest) - request.mostClues());
        if (astray > 0) {
            return new Trial(dig, dig.puzzle(fewest), astray * PER_CLUE_OUT_OF_RANGE);
        }
        if (!request.wantsMinimal()) {
            return eased(dig, fewest, request);
        }
        Position puzzle = dig.puzzle(0);
        int redundant = dig.redundantClues();
        return new Trial(
                dig,
                puzzle,
                redundant > 0 ? redundant * PER_REDUNDANT_CLUE : Math.abs(request.compareDifficulty(puzzle)));
    }

    /** Puts back 1, 2, 4, ... removals until the puzzle is not too hard, and halves the gap if it is then too easy. */
    private static Trial eased(Dig dig, int fewest, Request request) {
        int tooFew = fewest - 1;
        int tooMany = dig.removals() + 1;
        while (dig.clues(tooMany - 1) > request.mostClues()) {
            tooMany--;
        }
        int nearest = Integer.MAX_VALUE;
        int restored = fewest;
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
            restored = Math.min(fewest + Math.max(1, 2 * (tooFew - fewest)), (tooFew + tooMany) / 2);
        }
    }
}
