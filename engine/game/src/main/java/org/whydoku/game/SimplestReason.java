package org.whydoku.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.solve.Why;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

/** Finds the least reasoning for a fact: one step, removals that lead to one, or a part of the solve; whichever weighs least. */
final class SimplestReason {
    private static final int MOST_REMOVAL_STEPS = 40;

    private final Solver solver;
    private final Cancellation cancellation;

    SimplestReason(Solver solver, Cancellation cancellation) {
        this.solver = solver;
        this.cancellation = cancellation;
    }

    /** Returns no steps if the position shows the fact already, or logic does not reach it. */
    List<Step> of(Fact fact, Position position) {
        if (!Reasons.isLive(position, fact.cell(), fact.digit())) {
            return List.of();
        }
        Optional<Step> single = concluding(fact, new StepSurvey(solver, position), Level.EASY);
        if (single.isPresent()) {
            return List.of(single.get());
        }
        return Stream.of(
                        concluding(fact, new StepSurvey(solver, position), Level.HARD).stream()
                                .toList(),
                        afterRemovals(fact, position),
                        stepsIfTrue(solver.why(position, fact)))
                .filter(steps -> !steps.isEmpty())
                .min(Comparator.comparingInt(steps ->
                        steps.stream().mapToInt(step -> step.source().weight()).sum()))
                .orElse(List.of());
    }

    private Optional<Step> concluding(Fact fact, StepSurvey survey, Level hardest) {
        return upTo(hardest)
                .flatMap(technique -> survey.all(technique).stream())
                .filter(step -> settles(step, fact, survey.board().geometry()))
                .findFirst();
    }

    /** A digit that is placed also rules out the others in its cell, and itself in the cells that it sees. */
    private static boolean settles(Step step, Fact fact, Geometry geometry) {
        if (fact.placed()) {
            return step.placements().contains(fact.candidate());
        }
        return step.eliminations().contains(fact.candidate())
                || step.placements()
                        .anySatisfy(placed -> Candidate.digit(placed) == fact.digit()
                                ? Candidate.cell(placed) != fact.cell()
                                        && geometry.sees(Candidate.cell(placed), fact.cell())
                                : Candidate.cell(placed) == fact.cell());
    }

    /** Rules candidates out without placing any digit, as a player does on the way to the next one. */
    private List<Step> afterRemovals(Fact fact, Position position) {
        StepSurvey survey = new StepSurvey(solver, position);
        List<Step> steps = new ArrayList<>();
        while (steps.size() < MOST_REMOVAL_STEPS) {
            Optional<Step> last = concluding(fact, survey, Level.EASY);
            Optional<Step> next = last.or(() -> upTo(Level.HARD)
                    .flatMap(technique -> survey.best(technique).stream())
                    .filter(step -> step.placements().isEmpty())
                    .findFirst());
            if (next.isEmpty()) {
                break;
            }
            steps.add(next.get());
            if (settles(next.get(), fact, position.geometry())) {
                return stepsIfTrue(Why.slice(Trace.partial(position, steps), fact, cancellation));
            }
            survey.board().apply(next.get().placements(), next.get().eliminations());
        }
        return List.of();
    }

    private Stream<LoadedTechnique> upTo(Level hardest) {
        return solver.profile().techniques().stream()
                .filter(technique -> technique.source().level().compareTo(hardest) <= 0);
    }

    private static List<Step> stepsIfTrue(Trace slice) {
        Answer answer = slice.answer();
        boolean proved = answer != null
                && answer.kind() == Answer.Kind.TRUE
                && slice.steps().stream().allMatch(Step::isDeduction);
        return proved ? slice.steps() : List.of();
    }
}
