package org.whydoku.engine.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whydoku.checker.Checker;
import org.whydoku.checker.TraceChecker;
import org.whydoku.checker.Verdict;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.engine.trace.TrialAndError;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Hands a whole trace to the checker. It needs no plugin, and counts the solutions itself. One serves one thread. */
public final class Verifier {
    private final Counter counter;
    private final Cancellation cancellation;

    public Verifier(Cancellation cancellation) {
        this.cancellation = cancellation;
        this.counter = new Counter(cancellation);
    }

    /**
     * Returns the trace with its solutions counted and its steps graded afresh.
     *
     * @param solution the grid that a solved trace says it ends in, or empty if it names none
     * @throws IllegalArgumentException that names the first bad step, or the first statement that does not hold
     */
    public Trace verified(Trace trace, String solution) {
        SolutionSearch search = new SolutionSearch(trace.start(), counter);
        TraceChecker checker = new TraceChecker(trace.start(), search::puzzleHasOneSolution, cancellation::check);
        List<Step> steps = new ArrayList<>();
        for (Step step : trace.steps()) {
            cancellation.check();
            Checker before = checker.position();
            Verdict verdict = check(checker, step);
            if (!verdict.isValid()) {
                throw new IllegalArgumentException(refusal(steps.size() + 1, step, trace, verdict));
            }
            steps.add(TrialAndError.graded(step, () -> before));
        }
        Statements statements = new Statements(trace, checker, search, counter);
        Optional<String> fault = statements.firstFault(solution);
        if (fault.isPresent()) {
            throw new IllegalArgumentException(fault.get());
        }
        return trace.withSteps(steps).withSolutions(statements.solutions());
    }

    /** Returns what {@link #verified} would refuse the trace for, if anything. */
    public Optional<String> firstFault(Trace trace, String solution) {
        try {
            verified(trace, solution);
            return Optional.empty();
        } catch (IllegalArgumentException refusal) {
            return Optional.of(String.valueOf(refusal.getMessage()));
        }
    }

    private static String refusal(int number, Step step, Trace trace, Verdict verdict) {
        String conclusion = step.conclusion(trace.start().geometry());
        return "step " + number + " (" + step.source().id() + (conclusion.isEmpty() ? "" : ", ") + conclusion + ") is "
                + (verdict.kind() == Verdict.Kind.INVALID ? "invalid: " : "over budget: ") + verdict.reason();
    }

    private static Verdict check(TraceChecker checker, Step step) {
        int[] placements = step.placements().toArray();
        int[] eliminations = step.eliminations().toArray();
        if (step.is(Source.GUESS)) {
            return checker.guess(placements, eliminations);
        }
        if (step.is(Source.CONTRADICTION)) {
            return checker.contradiction(placements, eliminations, step.claims());
        }
        if (step.is(Source.BACKTRACK)) {
            return checker.backtrack(placements, eliminations);
        }
        if (step.is(Source.MOVE)) {
            return checker.move(placements, eliminations);
        }
        return checker.deduce(placements, eliminations, step.claims());
    }
}
