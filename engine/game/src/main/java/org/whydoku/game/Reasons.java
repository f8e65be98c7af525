package org.whydoku.game;

import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.solve.Why;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Traces that go back to the clues: they start with the user's own steps down to a node of a game. */
public final class Reasons {
    private final Line line;
    private final Cancellation cancellation;

    public Reasons(Line line, Cancellation cancellation) {
        this.line = line;
        this.cancellation = cancellation;
    }

    /** Returns whether a candidate is neither placed nor gone. */
    public static boolean isLive(Position position, int cell, int digit) {
        return position.value(cell) == 0 && Digits.has(position.candidates(cell), digit);
    }

    /** Puts the user's own steps before a trace that starts at the node's position. */
    public Trace fromTheClues(Trace ahead) {
        return line.isPlayable() ? ahead.precededBy(line.puzzle(), line.steps(new Counter(cancellation))) : ahead;
    }

    /** Returns why a digit is placed or gone; or, of a live candidate, what the solver will make of it. */
    public Trace why(int cell, int digit, Solver solver) {
        Position position = line.position();
        return isLive(position, cell, digit)
                ? slice(solver.why(position, new Fact(cell, digit, true)), position, cell, digit)
                : slice(Trace.partial(position, List.of()), position, cell, digit);
    }

    /** Answers the same of the position after some steps of a path from the node, and with that path's own steps. */
    public Trace whyOnPath(int cell, int digit, Trace path, int stepsTaken) {
        List<Step> taken = path.steps().subList(0, stepsTaken);
        Position position = new Replay(path.start(), taken).end();
        // What stands on a guess is only so once the path has borne the guess out.
        boolean looksAhead = isLive(position, cell, digit) || Step.standOnGuess(taken);
        return slice(looksAhead ? path : path.withSteps(taken), position, cell, digit);
    }

    private Trace slice(Trace ahead, Position asked, int cell, int digit) {
        Fact fact = new Fact(cell, digit, isLive(asked, cell, digit) || asked.value(cell) == digit);
        return Why.slice(fromTheClues(ahead), fact, cancellation);
    }
}
