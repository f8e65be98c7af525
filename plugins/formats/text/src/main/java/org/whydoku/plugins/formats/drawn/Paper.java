package org.whydoku.plugins.formats.drawn;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Point;

/** Where the points of a drawing lie on a grid, and the lists of cells that clues outside it speak of. */
public record Paper(int size) {
    /** How far from its place a drawing may be. */
    private static final double NEAR = 0.2;

    /** Returns the cell in a row and a column that count from 0, or -1. */
    public int cell(int row, int column) {
        return Math.min(row, column) >= 0 && Math.max(row, column) < size ? row * size + column : -1;
    }

    /** Returns the cells in a direction from a place, which is left out, up to the edge of the grid. */
    public List<Integer> ray(int row, int column, int down, int right) {
        List<Integer> cells = new ArrayList<>();
        for (int step = 1; (down != 0 || right != 0) && cell(row + step * down, column + step * right) >= 0; step++) {
            cells.add(cell(row + step * down, column + step * right));
        }
        return cells;
    }

    /** Returns the row or column that a place next to the grid looks along; nothing for any other place. */
    public List<Integer> seenFrom(int row, int column) {
        int down = row == -1 ? 1 : row == size ? -1 : 0;
        int right = column == -1 ? 1 : column == size ? -1 : 0;
        return (down == 0) == (right == 0) ? List.of() : ray(row, column, down, right);
    }

    public List<Integer> diagonal(boolean rising) {
        return rising ? ray(size, -1, -1, 1) : ray(-1, -1, 1, 1);
    }

    /** Returns the four cells around the lower right corner of this one. */
    public List<Integer> aroundCorner(int cell) {
        return List.of(cell, cell + 1, cell + size, cell + size + 1);
    }

    public boolean shareAnEdge(int first, int second) {
        return Math.abs(first / size - second / size) + Math.abs(first % size - second % size) == 1;
    }

    /** Returns the cells in patches that hang together by their edges, each in reading order. */
    public List<List<Integer>> patches(Collection<Integer> cells, BiPredicate<Integer, Integer> joined) {
        TreeSet<Integer> rest = new TreeSet<>(cells);
        List<List<Integer>> patches = new ArrayList<>();
        while (!rest.isEmpty()) {
            List<Integer> patch = new ArrayList<>(List.of(rest.first()));
            rest.remove(patch.get(0));
            for (int index = 0; index < patch.size(); index++) {
                int cell = patch.get(index);
                for (int next : new int[] {cell - size, cell - 1, cell + 1, cell + size}) {
                    if (rest.contains(next) && shareAnEdge(cell, next) && joined.test(cell, next)) {
                        rest.remove(next);
                        patch.add(next);
                    }
                }
            }
            patches.add(patch.stream().sorted().toList());
        }
        return patches;
    }

    static int row(Point point) {
        return (int) Math.floor(point.y());
    }

    static int column(Point point) {
        return (int) Math.floor(point.x());
    }

    public static Point middle(List<Point> points) {
        return new Point(
                points.stream().mapToDouble(Point::x).sum() / points.size(),
                points.stream().mapToDouble(Point::y).sum() / points.size());
    }

    public static double distance(Point first, Point second) {
        return Math.hypot(first.x() - second.x(), first.y() - second.y());
    }

    public int cellAt(Point point) {
        return cell(row(point), column(point));
    }

    public Point centre(int cell) {
        return new Point(cell % size + 0.5, Math.floorDiv(cell, size) + 0.5);
    }

    /** Returns the cells that a point touches: one, the two of an edge, or the four of a corner. */
    List<Integer> touching(Point point) {
        Set<Integer> cells = new TreeSet<>();
        for (int corner = 0; corner < 4; corner++) {
            cells.add(cellAt(point.plus(corner % 2 == 0 ? -NEAR : NEAR, corner < 2 ? -NEAR : NEAR)));
        }
        return cells.contains(-1) ? List.of() : List.copyOf(cells);
    }

    /** Returns the cells whose centres a shape covers. */
    List<Integer> under(Sketch.Mark mark) {
        return IntStream.range(0, size * size)
                .filter(cell -> Math.abs(centre(cell).x() - mark.centre().x()) < mark.width() / 2
                        && Math.abs(centre(cell).y() - mark.centre().y()) < mark.height() / 2)
                .boxed()
                .toList();
    }

    /** Returns the cells that a line passes, or nothing unless it goes from each to a neighbour. */
    List<Integer> path(List<Point> points) {
        List<Integer> cells = new ArrayList<>();
        for (Point point : points) {
            int cell = cellAt(point);
            if (cell < 0 || isOnGridLine(point.x()) || isOnGridLine(point.y())) {
                return List.of();
            }
            int last = cells.isEmpty() ? cell : cells.remove(cells.size() - 1);
            int down = cell / size - last / size;
            int right = cell % size - last % size;
            if (down != 0 && right != 0 && Math.abs(down) != Math.abs(right)) {
                return List.of();
            }
            for (int step = 0; step <= Math.max(Math.abs(down), Math.abs(right)); step++) {
                cells.add(last + step * (Integer.signum(down) * size + Integer.signum(right)));
            }
            // No clue passes over the whole grid twice, and a scribble would be slow to join to others.
            if (cells.size() > 2 * size * size) {
                return List.of();
            }
        }
        return cells;
    }

    static boolean isOnGridLine(double coordinate) {
        return Math.abs(coordinate - Math.rint(coordinate)) < 0.02;
    }
}
