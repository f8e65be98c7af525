package org.whydoku.plugins.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.grid.Geometry;

/** The edges between neighbours, and the marks on them. */
final class Edges {
    private Edges() {}

    /** Returns each pair of cells that share an edge on which no clue of these kinds stands. */
    static List<int[]> unmarked(Definition definition, String... kinds) {
        Geometry grid = definition.grid();
        Set<List<Integer>> marked = new HashSet<>();
        for (Clue clue : definition.clues()) {
            if (List.of(kinds).contains(clue.kind())) {
                marked.add(Arrays.stream(clue.cells()).sorted().boxed().toList());
            }
        }
        List<int[]> pairs = new ArrayList<>();
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            for (int neighbour : neighbours(grid, cell)) {
                if (neighbour > cell && !marked.contains(List.of(cell, neighbour))) {
                    pairs.add(new int[] {cell, neighbour});
                }
            }
        }
        return pairs;
    }

    static int[] neighbours(Geometry grid, int cell) {
        return IntStream.of(cell - grid.size(), cell - 1, cell + 1, cell + grid.size())
                .filter(other -> other >= 0 && other < grid.cellCount())
                .filter(other -> grid.row(other) == grid.row(cell) || grid.column(other) == grid.column(cell))
                .toArray();
    }

    /** Writes a label where cells meet, on a patch that hides the lines of the grid. */
    static void label(Definition definition, int[] cells, String text) {
        Point middle = Point.of(definition.grid(), cells);
        definition.draw(Figure.circle(middle, 0.32, Figure.PAPER, Figure.NONE).over());
        definition.draw(Figure.text(middle, 0.32, text));
    }

    /** Returns a chevron whose tip is at a point, and which points away from another. */
    static Figure chevron(Point tip, Point away) {
        Point back = tip.towards(away, 0.11);
        double right = 1.2 * (back.y() - tip.y());
        double down = 1.2 * (tip.x() - back.x());
        return Figure.line(new Point[] {back.plus(right, down), tip, back.plus(-right, -down)}, 0.035, Figure.INK)
                .over();
    }
}
