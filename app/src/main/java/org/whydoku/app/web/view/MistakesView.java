package org.whydoku.app.web.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.engine.trace.Step;
import org.whydoku.game.Mistakes;

/** The user's wrong moves, earliest first, and the node just before them; none and null if there is no mistake. */
public record MistakesView(List<Move> moves, @Nullable Integer rewind) {
    public static final MistakesView NONE = new MistakesView(List.of(), null);

    /** A digit that was wrongly placed, or wrongly ruled out. */
    public record Move(int cell, int digit, boolean placed) {}

    public static MistakesView of(Mistakes mistakes) {
        List<Move> moves = new ArrayList<>();
        for (Step step : mistakes.own()) {
            step.placements()
                    .each(placed -> moves.add(new Move(Candidate.cell(placed), Candidate.digit(placed), true)));
            step.eliminations().each(gone -> moves.add(new Move(Candidate.cell(gone), Candidate.digit(gone), false)));
        }
        return new MistakesView(moves, mistakes.rewind());
    }
}
