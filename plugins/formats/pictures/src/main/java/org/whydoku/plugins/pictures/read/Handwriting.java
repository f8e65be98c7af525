package org.whydoku.plugins.pictures.read;

import java.util.List;
import org.whydoku.plugins.pictures.image.Statistics;

/** Tells handwritten digits from printed ones: by their shape, and by being fainter than the print, which is even. */
final class Handwriting {
    private static final double CLEAR_ODDS = 1.5;
    private static final int LEAST_WRITTEN = 3;
    private static final double USUAL_FADING = 0.2;

    private Handwriting() {}

    /** Returns each cell's chance that a digit in it is handwritten. In a grid with no print, none counts as such. */
    static double[] chances(List<Cell> cells, int size) {
        List<Cell> filled = cells.stream().filter(cell -> cell.digit() != 0).toList();
        double[] printed = filled.stream()
                .filter(cell -> cell.handwritten < -CLEAR_ODDS)
                .mapToDouble(cell -> cell.strength)
                .toArray();
        long written =
                filled.stream().filter(cell -> cell.handwritten > CLEAR_ODDS).count();
        if (printed.length < size - 1) {
            return new double[cells.size()];
        }
        double usual = Statistics.median(printed);
        return cells.stream()
                .mapToDouble(cell -> written < LEAST_WRITTEN
                        ? cell.handwritten - 2.5
                        : cell.handwritten + 8 * Math.max(0, 1 - cell.strength / usual - USUAL_FADING))
                .map(logOdds -> 1 / (1 + Math.exp(-logOdds)))
                .toArray();
    }
}
