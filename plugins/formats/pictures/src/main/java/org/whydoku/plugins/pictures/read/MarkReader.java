package org.whydoku.plugins.pictures.read;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Digits;
import org.whydoku.plugins.pictures.image.Statistics;
import org.whydoku.plugins.pictures.read.SmallPrint.Glyph;

/** Reads pencil marks. Where each digit has its own place in the cell, as in most apps, the place is evidence too. */
final class MarkReader {
    private static final double LEAST_SHARE_IN_PLACE = 0.7;
    private static final double ODDS_OF_THE_PLACE = 300;
    private static final double SURE = 0.9;

    /** The {@link Digits} marked in each cell that has any. */
    final NavigableMap<Integer, Integer> marks = new TreeMap<>();

    final NavigableSet<Integer> doubtful = new TreeSet<>();
    private final int size;
    private final int[] digits;

    /** Digits are laid out in rows of this many, within a frame of the cell. */
    private record Places(int columns, int rows, Rectangle2D frame) {
        int digitAt(Glyph glyph) {
            int column = (int) (columns * (glyph.box().getCenterX() - frame.getX()) / frame.getWidth());
            int row = (int) (rows * (glyph.box().getCenterY() - frame.getY()) / frame.getHeight());
            return Math.max(0, Math.min(rows - 1, row)) * columns + Math.max(0, Math.min(columns - 1, column)) + 1;
        }
    }

    MarkReader(int size, Map<Integer, List<Glyph>> glyphsByCell) {
        this.size = size;
        digits = IntStream.rangeClosed(1, size).toArray();
        List<Glyph> all = glyphsByCell.values().stream().flatMap(List::stream).toList();
        double height = Statistics.median(
                all.stream().mapToDouble(glyph -> glyph.box().getHeight()).toArray());
        Places places = likeliestPlaces(all);
        double odds = inPlace(all, places) >= LEAST_SHARE_IN_PLACE * all.size() ? ODDS_OF_THE_PLACE : 1;
        glyphsByCell.forEach((cell, glyphs) -> glyphs.forEach(glyph -> {
            double[] chances = glyph.guess().chances(digits);
            int placed = places.digitAt(glyph);
            double whole = 1;
            if (placed <= size) {
                whole += (odds - 1) * chances[placed - 1];
                chances[placed - 1] *= odds;
            }
            int digit = Cell.likeliest(chances) + 1;
            // A ring round a mark makes it taller, and its place still tells it.
            double taller = glyph.box().getHeight() / height;
            boolean usualHeight = taller > 0.6 && taller < (odds > 1 ? 2 : 1.4);
            boolean repeated = Digits.has(marks.getOrDefault(cell, 0), digit);
            if (chances[digit - 1] / whole < SURE || !usualHeight || repeated || (odds > 1 && digit != placed)) {
                doubtful.add(cell);
            }
            marks.merge(cell, Digits.of(digit), (one, other) -> one | other);
        }));
    }

    private Places likeliestPlaces(List<Glyph> all) {
        Places best = new Places(3, 3, new Rectangle2D.Double(0, 0, 1, 1));
        for (int columns = 2; columns <= 4; columns++) {
            for (int rows = (size + columns - 1) / columns; rows <= 4; rows++) {
                // A cage's total pushes the marks down.
                for (double top : new double[] {0.08, 0.24}) {
                    Places places = new Places(columns, rows, new Rectangle2D.Double(0.08, top, 0.84, 0.92 - top));
                    best = inPlace(all, places) > inPlace(all, best) ? places : best;
                }
            }
        }
        return best;
    }

    private long inPlace(List<Glyph> all, Places places) {
        return all.stream()
                .filter(glyph -> Cell.likeliest(glyph.guess().chances(digits)) + 1 == places.digitAt(glyph))
                .count();
    }
}
