package org.whydoku.plugins.pictures.read;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.plugins.pictures.image.Colour;
import org.whydoku.plugins.pictures.read.SmallPrint.Glyph;

/** A killer's cages, told by their outlines or their colours. Where they fill the grid, their totals check each other. */
final class Cages {
    private static final double OTHER_GROUND = 12;
    private static final double SURE = 0.95;
    private static final double CONCEIVABLE = 1e-5;
    private static final double RIM_WITHOUT_MARKS = 0.09;

    private final GridView view;
    private final List<Cell> cells;
    private final List<Cage> cages = new ArrayList<>();
    /** The cells that have a piece of outline, but no cage. */
    private final List<Integer> loose = new ArrayList<>();

    private double inset;

    private static final class Cage {
        final int[] cells;
        final @Nullable Total total;
        final int least;
        final int most;
        /** 0 for none. */
        int sum;

        Cage(int[] cells, @Nullable Total total, int size) {
            this.cells = cells;
            this.total = total;
            least = cells.length * (cells.length + 1) / 2;
            most = cells.length * (size + 1) - least;
            for (int number = least; number <= most; number++) {
                sum = chance(number) > Math.max(CONCEIVABLE, chance(sum)) ? number : sum;
            }
        }

        double chance(int number) {
            return total == null || number < least || number > most ? 0 : total.chance(number);
        }
    }

    /** Finds none in a photo, whose totals are too small to trust. */
    Cages(GridView view, List<Cell> cells) {
        this.view = view;
        this.cells = cells;
        if (view.mesh().isLevel()) {
            findByOutline();
        }
        if (view.mesh().isLevel() && cages.isEmpty()) {
            findByColour();
        }
    }

    boolean isEmpty() {
        return cages.isEmpty();
    }

    /** Returns the small digits in a cell that are neither a total nor dashes of an outline. */
    List<Glyph> marksIn(int cell) {
        SmallPrint print = new SmallPrint(view, cell, ground(cell).brightness());
        for (Cage cage : cages) {
            if (cage.cells[0] == cell && cage.total != null) {
                print.erase(cage.total.box);
            }
        }
        double margin = inset == 0 ? 0 : inset + 0.03;
        return print.glyphs(new Rectangle2D.Double(margin, margin, 1 - 2 * margin, 1 - 2 * margin), RIM_WITHOUT_MARKS);
    }

    /** Returns the cages, after settling one total by the others if need be. */
    List<Clue> clues(Remarks remarks) {
        int size = view.size();
        boolean checkable = cages.stream()
                        .mapToInt(cage -> cage.sum > 0 ? cage.cells.length : 0)
                        .sum()
                == size * size;
        int missing = checkable ? shortfall() : 0;
        if (missing != 0) {
            cages.stream()
                    .filter(cage -> cage.chance(cage.sum + missing) > CONCEIVABLE)
                    .max(Comparator.comparingDouble(cage -> cage.chance(cage.sum + missing)))
                    .ifPresentOrElse(
                            cage -> {
                                cage.sum += missing;
                                remarks.doubt(
                                        List.of(cage.cells[0]),
                                        "the total in {} could not be read for sure; " + cage.sum
                                                + " was taken, which the other cages leave");
                            },
                            () -> remarks.warn("as read, the cages' totals are " + Math.abs(missing) + " too "
                                    + (missing > 0 ? "low" : "high") + " for the grid; compare them with the picture"));
        }
        remarks.doubt(firstCells(cage -> cage.sum == 0), "no total that fits was found for the cage at {}");
        remarks.doubt(loose, "no cage was found round {}; compare with the picture");
        if (!checkable || shortfall() != 0) {
            remarks.doubt(
                    firstCells(cage -> cage.sum > 0 && cage.chance(cage.sum) < SURE),
                    "the total in {} may be misread; compare with the picture");
        }
        return cages.stream()
                .map(cage -> Clue.of("cage", cage.cells).with("sum", cage.sum == 0 ? "" : Integer.toString(cage.sum)))
                .toList();
    }

    private List<Integer> firstCells(Predicate<Cage> test) {
        return cages.stream().filter(test).map(cage -> cage.cells[0]).toList();
    }

    private int shortfall() {
        int size = view.size();
        return size * size * (size + 1) / 2
                - cages.stream().mapToInt(cage -> cage.sum).sum();
    }

    private void findByOutline() {
        Outlines outlines = new Outlines(view, cells);
        List<int[]> areas = areas(outlines::parts).stream()
                .filter(area -> area.length <= view.size() && outlines.enclose(area))
                .toList();
        // Frames round single cells are highlights, or tiles.
        if (areas.stream().anyMatch(area -> area.length > 1)) {
            areas.forEach(this::add);
            inset = outlines.inset();
            IntStream.range(0, view.cellCount())
                    .filter(outlines::touch)
                    .filter(cell -> areas.stream().noneMatch(area -> Arrays.binarySearch(area, cell) >= 0))
                    .forEach(loose::add);
        }
        dropUnless(2 * firstCells(cage -> cage.sum > 0).size() > cages.size());
    }

    private void findByColour() {
        List<int[]> areas = areas(border -> ground(border.first()).distance(ground(border.second())) > OTHER_GROUND);
        if (areas.size() > view.size() && areas.stream().allMatch(area -> area.length <= view.size())) {
            areas.forEach(this::add);
        }
        dropUnless(10 * firstCells(cage -> cage.sum == 0).size() <= cages.size());
    }

    private void dropUnless(boolean convincing) {
        if (!convincing) {
            cages.clear();
            loose.clear();
            inset = 0;
        }
    }

    private List<int[]> areas(Predicate<Border> parts) {
        Areas areas = new Areas(view.cellCount());
        Border.all(view.size()).stream().filter(parts.negate()).forEach(areas::join);
        return areas.all();
    }

    private void add(int[] area) {
        cages.add(new Cage(
                area, Total.in(new SmallPrint(view, area[0], ground(area[0]).brightness())), view.size()));
    }

    private Colour ground(int cell) {
        return cells.get(cell).paint.ground();
    }
}
