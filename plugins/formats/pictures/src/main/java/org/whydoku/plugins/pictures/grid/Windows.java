package org.whydoku.plugins.pictures.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.pictures.grid.Lattice.Node;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Statistics;

/** Chooses the square part of a lattice that is a grid, since the lines may run on into a heading or another puzzle. */
final class Windows {
    private static final double LEAST_SHARE_OF_LINES = 0.62;
    private static final double CLOSE = 0.85;
    private static final int MOST_RIVALS = 5;
    private static final int MOST_WINDOWS = 12;
    private static final int USUAL_SIZE = 9;

    private final Lattice lattice;
    private final int top;
    private final int left;
    private final int rows;
    private final int columns;
    /** The strength of the line from each crossing to the right, and downwards. */
    private final double[][] rightwards;

    private final double[][] downwards;
    private final double leastStrength;

    /** A square of cells, by its first crossing in the lattice. */
    record Window(int size, int row, int column, double score) {
        boolean overlaps(Window other) {
            return row < other.row + other.size
                    && other.row < row + size
                    && column < other.column + other.size
                    && other.column < column + size;
        }
    }

    Windows(Lattice lattice, LineProbe probe) {
        this.lattice = lattice;
        IntSummaryStatistics rowRange = lattice.rows();
        IntSummaryStatistics columnRange = lattice.columns();
        // One more on each side, for a grid that is drawn or cropped without its border.
        top = rowRange.getMin() - 1;
        left = columnRange.getMin() - 1;
        rows = rowRange.getMax() + 1 - top;
        columns = columnRange.getMax() + 1 - left;
        Point[][] places = new Point[rows + 1][columns + 1];
        rightwards = new double[rows + 1][columns + 1];
        downwards = new double[rows + 1][columns + 1];
        for (int row = rows; row >= 0; row--) {
            for (int column = columns; column >= 0; column--) {
                Point place = lattice.placeOrExpected(new Node(top + row, left + column));
                places[row][column] = place;
                rightwards[row][column] = column == columns ? 0 : probe.strength(place, places[row][column + 1]);
                downwards[row][column] = row == rows ? 0 : probe.strength(place, places[row + 1][column]);
            }
        }
        double[] visible = Stream.concat(Arrays.stream(rightwards), Arrays.stream(downwards))
                .flatMapToDouble(Arrays::stream)
                .filter(strength -> strength >= LineProbe.VISIBLE)
                .toArray();
        // Beside crisp lines, a faint one is the edge of some print or a crease.
        leastStrength = Math.max(LineProbe.VISIBLE, 0.15 * Statistics.quantile(visible, 0.3));
    }

    /** Returns the windows with the most lines in them and the fewest missing, and their close rivals, best first. */
    List<Window> likeliest() {
        List<Window> all = new ArrayList<>();
        for (int size = Geometry.MIN_SIZE; size <= Math.min(Geometry.MAX_SIZE, Math.min(rows, columns)); size++) {
            for (int row = 0; row + size <= rows; row++) {
                for (int column = 0; column + size <= columns; column++) {
                    all.add(new Window(size, top + row, left + column, score(size, row, column)));
                }
            }
        }
        all.removeIf(window -> window.score() <= 0);
        all.sort(Comparator.comparingDouble(window -> -window.score()));
        List<Window> chosen = new ArrayList<>();
        for (Window window : all) {
            List<Window> rivals = chosen.stream().filter(window::overlaps).toList();
            if (chosen.size() < MOST_WINDOWS && isWorthReading(window, rivals)) {
                chosen.add(window);
            }
        }
        return chosen;
    }

    /** A usual grid that touches a crossword loses to the two together, so it is measured against its own size. */
    private static boolean isWorthReading(Window window, List<Window> rivals) {
        List<Window> peers = rivals.stream()
                .filter(rival -> window.size() != USUAL_SIZE || rival.size() == USUAL_SIZE)
                .toList();
        return peers.isEmpty()
                || (peers.size() < MOST_RIVALS
                        && window.score() > CLOSE * peers.get(0).score());
    }

    Mesh mesh(Window window) {
        return Smoothing.mesh(lattice, window);
    }

    private double score(int size, int row, int column) {
        int inner = 0;
        int border = 0;
        int[] byBand = new int[2 * size];
        double[] weight = new double[2];
        int[] count = new int[2];
        int box = (int) Math.round(Math.sqrt(size));
        for (int line = 0; line <= size; line++) {
            boolean outer = line % size == 0;
            int kind = outer || (box * box == size && line % box == 0) ? 1 : 0;
            for (int step = 0; step < 2 * size; step++) {
                double strength = step < size
                        ? rightwards[row + line][column + step]
                        : downwards[row + step - size][column + line];
                if (strength >= leastStrength) {
                    inner += outer ? 0 : 1;
                    byBand[step] += outer ? 0 : 1;
                    border += outer ? 1 : 0;
                    weight[kind] += Math.log(strength);
                    count[kind]++;
                }
            }
        }
        int wanted = 2 * size * (size - 1);
        // One row or column without lines may have been cut off by the picture's edge.
        long bare = Arrays.stream(byBand).filter(lines -> lines < size / 4).count();
        if (inner < LEAST_SHARE_OF_LINES * wanted || bare > (size == USUAL_SIZE ? 1 : 0)) {
            return 0;
        }
        double heavier = count[0] * count[1] == 0 ? 0 : weight[1] / count[1] - weight[0] / count[0];
        return inner - (wanted - inner) + 0.7 * border + 1.5 * size * Math.max(0, Math.min(1, heavier));
    }
}
