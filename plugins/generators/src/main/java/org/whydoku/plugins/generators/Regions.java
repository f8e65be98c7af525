package org.whydoku.plugins.generators;

import java.util.random.RandomGenerator;
import org.whydoku.api.grid.Geometry;

/** A jigsaw layout that changes by trades of two cells. Every region keeps its size and stays in one piece. */
final class Regions {
    private static final int TRIES_PER_CELL = 40;

    private final Geometry plain;
    private final int size;
    private final int[] labels;

    /** Starts from the boxes of a geometry; if it has none, from pieces of a path that winds through the grid. */
    Regions(Geometry plain) {
        this.plain = plain;
        size = plain.size();
        labels = new int[plain.cellCount()];
        if (plain.boxHeight() > 0) {
            for (int cell = 0; cell < labels.length; cell++) {
                labels[cell] = plain.block(cell);
            }
        } else {
            // The path leaves a strip at its foot only if it has gone down an odd number of columns.
            wind(size % 2 == 0 ? 1 : (int) Math.sqrt(size));
        }
    }

    Geometry geometry() {
        return Geometry.builder(size).regions(labels).rules(plain.rules()).build();
    }

    /** Makes many random trades, each between cells that have the same mark. */
    void shuffle(int[] marks, RandomGenerator random) {
        for (int tries = TRIES_PER_CELL * labels.length; tries > 0; tries--) {
            int cell = random.nextInt(labels.length);
            int neighbour = neighbour(cell, random.nextInt(4));
            if (neighbour >= 0 && labels[neighbour] != labels[cell]) {
                int partner = anyCell(labels[neighbour], marks, marks[cell], random);
                trade(cell, partner);
                if (!isInOnePiece(cell) || !isInOnePiece(partner)) {
                    trade(cell, partner);
                }
            }
        }
    }

    private void wind(int stripHeight) {
        int walked = 0;
        for (int top = 0; top < size; top += stripHeight) {
            int height = Math.min(stripHeight, size - top);
            for (int step = 0; step < height * size; step++) {
                int across = step / height;
                int row = top + (across % 2 == 0 ? step % height : height - 1 - step % height);
                int column = top / stripHeight % 2 == 0 ? across : size - 1 - across;
                labels[plain.cell(row, column)] = walked++ / size;
            }
        }
    }

    private int anyCell(int label, int[] marks, int mark, RandomGenerator random) {
        int chosen = -1;
        int seen = 0;
        for (int cell = 0; cell < labels.length; cell++) {
            if (labels[cell] == label && marks[cell] == mark && random.nextInt(++seen) == 0) {
                chosen = cell;
            }
        }
        return chosen;
    }

    private void trade(int first, int second) {
        int label = labels[first];
        labels[first] = labels[second];
        labels[second] = label;
    }

    private boolean isInOnePiece(int start) {
        return reach(start, new boolean[labels.length]) == size;
    }

    private int reach(int cell, boolean[] seen) {
        seen[cell] = true;
        int count = 1;
        for (int side = 0; side < 4; side++) {
            int next = neighbour(cell, side);
            if (next >= 0 && !seen[next] && labels[next] == labels[cell]) {
                count += reach(next, seen);
            }
        }
        return count;
    }

    /** Returns the cell above, below, left or right, or -1 at the edge. */
    private int neighbour(int cell, int side) {
        return Shapes.moved(plain, cell, side < 2 ? 2 * side - 1 : 0, side < 2 ? 0 : 2 * side - 5);
    }
}
