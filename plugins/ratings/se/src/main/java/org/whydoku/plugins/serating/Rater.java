package org.whydoku.plugins.serating;

import java.util.function.LongPredicate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.service.Services;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Move;

/** Solves puzzles of one geometry as the scale prescribes: always by the first stage that has a step. */
final class Rater {
    private static final Stage[] STAGES = Stage.values();

    private final Finder finder;
    private final Grid grid;

    Rater(Geometry geometry) {
        finder = new Finder(geometry);
        grid = finder.grid;
    }

    Geometry geometry() {
        return grid.shape.geometry;
    }

    Rating rate(Position position, Tally tally, Services services) {
        int emptyCells = load(position, solutionOf(position, services.counter()));
        LongPredicate host = units -> {
            services.checkCancelled();
            return true;
        };
        while (tally.placements() < emptyCells) {
            services.checkCancelled();
            if (!takeStep(tally, host)) {
                return tally.unfinished();
            }
        }
        return tally.finished();
    }

    private boolean takeStep(Tally tally, LongPredicate host) {
        for (Stage stage : STAGES) {
            if (stage.value > tally.highestAllowed()) {
                return false;
            }
            Move move;
            try {
                move = finder.find(stage, host);
            } catch (Meter.Exhausted e) {
                throw new IllegalArgumentException(
                        "the se scale gives up on this " + geometry() + " puzzle: the search of " + stage.id()
                                + " passed the work limit for grids larger than 9x9",
                        e);
            }
            if (move != null) {
                if (move.value > tally.highestAllowed()) {
                    return false;
                }
                tally.record(stage, move, grid.shape);
                move.applyTo(grid);
                return true;
            }
        }
        return false;
    }

    /** The uniqueness stages need the puzzle as set to have one solution, whatever progress has been made on it. */
    private static int[] solutionOf(Position position, SolutionCounter counter) {
        long count = counter.count(position.puzzle(), 2);
        if (count != 1) {
            throw new IllegalArgumentException("the puzzle has "
                    + (count == 0 ? "no solution" : "more than one solution") + ", so it has no se rating");
        }
        return counter.solution();
    }

    private int load(Position position, int[] solution) {
        grid.clear();
        int emptyCells = 0;
        for (int cell = 0; cell < solution.length; cell++) {
            if (position.value(cell) != 0 && position.value(cell) != solution[cell]) {
                throw mistake(cell, "holds a wrong digit");
            }
        }
        for (int cell = 0; cell < solution.length; cell++) {
            if (position.value(cell) == 0) {
                if (!Digits.has(position.candidates(cell), solution[cell])) {
                    throw mistake(cell, "has lost its true candidate");
                }
                grid.open(cell, position.candidates(cell), Digits.of(solution[cell]));
                emptyCells++;
            }
        }
        return emptyCells;
    }

    private IllegalArgumentException mistake(int cell, String what) {
        return new IllegalArgumentException(
                geometry().cellName(cell) + " " + what + ", so the position has no solution and no se rating");
    }
}
