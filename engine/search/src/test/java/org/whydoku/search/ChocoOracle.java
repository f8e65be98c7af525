package org.whydoku.search;

import java.util.Arrays;
import java.util.List;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/** Counts with Choco, from the clues of {@link TestKinds} and with no diagram. */
final class ChocoOracle {
    private ChocoOracle() {}

    static long count(Geometry plain, List<Clue> clues, int[] candidates, long limit) {
        Model model = new Model();
        IntVar[] grid = Arrays.stream(candidates)
                .mapToObj(digits -> model.intVar(Digits.toArray(digits)))
                .toArray(IntVar[]::new);
        for (int house = 0; house < plain.houseCount(); house++) {
            IntVar[] cells = new IntVar[plain.size()];
            for (int index = 0; index < cells.length; index++) {
                cells[index] = grid[plain.cellAt(house, index)];
            }
            model.allDifferent(cells).post();
        }
        for (Clue clue : clues) {
            post(
                    model,
                    clue,
                    Arrays.stream(clue.cells()).mapToObj(cell -> grid[cell]).toArray(IntVar[]::new));
        }
        model.getSolver().setSearch(Search.domOverWDegSearch(grid));
        long found = 0;
        while (found < limit && model.getSolver().solve()) {
            found++;
        }
        return found;
    }

    private static void post(Model model, Clue clue, IntVar[] cells) {
        int value = clue.number("value");
        int[] weights = new int[cells.length];
        Arrays.fill(weights, 1);
        if (clue.kind().equals("cage") || clue.kind().equals("distinct")) {
            model.allDifferent(cells).post();
        }
        if (clue.kind().equals("apart")) {
            for (int index = 1; index < cells.length; index++) {
                model.distance(cells[index - 1], cells[index], ">", value - 1).post();
            }
        } else if (clue.kind().equals("arrow")) {
            weights[0] = -1;
            model.scalar(cells, weights, "=", value - 100).post();
        } else if (!clue.kind().equals("distinct")) {
            model.scalar(cells, weights, "=", value).post();
        }
    }
}
