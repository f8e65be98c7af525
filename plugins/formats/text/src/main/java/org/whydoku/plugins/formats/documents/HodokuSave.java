package org.whydoku.plugins.formats.documents;

import java.util.Arrays;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Texts;

/**
 * Reads the game in HoDoKu's save, which Java's XMLEncoder wrote. It is read as data: no class is looked up, and
 * nothing in it is called.
 */
final class HodokuSave {
    private static final int CELLS = 81;

    private final Input input;
    private final Json game;

    HodokuSave(Json document, Input input) {
        this.input = input;
        game = document.get("object").oneOrMore().stream()
                .filter(object -> object.get("class").text().equals("sudoku.Sudoku2"))
                .findFirst()
                .orElseThrow(() -> new InvalidPuzzleException(
                        "this file of Java objects is no game of HoDoKu 2: it has no sudoku.Sudoku2"));
    }

    Puzzle puzzle() {
        int all = Digits.all(9);
        int[] values = property("values", 0, 9);
        int[] fixed = property("fixed", 0, 1);
        int[] candidates = property("cells", all, all);
        int[] ownMarks = property("userCells", 0, all);
        Position.Builder builder = Position.builder(input.geometry(9));
        for (int cell = 0; cell < CELLS; cell++) {
            if (fixed[cell] != 0) {
                builder.given(cell, values[cell]);
            } else if (values[cell] != 0) {
                builder.place(cell, values[cell]);
            } else {
                builder.restrict(cell, fromMask(candidates[cell] & (ownMarks[cell] == 0 ? all : ownMarks[cell])));
            }
        }
        if (Arrays.stream(ownMarks).anyMatch(marks -> marks != 0)) {
            input.warn("the marks entered by hand were read as all the candidates of their cells");
        }
        return Puzzle.of(builder.build());
    }

    private static int fromMask(int mask) {
        int digits = 0;
        for (int digit = 1; digit <= 9; digit++) {
            digits |= (mask >> (digit - 1) & 1) == 0 ? 0 : Digits.of(digit);
        }
        return digits;
    }

    /** Only the entries that differ from a new game's, or from a new array's, are written. */
    private int[] property(String name, int inNewGame, int most) {
        int[] entries = new int[CELLS];
        Arrays.fill(entries, inNewGame);
        for (Json property : game.get("void").oneOrMore()) {
            if (!property.get("property").text().equals(name)) {
                continue;
            }
            Arrays.fill(entries, property.has("array") ? 0 : inNewGame);
            for (Json entry : (property.has("array") ? property.get("array") : property)
                    .get("void")
                    .oneOrMore()) {
                int index = entry.get("index").number();
                int value = entry.has("boolean")
                        ? (entry.get("boolean").isSet() ? 1 : 0)
                        : entry.get("int", "short").number();
                if (index < 0 || index >= CELLS || value < 0 || value > most) {
                    throw new InvalidPuzzleException("the saved game is damaged: entry "
                            + Texts.quoted(entry.get("index").text()) + " of its '" + name + "' is out of range");
                }
                entries[index] = value;
            }
        }
        return entries;
    }
}
