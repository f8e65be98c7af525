package org.whydoku.engine.paper;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.trace.Heading;
import org.whydoku.engine.trace.Hint;
import org.whydoku.engine.trace.Hints;
import org.whydoku.engine.trace.NoMarks;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;

/** Solves without pencil marks, with a solver's profile and on its thread. Every step is marked as {@link NoMarks}. */
public final class PaperSolver {
    private final Solver solver;

    public PaperSolver(Solver solver) {
        this.solver = solver;
    }

    /** Returns the position as one sees it without marks: its digits, and nothing ruled out beyond what they imply. */
    public static Position digitsOf(Position position) {
        Position.Builder digits = position.puzzle().toBuilder();
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            digits.place(cell, position.value(cell));
        }
        return digits.build();
    }

    /**
     * Returns the way to the next digit: the single that is easiest to see, or else the least reasoning that reaches a
     * digit, step after step. If logic reaches none, it is the solver's own hint.
     */
    public Trace hint(Position position) {
        List<Step> steps = toNextDigit(new StepSurvey(solver, position));
        if (steps.isEmpty()) {
            return NoMarks.of(solver.hint(position).firstAsTrace());
        }
        Solutions solutions = solver.search(position).solutions();
        return NoMarks.of(new Trace(position, steps, Status.PARTIAL, solutions, List.of(), Heading.NONE, null));
    }

    /** Returns every step of the profile, each standing alone: the singles first, by how easy they are to see. */
    public Hints allSteps(Position position) {
        List<Single> singles = Single.all(new StepSurvey(solver, position), solver.profile());
        Hints all = solver.allSteps(position);
        List<Hint> hints = new ArrayList<>();
        for (Single single : singles) {
            all.hints().stream()
                    .filter(hint -> hint.step().isSingle()
                            && hint.step().placements().equals(single.step().placements()))
                    .findFirst()
                    .ifPresent(hint -> hints.add(hint.withStep(NoMarks.of(single.step()))));
        }
        for (Hint hint : all.hints()) {
            if (!hint.step().isSingle() || hint.step().source().level() != Level.EASY) {
                hints.add(hint.withStep(NoMarks.of(hint.step())));
            }
        }
        return new Hints(position, hints, all.solutions(), all.gaveUp());
    }

    /** Returns the whole solve, digit by digit. Where logic reaches no digit, it goes on as {@link Solver#explain}. */
    public Trace explain(Position position, boolean mayGuess) {
        StepSurvey survey = new StepSurvey(solver, position);
        List<Step> steps = new ArrayList<>();
        for (List<Step> way = toNextDigit(survey); !way.isEmpty(); way = toNextDigit(survey)) {
            way.forEach(step -> survey.board().apply(step.placements(), step.eliminations()));
            steps.addAll(way);
        }
        return NoMarks.of(solver.explain(survey.board().snapshot(), mayGuess).precededBy(position, steps));
    }

    /** Returns the same path with each run of singles in the order in which they are easiest to see. */
    public Trace retell(Trace trace) {
        if (trace.status() != Status.SOLVED || !trace.steps().stream().allMatch(Step::isDeduction)) {
            return NoMarks.of(trace);
        }
        StepSurvey survey = new StepSurvey(solver, trace.start());
        List<Step> steps = new ArrayList<>();
        List<Step> run = new ArrayList<>();
        for (Step step : trace.steps()) {
            if (step.isSingle()) {
                run.add(step);
            } else {
                playEasiestFirst(run, survey, steps);
                survey.board().apply(step.placements(), step.eliminations());
                steps.add(step);
            }
        }
        playEasiestFirst(run, survey, steps);
        return NoMarks.of(trace.withSteps(steps));
    }

    /** Moves the singles of a run to the steps that are played. */
    private void playEasiestFirst(List<Step> run, StepSurvey survey, List<Step> played) {
        while (!run.isEmpty()) {
            Step next = Single.all(survey, solver.profile()).stream()
                    .map(Single::step)
                    .filter(single ->
                            run.stream().anyMatch(each -> each.placements().equals(single.placements())))
                    .findFirst()
                    .orElse(run.get(0));
            run.removeIf(each -> each.placements().equals(next.placements()));
            survey.board().apply(next.placements(), next.eliminations());
            played.add(next);
        }
    }

    private List<Step> toNextDigit(StepSurvey survey) {
        if (survey.board().isContradictory() || survey.board().isSolved()) {
            return List.of();
        }
        List<Single> singles = Single.all(survey, solver.profile());
        return singles.isEmpty()
                ? NextDigit.find(survey, solver.profile())
                : List.of(singles.get(0).step());
    }
}
