package org.whydoku.engine.solve;

import java.util.List;
import java.util.Optional;
import org.whydoku.api.grid.Position;
import org.whydoku.checker.Checker;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Step;

/**
 * Looks at what the techniques offer on a board that the caller moves about. It borrows the solver's board, so it is
 * good until that solver is next used.
 */
public final class StepSurvey {
    private static final int MOST_STEPS_OF_A_TECHNIQUE = 3000;

    private final SolveContext context;
    private final Deducer deducer;

    public StepSurvey(Solver solver, Position position) {
        context = solver.context(position);
        deducer = new Deducer(context, solver.profile().techniques());
    }

    /** Returns the board. Only deductions may be applied to it, though they may be undone. */
    public TrailBoard board() {
        return context.board;
    }

    /** Returns the technique's distinct steps, checked and the simplest first. */
    public List<Step> all(LoadedTechnique technique) {
        context.cancellation.check();
        context.hasUnwitnessed();
        return context.finder.all(technique, MOST_STEPS_OF_A_TECHNIQUE);
    }

    /** Returns the technique's best step, checked. */
    public Optional<Step> best(LoadedTechnique technique) {
        context.cancellation.check();
        context.hasUnwitnessed();
        return context.finder.best(technique).stream().findFirst();
    }

    /** Returns the step that the solver's profile would take next. */
    public Optional<Step> next() {
        context.cancellation.check();
        return Optional.ofNullable(deducer.next());
    }

    /** Returns whether the checker accepts the step on the board as it is. */
    public boolean accepts(Step step) {
        return Checker.of(context.board, context)
                .check(step.placements().toArray(), step.eliminations().toArray(), step.claims())
                .isValid();
    }
}
