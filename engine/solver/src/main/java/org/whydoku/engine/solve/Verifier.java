package org.whydoku.engine.solve;

import java.util.Optional;
import org.whydoku.checker.TraceChecker;
import org.whydoku.checker.Verdict;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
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
     * Returns what is wrong with the first bad step, or with the ending, if anything is.
     *
     * @param solution the grid that a solved trace says it ends in, or empty if it names none
     */
    public Optional<String> firstFault(Trace trace, String solution) {
        TraceChecker checker =
                new TraceChecker(trace.start(), new SolutionSearch(trace.start(), counter)::puzzleHasOneSolution);
        for (int index = 0; index < trace.steps().size(); index++) {
            cancellation.check();
            Step step = trace.steps().get(index);
            Verdict verdict = check(checker, step);
            if (!verdict.isValid()) {
                String conclusion = step.conclusion(trace.start().geometry());
                return Optional.of(
                        "step " + (index + 1) + " (" + step.source().id() + (conclusion.isEmpty() ? "" : ", ")
                                + conclusion + ") is "
                                + (verdict.kind() == Verdict.Kind.INVALID ? "invalid: " : "over budget: ")
                                + verdict.reason());
            }
        }
        Verdict ending = Verdict.VALID;
        if (trace.status() == Status.SOLVED || !solution.isEmpty()) {
            ending = checker.endSolved(solution);
        } else if (trace.status() == Status.CONTRADICTION) {
            ending = checker.endInContradiction();
        }
        return ending.isValid()
                ? Optional.empty()
                : Optional.of("the trace does not end as it says: " + ending.reason());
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
