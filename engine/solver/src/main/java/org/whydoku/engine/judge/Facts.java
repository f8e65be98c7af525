package org.whydoku.engine.judge;

import java.util.List;
import java.util.Optional;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.api.strategy.Board;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Counter;

/** What a board, or search, says of facts. */
final class Facts {
    private static final long PATIENCE = 1_000_000;

    private Facts() {}

    /** Returns whether the board shows the fact as it stands. */
    static boolean isSo(Fact fact, Board board) {
        boolean placed = board.value(fact.cell()) == fact.digit();
        return fact.placed() ? placed : !placed && !board.has(fact.cell(), fact.digit());
    }

    /** Returns the facts that the board would not yet show after the step. */
    static List<Fact> beyond(List<Fact> facts, Step step, TrailBoard board) {
        board.choose();
        board.apply(step.placements(), step.eliminations());
        List<Fact> open = facts.stream().filter(fact -> !isSo(fact, board)).toList();
        board.undo();
        return open;
    }

    /** Returns whether the fact is so in every solution, in none or in some; nothing if search cannot tell. */
    static Optional<Answer.Kind> bySearch(Fact fact, Position position, Counter counter) {
        long with = solutions(fact, position, counter);
        long without = solutions(fact.opposite(), position, counter);
        if (with == SolutionCounter.UNKNOWN || without == SolutionCounter.UNKNOWN || with + without == 0) {
            return Optional.empty();
        }
        return Optional.of(with == 0 ? Answer.Kind.FALSE : without == 0 ? Answer.Kind.TRUE : Answer.Kind.OPEN);
    }

    private static long solutions(Fact fact, Position position, Counter counter) {
        int[] masks = Counter.candidatesOf(position);
        masks[fact.cell()] &= fact.placed() ? Digits.of(fact.digit()) : ~Digits.of(fact.digit());
        return masks[fact.cell()] == 0 ? 0 : counter.count(position.geometry(), masks, 1, PATIENCE);
    }
}
