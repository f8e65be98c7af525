package org.whydoku.plugins.formats.documents;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Sequels;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;

/** A puzzle as setters' programs describe it: rows of cell objects, and rules that come as groups of cells. */
final class Setting {
    private final int size;
    private final Input input;
    private final List<Json> cells = new ArrayList<>();
    private final List<String> rules = new ArrayList<>();
    private final List<Set<Integer>> groups = new ArrayList<>();

    Setting(Json rows, Input input) {
        this.input = input;
        size = rows.items().size();
        Geometry.builder(size);
        for (Json row : rows.items()) {
            if (row.items().size() != size) {
                throw new InvalidPuzzleException("row " + (cells.size() / size + 1) + " of the grid has "
                        + row.items().size() + " cells instead of " + size);
            }
            cells.addAll(row.items());
        }
    }

    int size() {
        return size;
    }

    List<Json> cells() {
        return cells;
    }

    void addRule(String rule) {
        rules.add(rule);
    }

    /** Adds cells in which no digit may repeat. */
    void addGroup(Set<Integer> group) {
        groups.add(group);
    }

    /** Returns the cell in a row and a column that count from 0. */
    int cell(int row, int column) {
        if (row < 0 || row >= size || column < 0 || column >= size) {
            throw new InvalidPuzzleException("a region or a cage has a cell outside the grid");
        }
        return row * size + column;
    }

    /**
     * Returns the grid, with the rules that the groups amount to.
     *
     * @param blocks each cell's box or region, or -1 for none
     * @param otherGroups what to call groups that amount to no known rule
     */
    Geometry geometry(int[] blocks, String otherGroups) {
        int outside = 0;
        for (int block : blocks) {
            outside += block < 0 ? 1 : 0;
        }
        if (outside > 0 && outside < blocks.length) {
            Unsupported.rule("cells that belong to no region", input);
        }
        Geometry.Builder builder = outside > 0 ? Geometry.builder(size).noBoxes() : Layouts.ofBlocks(blocks, size);
        Geometry plain = builder.build();
        for (String rule : List.of(Rules.DIAGONAL, Rules.WINDOKU, Rules.DISJOINT)) {
            boolean possible = !groups.isEmpty()
                    && (rule.equals(Rules.DIAGONAL) || Geometry.of(size).boxHeight() > 0);
            if (possible && groups.containsAll(housesOf(rule, plain))) {
                rules.add(rule);
            }
        }
        Geometry geometry = input.geometry(builder.rules(rules).build());
        for (Set<Integer> group : groups) {
            if (!isImplied(group, geometry)) {
                Unsupported.rule(otherGroups, input);
                break;
            }
        }
        return geometry;
    }

    /** Returns the houses that a rule adds to a grid. */
    static List<Set<Integer>> housesOf(String rule, Geometry grid) {
        Geometry.Builder builder = Geometry.builder(grid.size());
        if (grid.boxHeight() > 0) {
            builder.boxes(grid.boxHeight(), grid.boxWidth());
        }
        int first = builder.build().houseCount();
        Geometry ruled = builder.rules(List.of(rule)).build();
        List<Set<Integer>> houses = new ArrayList<>();
        for (int house = first; house < ruled.houseCount(); house++) {
            houses.add(new TreeSet<>(
                    Arrays.stream(ruled.house(house).cells()).boxed().toList()));
        }
        return houses;
    }

    /** Returns a cell's digit, or 0 if it has none. */
    int digit(Json value, int cell) {
        if (!value.isSet()) {
            return 0;
        }
        if (value.number() < 0 || value.number() > size) {
            throw new InvalidPuzzleException("unknown symbol " + Texts.quoted(value.text()) + " in r"
                    + (cell / size + 1) + "c" + (cell % size + 1) + "; the digits go from 1 to " + size);
        }
        return value.number();
    }

    /** Returns the digits of a cell's marks. */
    int digits(Json marks, int cell) {
        int digits = 0;
        for (Json mark : marks.items()) {
            int digit = digit(mark, cell);
            digits |= digit == 0 ? 0 : Digits.of(digit);
        }
        return digits;
    }

    /** Adds a solution that is an array of numbers or a string, if it is whole and fits. */
    Puzzle withSolution(Puzzle puzzle, Json solution) {
        StringBuilder symbols = new StringBuilder(solution.text());
        for (Json item : solution.items()) {
            symbols.append(Digits.symbol(item.number() > 0 && item.number() <= size ? item.number() : 0));
        }
        Position clues = puzzle.position().puzzle();
        Position solved = symbols.length() == size * size
                ? Alphabet.tryGivens(symbols.toString(), clues.geometry(), input)
                : null;
        boolean fits = solved != null && Sequels.isComplete(solved) && Sequels.keeps(clues, solved);
        return solved != null && fits ? puzzle.withSolution(Sequels.withProgress(clues, solved)) : puzzle;
    }

    /** Tells the user that the rules in words may say more than the puzzle encodes. */
    void warnOfRulesText(String text, Geometry geometry) {
        Unsupported.warnOfMention(text, geometry, input);
        if (!text.isBlank()) {
            input.warn("the rules in words were not interpreted: " + Texts.quoted(text.strip()));
        }
    }

    private static boolean isImplied(Set<Integer> group, Geometry geometry) {
        for (int first : group) {
            for (int second : group) {
                if (first != second && !geometry.sees(first, second)) {
                    return false;
                }
            }
        }
        return true;
    }
}
