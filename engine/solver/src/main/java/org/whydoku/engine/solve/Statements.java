package org.whydoku.engine.solve;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.checker.TraceChecker;
import org.whydoku.checker.Verdict;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Counter;

/** Checks what a trace says beside its steps: how it ends, how many solutions there are, and its answer to "why". */
final class Statements {
    private final Trace trace;
    private final TraceChecker end;
    private final Counter counter;
    private final Position premises;
    private final @Nullable Solutions solutions;

    /** {@code end} has accepted every step. */
    Statements(Trace trace, TraceChecker end, SolutionSearch ofStart, Counter counter) {
        this.trace = trace;
        this.end = end;
        this.counter = counter;
        List<Step> moves =
                trace.steps().stream().filter(step -> step.is(Source.MOVE)).toList();
        premises = narrowed(trace.start(), moves);
        solutions = (moves.isEmpty() ? ofStart : new SolutionSearch(premises, counter)).solutions();
    }

    /** Returns what search says of the start together with the user's moves, or null if it gave up. */
    @Nullable
    Solutions solutions() {
        return solutions;
    }

    /** {@code solution} is the grid that the trace says it ends in, or empty. */
    Optional<String> firstFault(String solution) {
        return ending(solution)
                .map(fault -> "the trace does not end as it says: " + fault)
                .or(this::count)
                .or(this::guesses)
                .or(this::answer);
    }

    private Optional<String> ending(String solution) {
        if (!solution.isEmpty() && trace.status() != Status.SOLVED) {
            return Optional.of(
                    "it names a solution, but its status is " + trace.status().id());
        }
        return switch (trace.status()) {
            case SOLVED -> reason(end.endSolved(solution));
            case CONTRADICTION -> reason(end.endInContradiction());
            case STUCK -> reason(end.endOpen());
            case PARTIAL -> Optional.empty();
        };
    }

    private Optional<String> count() {
        Solutions stated = trace.solutions();
        if (stated == null || solutions == null || allows(solutions, stated)) {
            return Optional.empty();
        }
        // The count may be that of the start, before the user's moves.
        Solutions ofStart = new SolutionSearch(trace.start(), counter).solutions();
        return ofStart == null || allows(ofStart, stated)
                ? Optional.empty()
                : Optional.of("the trace says that it has " + words(stated) + ", but search finds " + words(solutions));
    }

    /** A filled grid confirms the guesses that led to it. Any other ending needs search to do so. */
    private Optional<String> guesses() {
        Deque<Step> standing = new ArrayDeque<>();
        for (Step step : trace.steps()) {
            if (step.is(Source.GUESS)) {
                standing.addLast(step);
            } else if (step.is(Source.BACKTRACK)) {
                standing.removeLast();
            }
        }
        if (standing.isEmpty()) {
            return Optional.empty();
        }
        String open = "the guess " + standing.getFirst().conclusion(premises.geometry()) + " is never taken back, and ";
        if (trace.status() != Status.SOLVED
                && new SolutionSearch(narrowed(premises, standing), counter).solution() == null) {
            return Optional.of(open + "search finds no solution that bears out the guessing");
        }
        return trace.answer() == null || Solutions.ONE.equals(solutions)
                ? Optional.empty()
                : Optional.of(open + "it proves nothing unless there is exactly one solution");
    }

    private Optional<String> answer() {
        Answer answer = trace.answer();
        if (answer == null) {
            return Optional.empty();
        }
        Fact fact = answer.fact();
        String says = "the trace calls " + fact.text(premises.geometry()) + " "
                + answer.kind().id() + ", but ";
        if (answer.kind() != Answer.Kind.OPEN) {
            return shows(answer.shown()) ? Optional.empty() : Optional.of(says + "its steps do not show that");
        }
        if (Solutions.ONE.equals(solutions)) {
            return Optional.of(says + "there is exactly one solution, which decides it");
        }
        boolean decided = fact.digit() == 0 ? end.value(fact.cell()) != 0 : shows(fact) || shows(fact.opposite());
        return decided ? Optional.of(says + "its start or its steps decide it") : Optional.empty();
    }

    private boolean shows(Fact fact) {
        if (fact.digit() == 0) {
            return false;
        }
        return fact.placed()
                ? end.value(fact.cell()) == fact.digit()
                : !Digits.has(end.candidates(fact.cell()), fact.digit());
    }

    private static boolean allows(Solutions found, Solutions stated) {
        boolean tooFew = !stated.more() && stated.count() < found.count();
        boolean tooMany = !found.more() && stated.count() > found.count();
        return !tooFew && !tooMany && stated.mistake() == found.mistake();
    }

    private static String words(Solutions solutions) {
        if (solutions.mistake()) {
            return "a mistake in a puzzle that can be solved";
        }
        return (solutions.more() ? "at least " : "")
                + solutions.count()
                + (solutions.count() == 1 ? " solution" : " solutions");
    }

    private static Optional<String> reason(Verdict verdict) {
        return verdict.isValid() ? Optional.empty() : Optional.of(verdict.reason());
    }

    /** Returns the position with only the candidates that agree with the steps. */
    private static Position narrowed(Position position, Iterable<Step> steps) {
        Position.Builder narrowed = position.toBuilder();
        for (Step step : steps) {
            step.placements().each(each -> narrowed.restrict(Candidate.cell(each), Digits.of(Candidate.digit(each))));
            step.eliminations()
                    .each(each -> narrowed.restrict(Candidate.cell(each), ~Digits.of(Candidate.digit(each))));
        }
        return narrowed.build();
    }
}
