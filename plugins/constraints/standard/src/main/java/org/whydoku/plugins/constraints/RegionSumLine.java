package org.whydoku.plugins.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Geometry;

/** A line that comes back into a region starts a new piece. */
@Extension
public final class RegionSumLine extends Kind {
    public RegionSumLine() {
        super(
                "region-sum",
                Text.of("region sum line", "Regionssummenlinie"),
                Text.of(
                        "Box borders cut a blue line into pieces that all have the same total.",
                        "Blockgrenzen teilen eine blaue Linie in Stücke, die alle dieselbe Summe haben."),
                Placement.LINE);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        Geometry grid = definition.grid();
        if (grid.block(0) < 0) {
            throw new IllegalArgumentException("needs a grid with boxes or regions");
        }
        EqualTotals.require(definition, pieces(grid, clue.cells()));
        definition.draw(Lines.figure(grid, clue.cells(), "blue"));
    }

    private static List<int[]> pieces(Geometry grid, int[] line) {
        int[] cells = Lines.opened(line);
        List<int[]> pieces = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= cells.length; end++) {
            if (end == cells.length || region(grid, cells[end]) != region(grid, cells[start])) {
                pieces.add(Arrays.copyOfRange(cells, start, end));
                start = end;
            }
        }
        if (Lines.isLoop(line)
                && pieces.size() > 1
                && region(grid, cells[0]) == region(grid, cells[cells.length - 1])) {
            int[] last = pieces.remove(pieces.size() - 1);
            pieces.set(
                    0,
                    IntStream.concat(Arrays.stream(last), Arrays.stream(pieces.get(0)))
                            .toArray());
        }
        return pieces;
    }

    private static int region(Geometry grid, int cell) {
        return grid.hasRegions() ? grid.region(cell) : grid.block(cell);
    }
}
