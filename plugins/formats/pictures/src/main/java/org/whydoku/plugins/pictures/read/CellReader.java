package org.whydoku.plugins.pictures.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whydoku.plugins.pictures.glyph.Guess;
import org.whydoku.plugins.pictures.glyph.Network;
import org.whydoku.plugins.pictures.glyph.Patch;
import org.whydoku.plugins.pictures.image.Statistics;
import org.whydoku.plugins.pictures.read.GridView.Paint;

/** Turns a grid the right way up, and shows each of its cells to the digit model. */
final class CellReader {
    private static final double CLOSE = 0.86;
    private static final double CLOSER = 0.74;
    /** The sum of all cells' doubts from which a closer look is worth its time. */
    private static final double SOME_DOUBT = 0.3;

    private static final float LEAST_CONTRAST = 9;
    private static final int CELLS_TO_TURN_BY = 16;
    private static final double SURELY_UPRIGHT = 2;
    private static final double SURELY_NO_DIGIT = 0.999;
    private static final double TALLEST_MARK = 0.33;
    private static final double MARK_TO_DIGIT = 2.0 / 3;
    private static final int[] ALL_SYMBOLS = IntStream.range(0, Guess.SYMBOLS).toArray();

    private final GridView view;
    private final float leastContrast;
    private final List<Guess> guesses;

    CellReader(GridView found) {
        List<Patch> patches = patches(found, 1);
        double[] contrasts = patches.stream()
                .mapToDouble(patch -> Math.abs(patch.contrast()))
                .toArray();
        leastContrast = (float) Math.max(LEAST_CONTRAST, Patch.FAINT * Statistics.quantile(contrasts, 0.9));
        view = upright(found);
        guesses = guessAll();
    }

    /** Small digits are better seen from close up, and large ones are cut off there. */
    private List<Guess> guessAll() {
        List<Guess> close = guess(patches(view, CLOSE));
        List<Guess> wide = guess(patches(view, 1));
        List<Guess> usual = mean(wide, close);
        if (doubt(usual) < SOME_DOUBT) {
            return usual;
        }
        List<Guess> closer = new ArrayList<>(mean(guess(patches(view, CLOSER)), close));
        for (int cell = 0; cell < closer.size(); cell++) {
            // Enlarged, pencil marks would look like digits.
            if (wide.get(cell).likeliest() == Guess.MARKS) {
                closer.set(cell, usual.get(cell));
            }
        }
        return doubt(closer) < doubt(usual) ? closer : usual;
    }

    private static List<Guess> mean(List<Guess> some, List<Guess> others) {
        return IntStream.range(0, some.size())
                .mapToObj(cell -> some.get(cell).with(others.get(cell)))
                .toList();
    }

    private static double doubt(List<Guess> guesses) {
        return guesses.stream()
                .mapToDouble(guess -> 1 - guess.chances(ALL_SYMBOLS)[guess.likeliest()])
                .sum();
    }

    GridView view() {
        return view;
    }

    /** Returns whether the digits run from 0, as in a grid of 0 to F. */
    boolean countsFromZero() {
        int size = view.size();
        return size > 9 && count(Guess.ZERO) > count(size) + count(Guess.TEN + size - 10) + 1;
    }

    List<Cell> cells() {
        int size = view.size();
        int[] symbols = symbolsOfDigits();
        boolean hasMarks = view.mesh().isLevel() && count(Guess.MARKS) > size / 2;
        Set<Integer> undersized = view.mesh().isLevel() ? undersized() : Set.of();
        List<Cell> cells = new ArrayList<>();
        for (int cell = 0; cell < view.cellCount(); cell++) {
            double[] all = guesses.get(cell).chances(ALL_SYMBOLS);
            Paint paint = view.paint(cell);
            // In a clean picture, measuring is surer than guessing.
            if (undersized.contains(cell)
                    || (hasMarks
                            && all[Guess.EMPTY] + all[Guess.MARKS] < SURELY_NO_DIGIT
                            && new SmallPrint(view, cell, paint.ground().brightness()).isAllSmall())) {
                Arrays.fill(all, 0);
                all[Guess.MARKS] = 1;
            }
            double[] chances = new double[size + 1];
            double known = all[Guess.EMPTY] + all[Guess.MARKS];
            chances[0] = known;
            for (int digit = 1; digit <= size; digit++) {
                chances[digit] = all[symbols[digit]];
                known += chances[digit];
            }
            for (int digit = 0; digit <= size; digit++) {
                chances[digit] /= known;
            }
            Patch patch = view.patch(cell, 1);
            double lighter = Math.max(1, patch.ground() + Math.max(0, patch.contrast()));
            cells.add(new Cell(
                    chances,
                    all[Guess.MARKS] / known,
                    1 - known,
                    guesses.get(cell).handwritten(),
                    Math.abs(patch.contrast()) / lighter,
                    paint));
        }
        return cells;
    }

    /** Returns the cells whose print is far smaller than the grid's digits: to the model, a lone mark is a digit. */
    private Set<Integer> undersized() {
        double[] heights = new double[view.cellCount()];
        for (int cell = 0; cell < heights.length; cell++) {
            double[] all = guesses.get(cell).chances(ALL_SYMBOLS);
            // A speck on paper is small too, but the model takes its cell for empty.
            if (all[Guess.EMPTY] < 0.5 && all[Guess.EMPTY] + all[Guess.MARKS] < SURELY_NO_DIGIT) {
                heights[cell] =
                        new SmallPrint(view, cell, view.paint(cell).ground().brightness()).heightOfWriting();
            }
        }
        double[] written = Arrays.stream(heights).filter(height -> height > 0).toArray();
        double limit = written.length == 0 ? 0 : Math.min(TALLEST_MARK, MARK_TO_DIGIT * Statistics.median(written));
        return IntStream.range(0, heights.length)
                .filter(cell -> heights[cell] > 0
                        && heights[cell] < limit
                        && guesses.get(cell).handwritten() < 0)
                .boxed()
                .collect(Collectors.toSet());
    }

    /** Digits above 9 are letters or numbers, and the same throughout a grid. */
    private int[] symbolsOfDigits() {
        long letters = IntStream.range(10, Guess.TEN).mapToLong(this::count).sum();
        long numbers =
                IntStream.range(Guess.TEN, Guess.ZERO).mapToLong(this::count).sum();
        int shift = countsFromZero() ? 1 : 0;
        int[] symbols = new int[view.size() + 1];
        for (int digit = 1; digit < symbols.length; digit++) {
            int shown = digit - shift;
            symbols[digit] = shown == 0 ? Guess.ZERO : shown > 9 && numbers > letters ? Guess.TEN + shown - 10 : shown;
        }
        return symbols;
    }

    private long count(int symbol) {
        return guesses.stream().filter(guess -> guess.likeliest() == symbol).count();
    }

    private GridView upright(GridView found) {
        GridView best = found;
        // Nearly all pictures are upright, which decides when there is hardly a digit to go by.
        double most = uprightness(found) + 0.4;
        GridView turned = found;
        for (int turn = 1; turn < 4 && most < SURELY_UPRIGHT; turn++) {
            turned = turned.turned();
            double uprightness = uprightness(turned);
            if (uprightness > most) {
                most = uprightness;
                best = turned;
            }
        }
        return best;
    }

    /** Returns the mean log odds that the boldest digits stand upright. */
    private double uprightness(GridView turned) {
        List<Patch> boldest = patches(turned, 1).stream()
                .sorted(Comparator.comparingDouble(patch -> -Math.abs(patch.contrast())))
                .limit(CELLS_TO_TURN_BY)
                .toList();
        return guess(boldest).stream()
                        .filter(guess -> guess.likeliest() != Guess.EMPTY && guess.likeliest() != Guess.MARKS)
                        .mapToDouble(guess -> Math.max(-4, Math.min(4, guess.upright())))
                        .sum()
                / CELLS_TO_TURN_BY;
    }

    private static List<Patch> patches(GridView view, double width) {
        return IntStream.range(0, view.cellCount())
                .mapToObj(cell -> view.patch(cell, width))
                .toList();
    }

    private List<Guess> guess(List<Patch> patches) {
        return Network.shipped()
                .guess(patches.stream().map(patch -> patch.ink(leastContrast)).toList());
    }
}
