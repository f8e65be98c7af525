package org.whydoku.plugins.generators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.grid.Geometry;

/** Lists of cells on which a clue may stand. */
final class Shapes {
    private Shapes() {}

    /** Returns every place for a clue of a fixed shape; none for lines and areas, which are grown. */
    static List<int[]> fixed(Geometry grid, Placement placement) {
        int size = grid.size();
        return switch (placement) {
            case CELL ->
                IntStream.range(0, grid.cellCount())
                        .mapToObj(cell -> new int[] {cell})
                        .toList();
            case PAIR -> edges(grid);
            case CORNER ->
                IntStream.range(0, grid.cellCount() - size)
                        .filter(cell -> grid.column(cell) < size - 1)
                        .mapToObj(cell -> new int[] {cell, cell + 1, cell + size, cell + size + 1})
                        .toList();
            case ROW_OR_COLUMN ->
                IntStream.range(0, 2 * size)
                        .mapToObj(house -> house < size ? ray(grid, house, 0, 0, 1) : ray(grid, 0, house - size, 1, 0))
                        .toList();
            case DIAGONAL -> diagonals(grid);
            default -> List.of();
        };
    }

    /** Returns each two cells that share an edge. */
    static List<int[]> edges(Geometry grid) {
        List<int[]> edges = new ArrayList<>();
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            for (int neighbour : neighbours(grid, cell, false)) {
                if (neighbour > cell) {
                    edges.add(new int[] {cell, neighbour});
                }
            }
        }
        return edges;
    }

    static List<Integer> neighbours(Geometry grid, int cell, boolean alsoDiagonal) {
        List<Integer> neighbours = new ArrayList<>();
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                int steps = Math.abs(down) + Math.abs(right);
                int other = moved(grid, cell, down, right);
                if (other >= 0 && (steps == 1 || (steps == 2 && alsoDiagonal))) {
                    neighbours.add(other);
                }
            }
        }
        return neighbours;
    }

    /** Returns the cell that lies further down and right, or -1 off the grid. */
    static int moved(Geometry grid, int cell, int down, int right) {
        int row = grid.row(cell) + down;
        int column = grid.column(cell) + right;
        return Math.min(row, column) < 0 || Math.max(row, column) >= grid.size() ? -1 : grid.cell(row, column);
    }

    static int[] appended(int[] cells, int cell) {
        int[] longer = Arrays.copyOf(cells, cells.length + 1);
        longer[cells.length] = cell;
        return longer;
    }

    /** Each side has the diagonals that start on it and turn the same way, so no two clues want one place. */
    private static List<int[]> diagonals(Geometry grid) {
        int last = grid.size() - 1;
        List<int[]> diagonals = new ArrayList<>();
        for (int index = 1; index < last; index++) {
            diagonals.add(ray(grid, 0, index, 1, -1));
            diagonals.add(ray(grid, index, last, -1, -1));
            diagonals.add(ray(grid, last, index, -1, 1));
            diagonals.add(ray(grid, index, 0, 1, 1));
        }
        return diagonals;
    }

    private static int[] ray(Geometry grid, int row, int column, int down, int right) {
        return IntStream.iterate(grid.cell(row, column), cell -> cell >= 0, cell -> moved(grid, cell, down, right))
                .toArray();
    }
}
