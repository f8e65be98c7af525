package org.whydoku.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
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
    private final List<Played> played = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();
    /** The cells that were ever filled, which saves searching for a digit to replace. */
    private final BitSet filled = new BitSet();

    private final Position position;
    private int positionNode = History.ROOT;

    /** A step that stands, and the node before the action that played it. */
    record Played(Step step, int nodeBefore) {}

    Line(Position puzzle, History history, int last) {
        this.puzzle = puzzle;
        for (int id : history.pathTo(last)) {
            History.Node node = history.nodes().get(id);
            follow(node);
            positionNode = node.action().steps().isEmpty() ? positionNode : id;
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
        for (Played each : played) {
            Step step = each.step();
            steps.add(step.isDeduction() && follows(step, board.snapshot(), search) ? step : asMove(step));
            board.apply(step.placements(), step.eliminations());
        }
        return steps;
    }

    /** Returns whether each digit was possible when it was placed, which only imported progress can break. */
    public boolean isPlayable() {
        TrailBoard board = new TrailBoard(puzzle);
        played.forEach(each -> board.apply(each.step().placements(), each.step().eliminations()));
        return board.snapshot().valuesText().equals(position.valuesText());
    }

    List<Played> played() {
        return played;
    }

    Position positionAfter(int count) {
        Position.Builder builder = puzzle.toBuilder();
        for (Played each : played.subList(0, count)) {
            each.step().placements().each(placed -> builder.place(Candidate.cell(placed), Candidate.digit(placed)));
            each.step()
                    .eliminations()
                    .each(gone -> builder.restrict(Candidate.cell(gone), ~Digits.of(Candidate.digit(gone))));
        }
        return builder.build();
    }

    static Step asMove(Step step) {
        return Step.move(step.placements().toArray(), step.eliminations().toArray());
    }

    private void follow(History.Node node) {
        Action action = node.action();
        Mark mark = action.mark();
        if (action.kind().takesBack()) {
            action.steps().forEach(this::takeBack);
        } else if (action.kind() == Action.Kind.WIPE) {
            marks.clear();
        } else if (mark == null) {
            if (action.kind() == Action.Kind.SET) {
                action.steps().forEach(step -> step.placements().each(this::emptyCellOf));
            }
            for (Step step : action.steps()) {
                played.add(new Played(step, node.parent()));
                step.placements().each(placed -> filled.set(Candidate.cell(placed)));
            }
        } else if (!marks.remove(mark)) {
            marks.removeIf(mark::sharesPlaceWith);
            marks.add(mark);
        }
    }

    private void emptyCellOf(int candidate) {
        int cell = Candidate.cell(candidate);
        if (filled.get(cell)) {
            takeBack(Step.move(
                    Action.candidates(cell, Digits.all(puzzle.geometry().size())), new int[0]));
        }
    }

    private void takeBack(Step withdrawn) {
        played.replaceAll(each -> new Played(without(each.step(), withdrawn), each.nodeBefore()));
        played.removeIf(each ->
                each.step().placements().isEmpty() && each.step().eliminations().isEmpty());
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
