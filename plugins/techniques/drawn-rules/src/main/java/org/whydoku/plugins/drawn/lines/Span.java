package org.whydoku.plugins.drawn.lines;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/** The least and the most that some cells can add up to, with peers among them differing. */
record Span(int least, int most) {
    private static final int MOST_TRIES = 2000;

    /** A span whose least is above its most has no filling. */
    static Span of(Geometry geometry, int[] cells, int[] live) {
        return new Span(new Search(geometry, cells, live, 1).lowest(), -new Search(geometry, cells, live, -1).lowest());
    }

    /** Cells that have no filling at all miss nothing: that is no matter of bounds. */
    boolean misses(Span other) {
        return least <= most && (most < other.least || least > other.most);
    }

    /** Branch and bound for the lowest total of the digits, each times a sign. */
    private static final class Search {
        private final Geometry geometry;
        private final int[] cells;
        private final int[] live;
        private final int sign;
        private int best = Integer.MAX_VALUE;
        private int tries;

        Search(Geometry geometry, int[] cells, int[] live, int sign) {
            this.geometry = geometry;
            this.cells = cells;
            this.live = live;
            this.sign = sign;
        }

        int lowest() {
            int[] digits = Arrays.stream(cells).map(cell -> live[cell]).toArray();
            descend(0, 0, digits);
            // The bound that ignores peers is weaker, and still true.
            return tries > MOST_TRIES ? bound(0, digits) : best;
        }

        private void descend(int index, int sum, int[] digits) {
            if (index == cells.length) {
                best = Math.min(best, sum);
                return;
            }
            for (int rest = digits[index]; rest != 0 && ++tries <= MOST_TRIES; rest &= ~extreme(rest)) {
                int[] left = digits.clone();
                boolean possible = true;
                for (int later = index + 1; later < cells.length; later++) {
                    left[later] &= geometry.sees(cells[index], cells[later]) ? ~extreme(rest) : -1;
                    possible &= left[later] != 0;
                }
                int grown = sum + sign * Digits.first(extreme(rest));
                if (possible && grown + bound(index + 1, left) < best) {
                    descend(index + 1, grown, left);
                }
            }
        }

        private int bound(int from, int[] digits) {
            return IntStream.range(from, cells.length)
                    .map(index -> sign * Digits.first(extreme(digits[index])))
                    .sum();
        }

        private int extreme(int digits) {
            return sign > 0 ? Integer.lowestOneBit(digits) : Integer.highestOneBit(digits);
        }
    }
}
