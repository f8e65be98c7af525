package org.whydoku.plugins.formats.documents;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.NavigableMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.grids.Tokens;

/** Writes a sheet as tab-separated text, a line for each row. A sheet does not store the empty cells round a grid. */
final class SheetText {
    private static final int CLASSIC_SIZE = 9;
    private static final int FEWEST_CLUES = 17;

    private final NavigableMap<Integer, List<String>> rows;
    private final IntSummaryStatistics filledRows = new IntSummaryStatistics();
    private final IntSummaryStatistics filledColumns = new IntSummaryStatistics();
    private int largest;

    /** {@code rows} has the cells of each row that is stored, by its number from 1. */
    SheetText(NavigableMap<Integer, List<String>> rows) {
        this.rows = rows;
        rows.forEach((number, cells) -> {
            boolean ofGrid = cells.stream().allMatch(cell -> Tokens.plain(cell).length() <= 2);
            for (int column = 0; ofGrid && column < cells.size(); column++) {
                if (!cells.get(column).isEmpty()) {
                    filledRows.accept(number);
                    filledColumns.accept(column);
                    largest = Math.max(largest, Texts.number(Tokens.plain(cells.get(column))));
                }
            }
        });
    }

    Stream<String> lines() {
        int height = filledRows.getMax() - filledRows.getMin() + 1;
        int width = filledColumns.getMax() - filledColumns.getMin() + 1;
        int last = rows.isEmpty() ? 0 : rows.lastKey();
        if (largest >= Geometry.MIN_SIZE && height == largest && width == largest) {
            return lines(last, filledRows.getMin(), filledColumns.getMin(), largest);
        }
        boolean classic = largest == CLASSIC_SIZE && filledRows.getCount() >= FEWEST_CLUES;
        if (classic && last <= CLASSIC_SIZE && filledColumns.getMax() < CLASSIC_SIZE) {
            return lines(CLASSIC_SIZE, 1, 0, CLASSIC_SIZE);
        }
        if (classic && Math.max(height, width) <= CLASSIC_SIZE) {
            throw new InvalidPuzzleException("the digits of the sheet span only " + height + " rows and " + width
                    + " columns, so its grid could start in several places; write 0 in the grid's empty corners");
        }
        int columns = rows.values().stream().mapToInt(List::size).max().orElse(0);
        return IntStream.rangeClosed(1, last).mapToObj(number -> line(number, 0, columns));
    }

    /** Crops the rows of one grid, and leaves the others as prose. */
    private Stream<String> lines(int last, int top, int left, int size) {
        return IntStream.rangeClosed(1, last)
                .mapToObj(number -> number >= top && number < top + size
                        ? line(number, left, Math.max(size, last(number) - left))
                        : String.join("\t", rows.getOrDefault(number, List.of()))
                                .strip());
    }

    /** Returns how many cells of a row lead up to its last filled one. */
    private int last(int number) {
        List<String> cells = rows.getOrDefault(number, List.of());
        return IntStream.range(0, cells.size())
                        .filter(column -> !cells.get(column).isEmpty())
                        .max()
                        .orElse(-1)
                + 1;
    }

    private String line(int number, int left, int count) {
        List<String> cells = rows.getOrDefault(number, List.of());
        return IntStream.range(left, left + count)
                .mapToObj(column -> column < cells.size() ? cells.get(column) : "")
                .collect(Collectors.joining("\t"));
    }
}
