package org.whydoku.plugins.formats.setters;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.drawn.Groups;
import org.whydoku.plugins.formats.drawn.Kind;
import org.whydoku.plugins.formats.drawn.Setting;

/** The one-line forms of a 9x9 killer. */
public final class KillerStrings {
    private static final int CELLS = 81;

    /** The eight pointers, at the place of the cell that they point to in a 3x3 block. */
    private static final String POINTERS = "`^'< >,v.";

    private static final String TOTALS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

    private KillerStrings() {}

    /** Reads {@code 3x3::k:} and, for each cell, 256 times its cage's total plus the cage's label. */
    public static Puzzle ofNumbers(String text, Input input) {
        List<String> fields = new ArrayList<>(Texts.pieces(text, ':'));
        if (fields.size() < 4 || !fields.get(2).equals("k") || !List.of("", "d").contains(fields.get(1))) {
            throw new InvalidPuzzleException(
                    "a killer string starts with 3x3::k: or 3x3:d:k:, not " + Texts.quoted(text));
        }
        List<String> numbers =
                fields.subList(3, fields.size() - (fields.get(fields.size() - 1).isEmpty() ? 1 : 0));
        if (numbers.size() != CELLS) {
            throw new InvalidPuzzleException(
                    "the killer string has " + numbers.size() + " numbers instead of " + CELLS);
        }
        int[] labels = numbers.stream().mapToInt(Texts::number).toArray();
        for (int cell = 0; cell < CELLS; cell++) {
            if (labels[cell] < 0) {
                throw new InvalidPuzzleException(
                        "the killer string has " + Texts.quoted(numbers.get(cell)) + " for " + name(cell));
            }
        }
        Setting setting = new Setting(9, input);
        if (fields.get(1).equals("d")) {
            setting.addRule(Rules.DIAGONAL);
        }
        return withCages(setting, Groups.ofBlocks(labels), cell -> labels[cell] / 256);
    }

    /** Reads SudokuWiki's colour of each cell, a comma, and two digits a cell: a total in the first cell of each cage. */
    public static Puzzle ofColours(String text, Input input) {
        if (text.length() != 3 * CELLS + 1
                || text.charAt(CELLS) != ','
                || Texts.count(text, "0123456789") != 3 * CELLS) {
            throw new InvalidPuzzleException(
                    "SudokuWiki's killer is 81 colours, a comma and 81 totals of two digits, but this" + " has "
                            + text.length() + " characters; its packed forms are not supported");
        }
        Setting setting = new Setting(9, input);
        IntUnaryOperator total = cell -> Texts.number(text.substring(CELLS + 1 + 2 * cell, CELLS + 3 + 2 * cell));
        List<List<Integer>> cages = setting.paper()
                .patches(
                        IntStream.range(0, CELLS).boxed().toList(),
                        (first, second) -> text.charAt(first) == text.charAt(second));
        for (List<Integer> cage : cages) {
            if (cage.stream().skip(1).anyMatch(cell -> total.applyAsInt(cell) > 0)) {
                throw new InvalidPuzzleException(
                        "the cage at " + name(cage.get(0)) + " has a total in a cell other than its first");
            }
        }
        return withCages(setting, cages, total);
    }

    /** Returns whether a line is one character a cell: a cage's total, or a pointer to a neighbour in the same cage. */
    static boolean arePointers(String line) {
        return Math.abs(line.length() - CELLS) <= 3
                && Texts.count(line, "`^<>") >= CELLS / 5
                && Texts.count(line, TOTALS) >= CELLS / 10
                && Texts.consistsOf(line, TOTALS + POINTERS.replace(" ", ""));
    }

    static Puzzle ofPointers(String line, Input input) {
        if (line.length() != CELLS) {
            throw new InvalidPuzzleException("the killer string has " + line.length() + " cells instead of " + CELLS);
        }
        Setting setting = new Setting(9, input);
        int[] anchors = new int[CELLS];
        for (int start = 0; start < CELLS; start++) {
            int cell = start;
            for (int steps = 0; POINTERS.indexOf(line.charAt(cell)) >= 0; steps++) {
                int pointer = POINTERS.indexOf(line.charAt(cell));
                cell = setting.paper().cell(cell / 9 + pointer / 3 - 1, cell % 9 + pointer % 3 - 1);
                if (cell < 0 || steps == CELLS) {
                    throw new InvalidPuzzleException("the arrows from " + name(start) + " lead "
                            + (cell < 0 ? "off the grid" : "round in a circle"));
                }
            }
            anchors[start] = cell;
        }
        return withCages(setting, Groups.ofBlocks(anchors), cell -> TOTALS.indexOf(line.charAt(anchors[cell])));
    }

    /** Adds each cage whose first cell has a total; 0 marks cells that are in no cage. */
    public static Puzzle withCages(Setting setting, List<List<Integer>> cages, IntUnaryOperator total) {
        cages.stream()
                .filter(cage -> total.applyAsInt(cage.get(0)) > 0)
                .sorted(Comparator.comparing(cage -> cage.get(0)))
                .forEach(cage -> setting.add(Kind.CAGE, cage, Integer.toString(total.applyAsInt(cage.get(0)))));
        return setting.puzzle();
    }

    private static String name(int cell) {
        return Geometry.classic().cellName(cell);
    }
}
