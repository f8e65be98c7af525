package org.whydoku.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.checker.TraceChecker;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.solve.SolutionSearch;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Counter;

/** What stands after the actions from the start of a game down to one node. */
public final class Line {
    private final Position puzzle;
    private final History history;
    private final List<Integer> path;
    private final List<Step> played = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();
    /** The places on the path at which something was taken back. Between two of them, possibilities only go. */
    private final BitSet turns = new BitSet();
    /** The cells that were ever filled, which saves searching for a digit to replace. */
    private final BitSet filled = new BitSet();

    private final Position position;
    private int positionNode = History.ROOT;

    Line(Position puzzle, History history, int last) {
        this.puzzle = puzzle;
        this.history = history;
        path = history.pathTo(last);
        for (int place = 0; place < path.size(); place++) {
            Action action = history.nodes().get(path.get(place)).action();
            follow(action, place);
            positionNode = action.steps().isEmpty() ? positionNode : path.get(place);
        }
        position = positionAfter(played.size());
    }

    public Position puzzle() {
        return puzzle;
    }

    public Position position() {
        return position;
    }

    /** Returns the latest node that changed the position; those after it only mark it. */
    public int positionNode() {
        return positionNode;
    }

    public List<Mark> marks() {
        return Collections.unmodifiableList(marks);
    }

    /**
     * Returns the steps that lead from the puzzle to the position. Each proof is checked again, since a premise may have
     * been taken back or the file edited; a deduction that fails counts as the user's own move.
     */
    public List<Step> steps(Counter counter) {
        SolutionSearch search = new SolutionSearch(puzzle, counter);
        List<Step> steps = new ArrayList<>();
        TrailBoard board = new TrailBoard(puzzle);
        for (Step step : played) {
            steps.add(step.isDeduction() && follows(step, board.snapshot(), search) ? step : asMove(step));
            board.apply(step.placements(), step.eliminations());
        }
        return steps;
    }

    /** Returns whether each digit was possible when it was placed, which imported progress and play without marks can break. */
    public boolean isPlayable() {
        TrailBoard board = new TrailBoard(puzzle);
        played.forEach(each -> board.apply(each.placements(), each.eliminations()));
        return board.snapshot().valuesText().equals(position.valuesText());
    }

    List<Step> played() {
        return played;
    }

    /** Returns the last node on the way here whose position can be solved, given that the clues can. */
    int lastSolvableNode(Predicate<Position> isDead) {
        IntPredicate isDeadAt = place -> isDead.test(new Line(puzzle, history, path.get(place)).position);
        int dead = path.size();
        int alive = Math.max(turns.previousSetBit(dead - 1), 0);
        while (alive > 0 && isDeadAt.test(alive)) {
            dead = alive;
            alive = Math.max(turns.previousSetBit(dead - 1), 0);
        }
        return path.get(Mistakes.lastAlive(alive, dead, isDeadAt));
    }

    Position positionAfter(int count) {
        Position.Builder builder = puzzle.toBuilder();
        for (Step each : played.subList(0, count)) {
            each.placements().each(placed -> builder.place(Candidate.cell(placed), Candidate.digit(placed)));
            each.eliminations().each(gone -> builder.restrict(Candidate.cell(gone), ~Digits.of(Candidate.digit(gone))));
        }
        return builder.build();
    }

    static Step asMove(Step step) {
        return Step.move(step.placements().toArray(), step.eliminations().toArray());
    }

    private void follow(Action action, int place) {
        if (action.kind().takesBack()) {
            turns.set(place);
            action.steps().forEach(this::takeBack);
        } else if (action.kind() == Action.Kind.WIPE) {
            marks.clear();
        } else if (action.marks().isEmpty()) {
            if (action.kind() == Action.Kind.SET) {
                action.steps().forEach(step -> step.placements().each(placed -> emptyCellOf(placed, place)));
            }
            for (Step step : action.steps()) {
                played.add(step);
                step.placements().each(placed -> filled.set(Candidate.cell(placed)));
            }
        } else {
            action.marks().forEach(this::toggle);
        }
    }

    private void toggle(Mark mark) {
        if (!marks.remove(mark)) {
            marks.removeIf(mark::sharesPlaceWith);
            marks.add(mark);
        }
    }

    private void emptyCellOf(int candidate, int place) {
        int cell = Candidate.cell(candidate);
        if (filled.get(cell)) {
            turns.set(place);
            takeBack(Action.anyDigitIn(cell, puzzle.geometry()));
        }
    }

    private void takeBack(Step withdrawn) {
        played.replaceAll(each -> without(each, withdrawn));
        played.removeIf(
                each -> each.placements().isEmpty() && each.eliminations().isEmpty());
    }

    private static Step without(Step step, Step withdrawn) {
        int[] placements = without(step.placements(), withdrawn.placements());
        int[] eliminations = without(step.eliminations(), withdrawn.eliminations());
        boolean whole = placements.length == step.placements().size()
                && eliminations.length == step.eliminations().size();
        return whole ? step : Step.move(placements, eliminations);
    }

    private static int[] without(IntList candidates, IntList withdrawn) {
        return Arrays.stream(candidates.toArray())
                .filter(candidate -> !withdrawn.contains(candidate))
                .toArray();
    }

    private static boolean follows(Step step, Position before, SolutionSearch search) {
        return new TraceChecker(before, search::puzzleHasOneSolution)
                .deduce(step.placements().toArray(), step.eliminations().toArray(), step.claims())
                .isValid();
    }
}
