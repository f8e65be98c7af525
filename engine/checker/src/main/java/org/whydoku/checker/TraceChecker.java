package org.whydoku.checker;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;

/** Replays a trace event by event. After an event is rejected, later answers mean nothing. */
public final class TraceChecker {
    private static final int[] NONE = {};
    private static final long WORK_PER_TRACE = 50_000_000;

    private record Choice(Checker before, int guess) {}

    private final Deque<Choice> choices = new ArrayDeque<>();
    private Checker position;
    private boolean refuted;
    private long work;

    /** {@code hasOneSolution} speaks of the puzzle as set, and is asked only if a proof depends on it. */
    public TraceChecker(Position start, BooleanSupplier hasOneSolution) {
        this(start, hasOneSolution, () -> {});
    }

    /** {@code pulse} runs every few milliseconds of a long check, which it may end by throwing. */
    public TraceChecker(Position start, BooleanSupplier hasOneSolution, Runnable pulse) {
        position = Checker.of(start, hasOneSolution, more -> spend(more, pulse));
    }

    public Verdict deduce(int[] placements, int[] eliminations, List<Claim> claims) {
        return advance(position.check(placements, eliminations, claims), placements, eliminations);
    }

    /** Takes the user's own move as a premise, like the start position. */
    public Verdict move(int[] placements, int[] eliminations) {
        if (!choices.isEmpty()) {
            return Verdict.invalid("a user's move cannot stand under a guess");
        }
        return advance(position.checkOpen(placements, eliminations), placements, eliminations);
    }

    public Verdict guess(int[] placements, int[] eliminations) {
        if (placements.length != 1 || eliminations.length != 0) {
            return Verdict.invalid("a guess has one placement and no elimination");
        }
        choices.push(new Choice(position, placements[0]));
        return advance(position.checkOpen(placements, NONE), placements, NONE);
    }

    public Verdict contradiction(int[] placements, int[] eliminations, List<Claim> claims) {
        if (placements.length + eliminations.length != 0) {
            return Verdict.invalid("a contradiction has no placement and no elimination");
        }
        Verdict verdict = position.checkContradiction(claims);
        refuted |= verdict.isValid();
        return verdict;
    }

    public Verdict backtrack(int[] placements, int[] eliminations) {
        if (choices.isEmpty() || !refuted) {
            return Verdict.invalid("no guess has led to a contradiction");
        }
        Choice choice = choices.pop();
        if (placements.length != 0 || eliminations.length != 1 || eliminations[0] != choice.guess()) {
            return Verdict.invalid("a backtrack removes the latest standing guess and nothing else");
        }
        position = choice.before().after(NONE, eliminations);
        refuted = false;
        return Verdict.VALID;
    }

    /** Checks that the events so far fill the grid rightly; as {@code solution} says, unless that is empty. */
    public Verdict endSolved(String solution) {
        return position.checkSolved(solution);
    }

    /** Checks that the events so far show that there is no solution. */
    public Verdict endInContradiction() {
        return refuted && choices.isEmpty()
                ? Verdict.VALID
                : Verdict.invalid("the steps show no contradiction outside a guess");
    }

    /** Checks that the events so far neither fill the grid nor end in a contradiction or under a guess. */
    public Verdict endOpen() {
        if (position.checkSolved("").isValid()) {
            return Verdict.invalid("the steps fill the grid");
        }
        if (refuted) {
            return Verdict.invalid("the steps show a contradiction");
        }
        return choices.isEmpty() ? Verdict.VALID : Verdict.invalid("a guess is never taken back");
    }

    /** Returns the checker of the position after the events so far. */
    public Checker position() {
        return position;
    }

    /** Returns the digit that a cell holds after the events so far, or 0. */
    public int value(int cell) {
        return position.value(cell);
    }

    /** Returns the digits that a cell may still hold after the events so far. */
    public int candidates(int cell) {
        return position.candidates(cell);
    }

    private void spend(long more, Runnable pulse) {
        pulse.run();
        work += more;
        if (work > WORK_PER_TRACE) {
            throw Rejection.overBudget("the trace up to here takes more than " + WORK_PER_TRACE + " moves to check");
        }
    }

    private Verdict advance(Verdict verdict, int[] placements, int[] eliminations) {
        if (verdict.isValid()) {
            position = position.after(placements, eliminations);
        }
        return verdict;
    }
}
