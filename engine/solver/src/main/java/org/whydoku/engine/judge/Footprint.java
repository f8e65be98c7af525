package org.whydoku.engine.judge;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.trace.Role;
import org.whydoku.engine.trace.Step;

/** Where a step stands on the grid. */
public final class Footprint {
    private Footprint() {}

    /** Returns the cells to mark for a step's pattern: those that its roles draw, or else those that its proof cites. */
    public static IntList patternCells(Step step, Position position) {
        IntList drawn = drawnCells(step);
        return drawn.notEmpty() ? drawn : citedCells(step, new Candidates(new TrailBoard(position)));
    }

    /** Returns whether these are the step's cells. It does not matter whether those that it changes are among them. */
    static boolean isMarkedBy(Step step, Reasoning.Marked marked, Candidates candidates) {
        IntList targets = Candidates.cellsOf(Candidates.union(step.placements(), step.eliminations()));
        int digits = Candidates.digitsOf(citedCandidates(step, candidates));
        IntList swapped = swappedCells(step.claims());
        return (marked.digits() & ~digits) == 0
                && Stream.of(citedCells(step, candidates), drawnCells(step), swapped)
                        .anyMatch(cells -> cells.anySatisfy(marked.cells()::contains)
                                && marked.cells()
                                        .containsAll(swapped.isEmpty() ? cells : cells.reject(targets::contains))
                                && Candidates.union(cells, targets).containsAll(marked.cells()));
    }

    /** Returns the truths that the claims cite, at any depth. */
    static IntList truths(List<Claim> claims) {
        IntList truths = Candidates.of();
        for (Claim claim : claims) {
            truths = Candidates.union(truths, Candidates.of(claim.proof().truths()));
            truths = Candidates.union(truths, truths(claim.proof().claims()));
        }
        return truths;
    }

    private static IntList drawnCells(Step step) {
        IntArrayList cells = new IntArrayList();
        for (Role role : step.roles()) {
            cells.addAll(role.cells());
            cells.addAll(Candidates.cellsOf(role.candidates()));
        }
        return Candidates.of(cells.toArray());
    }

    private static IntList citedCells(Step step, Candidates candidates) {
        return Candidates.cellsOf(citedCandidates(step, candidates));
    }

    private static IntList citedCandidates(Step step, Candidates candidates) {
        IntArrayList cited = IntArrayList.newList(candidates.inCells(swappedCells(step.claims())));
        truths(step.claims()).each(truth -> cited.addAll(candidates.members(truth)));
        return cited;
    }

    private static IntList swappedCells(List<Claim> claims) {
        IntList cells = Candidates.of();
        for (Claim claim : claims) {
            cells = Candidates.union(cells, Candidates.of(claim.proof().cells()));
            cells = Candidates.union(cells, swappedCells(claim.proof().claims()));
        }
        return cells;
    }
}
