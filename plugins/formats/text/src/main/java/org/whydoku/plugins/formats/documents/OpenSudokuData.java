package org.whydoku.plugins.formats.documents;

import java.util.List;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Texts;

/** The {@code data} attribute of a game: 81 givens, or a version and a record for each cell. */
final class OpenSudokuData {
    private static final String VERSION = "version:";
    private static final int LONGEST = 20_000;
    private static final int[] FIELDS_IN_VERSION = {0, 3, 3, 3, 4, 5};

    private OpenSudokuData() {}

    static Position read(String data, Input input) {
        Geometry geometry = input.geometry(9);
        String text = data.strip();
        if (text.length() > LONGEST) {
            throw new InvalidPuzzleException("the game's data is longer than the limit of " + LONGEST + " characters");
        }
        if (!text.startsWith(VERSION) && text.indexOf('|') < 0) {
            String cells = String.join("", Texts.words(text, " \n"));
            if (cells.length() != 81) {
                throw new InvalidPuzzleException("the game has " + cells.length() + " cells instead of 81");
            }
            return Alphabet.givens(cells, geometry, input);
        }
        List<String> fields = Texts.words(text.substring(text.indexOf(':') + 1), " \t\r\n|");
        int version = fields.isEmpty() || !text.startsWith(VERSION) ? -1 : Texts.number(fields.remove(0));
        if (version < 1 || version >= FIELDS_IN_VERSION.length) {
            throw new InvalidPuzzleException(
                    "the game's data must start with a version from 1 to 5, not " + Texts.quoted(text));
        }
        int width = FIELDS_IN_VERSION[version];
        if (fields.size() != 81 * width) {
            throw new InvalidPuzzleException("the game has " + fields.size() + " fields, but 81 cells in version "
                    + version + " have " + 81 * width);
        }
        Position.Builder builder = Position.builder(geometry);
        for (int cell = 0; cell < 81; cell++) {
            List<String> record = fields.subList(cell * width, (cell + 1) * width);
            int digit = number(record.get(0), 9, cell);
            if (number(record.get(width - 1), 1, cell) == 0) {
                builder.given(cell, digit);
            } else {
                builder.place(cell, digit);
            }
            // Players keep candidates in the corners or in the centre, so a digit in either is one.
            int notes = version == 1 ? listed(record.get(1), cell) : number(record.get(1), Digits.all(9), cell);
            notes |= version >= 4 ? number(record.get(2), Digits.all(9), cell) : 0;
            if (notes != 0) {
                builder.restrict(cell, notes);
            }
        }
        return builder.build();
    }

    /** Returns the attribute's value, ready to stand between quotes. */
    static String text(Position position) {
        if (!position.hasProgress() && !position.isSukaku()) {
            return position.givensText().replace('.', '0');
        }
        boolean noted = position.hasRemovals() || position.isSukaku();
        StringBuilder text = new StringBuilder(VERSION + " 1&#10;");
        for (int cell = 0; cell < 81; cell++) {
            int notes = noted && position.value(cell) == 0 ? position.candidates(cell) : 0;
            text.append(position.value(cell)).append(notes == 0 ? "|-" : "|");
            for (int digit : Digits.toArray(notes)) {
                text.append(digit).append(',');
            }
            text.append(position.given(cell) == 0 ? "|1|" : "|0|");
        }
        return text.toString();
    }

    private static int listed(String notes, int cell) {
        int digits = 0;
        for (String note : Texts.words(notes, ",-")) {
            int digit = number(note, 9, cell);
            digits |= digit == 0 ? 0 : Digits.of(digit);
        }
        return digits;
    }

    private static int number(String field, int highest, int cell) {
        int number = Texts.number(field);
        if (number < 0 || number > highest) {
            throw new InvalidPuzzleException(
                    "the record of " + Geometry.classic().cellName(cell) + " has " + Texts.quoted(field)
                            + " where a number up to " + highest + " belongs");
        }
        return number;
    }
}
