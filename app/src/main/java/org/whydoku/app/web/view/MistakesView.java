package org.whydoku.app.web.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.engine.trace.Step;
import org.whydoku.game.Line;
import org.whydoku.game.Mistakes;
import org.whydoku.game.Solvability;
import org.whydoku.search.Counter;

/**
 * The user's wrong moves, earliest first, and the last node that can be solved; none and null if no move is to blame.
 *
 * @param position where no move is to blame, whether the position can be solved: if not, the clues are to blame
 */
public record MistakesView(
        List<Move> moves,
        @Nullable Integer rewind,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String position) {

    /** A digit that was wrongly placed, or wrongly ruled out. */
    public record Move(int cell, int digit, boolean placed) {}

    public static MistakesView of(Line line, Counter counter) {
        return Mistakes.of(line, counter)
                .map(MistakesView::of)
                .orElseGet(() -> new MistakesView(
                        List.of(),
                        null,
                        Solvability.of(line.position(), counter).id()));
    }

    public static MistakesView of(Mistakes mistakes) {
        List<Move> moves = new ArrayList<>();
        for (Step step : mistakes.own()) {
            step.placements()
                    .each(placed -> moves.add(new Move(Candidate.cell(placed), Candidate.digit(placed), true)));
            step.eliminations().each(gone -> moves.add(new Move(Candidate.cell(gone), Candidate.digit(gone), false)));
        }
        return new MistakesView(moves, mistakes.rewind(), "");
    }
}
