package org.whydoku.game;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.trace.Step;

/**
 * A look back at the moves from the start of a game down to a node.
 *
 * @param practice the techniques that would have saved a guess, a mistake or a hint, the most needed first
 */
public record Review(List<Move> moves, List<String> practice) {
    /** How a move came about, as far as the board can tell. */
    public enum Verdict {
        /** It has a reason that a person could have seen. */
        REASONED,
        /** It did no harm, but the simplest reason that was found is beyond a person, or there is none. */
        GUESS,
        MISTAKE,
        /** It was a hint, or a step of another analysis. */
        HELPED;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One move.
     *
     * @param before the position that it was made in, less any earlier mistakes
     * @param reason the steps from there to its conclusion; for a mistake, to the opposite. Empty if none was found
     * @param missed an easier step that could have been taken, if there was one
     */
    public record Move(
            int node,
            Step step,
            Verdict verdict,
            Position before,
            List<Step> reason,
            @Nullable Step missed) {}
}
