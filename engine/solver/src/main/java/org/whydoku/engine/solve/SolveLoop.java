package org.whydoku.engine.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.Heading;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;

/**
 * One solve, by the Andorra principle: make every deduction first, and only then choose; on a contradiction, rewind and
 * go on without the value that was chosen.
 *
 * <p>A search of many thousand steps explains nothing. Past a limit the trace goes back to its first guess and guesses
 * rightly, by the solution that the search kernel found; if there is none, it stops there.
 */
final class SolveLoop {
    private static final int MAX_SEARCH_STEPS = 10_000;

    private final SolveContext context;
    private final TrailBoard board;
    private final Profile profile;
    private final Deducer deducer;
    private final @Nullable StepListener listener;
    private final List<Step> steps = new ArrayList<>();
    private final IntArrayList guesses = new IntArrayList();
    private List<String> gaveUp = List.of();

    SolveLoop(SolveContext context, Profile profile, @Nullable StepListener listener) {
        this.context = context;
        this.board = context.board;
        this.profile = profile;
        this.deducer = new Deducer(context, profile.techniques());
        this.listener = listener;
    }

    /** Solves until the end, or until deduction alone has made {@code enough} true. */
    Trace run(boolean mayGuess, @Nullable Predicate<TrailBoard> enough) {
        Status status = deduce(enough);
        if (status == Status.STUCK) {
            gaveUp = deducer.gaveUp();
            status = mayGuess ? search() : status;
        }
        Heading heading = Heading.NONE.withProfile(profile.name());
        return new Trace(context.start(), steps, status, context.search().solutions(), gaveUp, heading, null);
    }

    private Status deduce(@Nullable Predicate<TrailBoard> enough) {
        while (!board.isContradictory()) {
            context.cancellation.check();
            if (board.isSolved()) {
                return Status.SOLVED;
            }
            if (enough != null && enough.test(board)) {
                return Status.PARTIAL;
            }
            Step step = deducer.next();
            if (step == null) {
                return Status.STUCK;
            }
            apply(step);
        }
        apply(Step.contradiction(board.contradiction().orElseThrow()));
        return Status.CONTRADICTION;
    }

    private Status search() {
        int[] solution = context.search().solution();
        if (solution != null
                && context.search().isAmbiguous()
                && board.geometry().size() > 9) {
            return guessRightly(solution);
        }
        int deduced = steps.size();
        board.choose();
        Status status = Status.STUCK;
        while (steps.size() - deduced < MAX_SEARCH_STEPS) {
            if (status == Status.STUCK) {
                int cell = narrowestCell();
                guess(Candidate.of(cell, Digits.first(board.candidates(cell))));
            } else if (status == Status.CONTRADICTION && guesses.notEmpty()) {
                backtrack();
            } else {
                return status;
            }
            status = deduce(null);
        }
        steps.subList(deduced, steps.size()).clear();
        guesses.clear();
        while (board.choicePoints() > 0) {
            board.undo();
        }
        return solution == null ? Status.STUCK : guessRightly(solution);
    }

    private Status guessRightly(int[] solution) {
        deducer.keepToCheapTechniques();
        Status status = Status.STUCK;
        while (status == Status.STUCK) {
            int cell = narrowestCell();
            guess(Candidate.of(cell, solution[cell]));
            status = deduce(null);
        }
        return status;
    }

    private void guess(int candidate) {
        board.choose();
        guesses.add(candidate);
        context.forgetWitnesses();
        apply(Step.guess(candidate));
    }

    private void backtrack() {
        board.undo();
        context.forgetWitnesses();
        apply(Step.backtrack(guesses.removeAtIndex(guesses.size() - 1)));
    }

    private void apply(Step step) {
        board.apply(step.placements(), step.eliminations());
        steps.add(step);
        if (listener != null) {
            listener.applied(steps.size(), step, board);
        }
    }

    private int narrowestCell() {
        int narrowest = -1;
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            int count = Digits.count(board.candidates(cell));
            if (count > 0 && (narrowest < 0 || count < Digits.count(board.candidates(narrowest)))) {
                narrowest = cell;
            }
        }
        return narrowest;
    }
}
