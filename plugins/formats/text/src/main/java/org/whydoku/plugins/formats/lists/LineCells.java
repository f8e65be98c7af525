package org.whydoku.plugins.formats.lists;

import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Sequels;
import org.whydoku.plugins.formats.common.Texts;

/** Makes a puzzle of the fields that one record has: its cells, and perhaps a layout and a solution. */
final class LineCells {
    private final Input input;
    private final int size;
    private String cells;
    private @Nullable String layout;
    private @Nullable String second;

    LineCells(Field field, Input input) {
        if (field.size() == 0) {
            throw field.fault();
        }
        this.input = input;
        size = field.size();
        cells = field.cells();
        if (cells.length() > size * size) {
            splitDouble(field);
        }
    }

    /** Takes another field as the layout if it is one, and returns whether it did. */
    boolean takeLayout(String labels) {
        boolean expected = JigsawFormat.ID.equals(input.chosenFormat())
                && labels.length() == cells.length()
                && labels.indexOf('.') < 0;
        if (layout == null && (expected || Layouts.isLayout(labels, size))) {
            layout = labels;
            return true;
        }
        return false;
    }

    /** Takes another field of the record as layout, solution or progress if it has the length, and says whether. */
    boolean take(String other) {
        return other.length() == cells.length() && (takeLayout(other) || takeSecond(other));
    }

    /** Takes a field as the solution or as progress if it has the length and is the first, and says whether. */
    boolean takeSecond(String other) {
        if (second != null || other.length() != cells.length()) {
            return false;
        }
        second = other;
        return true;
    }

    boolean hasLayout() {
        return layout != null;
    }

    Puzzle puzzle() {
        return puzzle(layout == null ? input.geometry(size) : Layouts.geometry(layout, size, input));
    }

    /** Returns the puzzle on its own layout, which it must have. */
    Puzzle puzzleUnder(Collection<String> rules) {
        int[] regions = Objects.requireNonNull(layout).chars().toArray();
        return puzzle(
                input.geometry(Layouts.ofBlocks(regions, size).rules(rules).build()));
    }

    Puzzle puzzle(Geometry geometry) {
        Position position = givens(geometry);
        return second == null ? Puzzle.of(position) : withSecond(position, second);
    }

    private Position givens(Geometry geometry) {
        try {
            return Alphabet.givens(cells, geometry, input);
        } catch (InvalidPuzzleException e) {
            if (Layouts.isLayout(cells, size)) {
                throw new InvalidPuzzleException("this is a jigsaw layout without its givens; put them before it on"
                        + " the same line, or name --from jigsaw if they stand on the line above");
            }
            throw e;
        }
    }

    private Puzzle withSecond(Position first, String otherCells) {
        Position other = Alphabet.tryGivens(otherCells, first.geometry(), input);
        if (other != null && Sequels.keeps(first, other)) {
            return Sequels.continued(Puzzle.of(first), other);
        }
        if (other != null && Sequels.keeps(other, first)) {
            return Sequels.continued(Puzzle.of(other), first);
        }
        input.warn("the second grid of this record does not fit the first, and was left out");
        return Puzzle.of(first);
    }

    private void splitDouble(Field field) {
        String whole = cells;
        cells = whole.substring(0, size * size);
        String rest = whole.substring(size * size);
        if (takeLayout(rest)) {
            return;
        }
        if (size > 9 && Texts.consistsOf(whole, "0123456789.")) {
            cells = fromPairs(whole);
        } else if (Texts.count(rest, Alphabet.BLANKS) == 0) {
            second = rest;
        } else {
            throw field.fault();
        }
    }

    private String fromPairs(String pairs) {
        StringBuilder symbols = new StringBuilder();
        for (int cell = 0; cell < size * size; cell++) {
            String pair = pairs.substring(2 * cell, 2 * cell + 2);
            int digit = pair.equals("..") ? 0 : Texts.number(pair);
            if (digit < 0 || digit > size) {
                throw new InvalidPuzzleException("unknown symbol '" + pair + "' in "
                        + input.geometry(size).cellName(cell));
            }
            symbols.append(Digits.symbol(digit));
        }
        return symbols.toString();
    }
}
