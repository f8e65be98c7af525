package org.whydoku.engine.solve;

import java.util.List;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.technique.LoadedTechnique;

/** Plays singles and the other basic techniques on the board, without recording them, to see how far they lead. */
final class Basics {
    private final TrailBoard board;
    private final Deducer deducer;

    Basics(SolveContext context, List<LoadedTechnique> techniques) {
        board = context.board;
        deducer = new Deducer(context, techniques);
    }

    void play() {
        board.setSingletons();
        while (!board.isSolved() && !board.isContradictory() && deducer.applyNext() != null) {
            board.setSingletons();
        }
    }
}
