package org.whydoku.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;

/**
 * One thing that the user did, which one undo takes back.
 *
 * @param steps what is played; for a kind that {@link Kind#takesBack}, the conclusions that are withdrawn
 * @param marks what is coloured or noted; a mark that is there already is taken away
 */
public record Action(Kind kind, List<Step> steps, List<Mark> marks) {
    /** What an action does. Its id is used in saved games and in the HTTP API. */
    public enum Kind {
        START,
        /** The progress that a puzzle came with. */
        IMPORT,
        SET,
        REMOVE,
        SINGLETONS,
        /** Steps of an analysis. */
        STEPS,
        RESTORE,
        ERASE,
        /** Takes back the mistakes, and keeps the rest. */
        MEND,
        COLOR,
        CORNER,
        /** Corner or centre marks, in any number of cells. */
        PENCIL,
        /** Clears all colours and marks. */
        WIPE;

        /** Reads an id, and refuses any other text. */
        public static Kind of(JsonValue id) {
            for (Kind kind : values()) {
                if (kind.id().equals(id.text())) {
                    return kind;
                }
            }
            throw id.wrong("is no kind of action");
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        boolean hasOneMark() {
            return this == COLOR || this == CORNER;
        }

        boolean takesBack() {
            return this == RESTORE || this == ERASE || this == MEND;
        }
    }

    public Action {
        steps = List.copyOf(steps);
        marks = List.copyOf(marks);
    }

    public static Action of(Kind kind, List<Step> steps) {
        return new Action(kind, steps, List.of());
    }

    public static Action marking(Kind kind, List<Mark> marks) {
        return new Action(kind, List.of(), marks);
    }

    /** Plays what stands at the end of these steps. A guess, and the refutation of one, become the user's own moves. */
    public static Action playing(List<Step> steps) {
        List<Step> standing = new ArrayList<>();
        Deque<Integer> guesses = new ArrayDeque<>();
        for (Step step : steps) {
            if (step.is(Source.GUESS)) {
                guesses.push(standing.size());
            } else if (step.is(Source.BACKTRACK)) {
                standing.subList(guesses.pop(), standing.size()).clear();
            }
            if (!step.is(Source.CONTRADICTION)) {
                standing.add(step.isDeduction() ? step : Line.asMove(step));
            }
        }
        return of(Kind.STEPS, standing);
    }

    /** Turns a position's placed digits and missing candidates into the user's own moves, one for each cell. */
    static Action importing(Position position) {
        List<Step> moves = new ArrayList<>();
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            int[] removed = candidates(cell, position.basicCandidates(cell) & ~position.candidates(cell));
            if (position.value(cell) != position.given(cell)) {
                moves.add(Step.move(new int[] {Candidate.of(cell, position.value(cell))}, new int[0]));
            } else if (removed.length > 0) {
                moves.add(Step.move(new int[0], removed));
            }
        }
        return of(Kind.IMPORT, moves);
    }

    /** Returns the move whose withdrawal leaves a cell without a digit, whichever it holds. */
    static Step anyDigitIn(int cell, Geometry geometry) {
        return Step.move(candidates(cell, Digits.all(geometry.size())), new int[0]);
    }

    private static int[] candidates(int cell, int digits) {
        return Arrays.stream(Digits.toArray(digits))
                .map(digit -> Candidate.of(cell, digit))
                .toArray();
    }
}
