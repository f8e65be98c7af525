package org.whydoku.plugins.pictures.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.pictures.read.SmallPrint.Glyph;

/** Reads one grid: its cells, its regions, its clues, and what the player has added. */
final class GridReader {
    private static final int LARGEST_SIZE = 16;

    private final Input input;
    private final GridView view;
    private final List<Cell> cells;
    private final Cages cages;
    private final boolean countsFromZero;

    private GridReader(CellReader reader, Input input) {
        this.input = input;
        view = reader.view();
        cells = reader.cells();
        cages = new Cages(view, cells);
        countsFromZero = reader.countsFromZero();
    }

    static Reading read(GridView found, Input input) {
        return found.size() > LARGEST_SIZE
                ? refusal(found, "is larger than the 16 by 16 that can be read from a picture; type it in")
                : new GridReader(new CellReader(found), input).read();
    }

    private static Reading refusal(GridView view, String fault) {
        Remarks remarks = new Remarks(Geometry.of(view.size()));
        remarks.warn("the grid of " + view.size() + " by " + view.size() + " cells " + fault);
        return new Reading(view, null, /* sound= */ false, remarks);
    }

    private Reading read() {
        String fault = fault();
        if (fault != null) {
            return refusal(view, fault);
        }
        Remarks remarks = new Remarks(Geometry.of(view.size()));
        double[] handwritten = Handwriting.chances(cells, view.size());
        Clues clues = clues(handwritten, cages.isEmpty() ? List.of() : cages.clues(remarks));
        if (3
                        * cellsWhere(cell -> Settler.clashes(clues.geometry, clues.digits, cell))
                                .size()
                > Math.max(6, cellsWhere(cell -> clues.digits[cell] != 0).size())) {
            return refusal(view, "is no Sudoku, or too blurred to read: many of its digits clash");
        }
        Position.Builder position = withClues(clues);
        report(clues, remarks);
        Progress progress = new Progress(clues, position, remarks);
        progress.enterDigits(cells, handwritten);
        readMarks(position.build(), progress, remarks);
        return new Reading(view, position.build(), clues.areSound(), remarks);
    }

    /** Shadows can make lines look heavy, so regions that leave no solution give way to the usual boxes. */
    private Clues clues(double[] handwritten, List<Clue> drawn) {
        List<Clues> tried = new ArrayList<>();
        for (Geometry seen : new RegionReader(view, cells).geometries()) {
            Geometry houses = input.geometry(seen);
            Geometry geometry = drawn.isEmpty() ? houses : input.kinds().constrain(houses, drawn);
            Clues clues = new ClueChooser(cells, handwritten, geometry, input.counter())
                    .choose(view.mesh().isLevel());
            if (clues.areSound() || (tried.isEmpty() && clues.solutions != 0)) {
                return clues;
            }
            tried.add(clues);
        }
        return tried.get(0);
    }

    private @Nullable String fault() {
        List<Cell> filled = cells.stream().filter(cell -> cell.digit() != 0).toList();
        if (filled.size() <= view.size() / 2 && cages.isEmpty()) {
            return "has too few digits that can be read; try a sharper picture";
        }
        List<Cell> printed =
                filled.stream().filter(cell -> cell.handwritten < 0).toList();
        long foreign = printed.stream().filter(cell -> cell.foreign > 0.9).count();
        if (foreign > 1 + printed.size() / 16) {
            return "has symbols that do not belong in it; if it is part of a larger grid, take a picture of the whole";
        }
        long clear = filled.stream().filter(cell -> cell.certainty() > 0.9).count();
        return 3 * clear < filled.size() ? "is too blurred to read; try a sharper picture" : null;
    }

    /** Of two clues that clash, the less certain becomes a placed digit, which the user can change. */
    private Position.Builder withClues(Clues clues) {
        Position.Builder position = Position.builder(clues.geometry);
        int[] givens = new int[clues.digits.length];
        List<Integer> surestFirst = cellsWhere(cell -> clues.digits[cell] != 0).stream()
                .sorted(Comparator.comparingDouble(cell -> -cells.get(cell).chance(clues.digits[cell])))
                .toList();
        for (int cell : surestFirst) {
            givens[cell] = clues.digits[cell];
            if (Settler.clashes(clues.geometry, givens, cell)) {
                givens[cell] = 0;
                position.place(cell, clues.digits[cell]);
            } else {
                position.given(cell, clues.digits[cell]);
            }
        }
        return position;
    }

    private void report(Clues clues, Remarks remarks) {
        if (countsFromZero) {
            remarks.warn("the digits run from 0, so each is read as the next higher one");
        }
        if (clues.solutions == 0) {
            remarks.warn(
                    "as read, the clues have no solution: one is misread, or a player's mistake looks like a clue");
        } else if (clues.solutions > 1) {
            remarks.warn(
                    "as read, the clues have several solutions: one is missing, or the puzzle has a further rule; add it with --rules");
        } else if (clues.solutions < 0) {
            remarks.warn("the reading could not be checked by solving it; compare it with the picture");
        }
        remarks.doubt(clues.settled, "{} could not be read for sure; the reading was taken that gives one solution");
        remarks.doubt(
                clues.doubtful.stream()
                        .filter(cell -> !isPlainlyRight(clues, cell))
                        .toList(),
                "{} may be misread; compare with the picture");
        remarks.doubt(cellsWhere(cell -> !view.showsAllOf(cell)), "the picture's edge cuts off {}");
    }

    /** Whether such a digit is printed or written by hand hardly matters. */
    private boolean isPlainlyRight(Clues clues, int cell) {
        return clues.areSound() && cells.get(cell).chance(clues.solution[cell]) > 0.97;
    }

    private void readMarks(Position position, Progress progress, Remarks remarks) {
        List<Integer> open =
                cellsWhere(cell -> position.value(cell) == 0 && cells.get(cell).digit() == 0);
        long marked = open.stream().filter(cell -> cells.get(cell).marks > 0.9).count();
        if (!view.mesh().isLevel()) {
            if (marked > 2) {
                remarks.warn("pencil marks are read from screenshots only, so these are left out");
            }
            return;
        }
        if (marked == 0 && cages.isEmpty()) {
            return;
        }
        Map<Integer, List<Glyph>> glyphs = new TreeMap<>();
        open.forEach(cell -> glyphs.put(cell, cages.marksIn(cell)));
        // Between a cage's dashes the model overlooks tiny marks, which are plain from close up.
        if (marked > 0 || glyphs.values().stream().anyMatch(this::areSeveralDigits)) {
            progress.enterMarks(new MarkReader(view.size(), glyphs));
        }
    }

    private boolean areSeveralDigits(List<Glyph> glyphs) {
        return glyphs.stream()
                        .map(glyph -> glyph.guess().likeliest())
                        .filter(symbol -> symbol >= 1 && symbol <= view.size())
                        .count()
                > 1;
    }

    private List<Integer> cellsWhere(IntPredicate test) {
        return IntStream.range(0, cells.size()).filter(test).boxed().toList();
    }
}
