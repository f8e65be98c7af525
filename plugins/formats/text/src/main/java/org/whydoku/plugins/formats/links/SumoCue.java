package org.whydoku.plugins.formats.links;

import java.io.IOException;
import java.util.List;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Texts;

/** {@code SumoCueV1} strings, with an entry such as {@code =4J0} for each cell, and the killer strings beside them. */
final class SumoCue {
    private static final String PREFIX = "SumoCueV1";
    private static final int ENTRY_LENGTH = 4;

    private SumoCue() {}

    static Puzzle read(Link link, Input input) throws IOException {
        String text = link.text();
        // A killer has no givens, so nothing would be left of it without its cages.
        if (!text.startsWith(PREFIX) || text.indexOf('+') >= 0 || text.indexOf('J') < 0) {
            throw new InvalidPuzzleException("the puzzle has a rule that is not supported: killer cages");
        }
        boolean diagonal = text.startsWith("D", PREFIX.length());
        String entries =
                link.unwrapped(text.substring(PREFIX.length() + (diagonal ? 1 : 0)), "=J0123456789", 81 * ENTRY_LENGTH);
        StringBuilder cells = new StringBuilder();
        int[] regions = new int[81];
        for (int cell = 0; cell < 81; cell++) {
            int at = cell * ENTRY_LENGTH;
            if (at + ENTRY_LENGTH > entries.length()
                    || entries.charAt(at) != '='
                    || entries.charAt(at + 2) != 'J'
                    || !Texts.isDigit(entries.charAt(at + 3))) {
                throw new InvalidPuzzleException("the entry for "
                        + Geometry.classic().cellName(cell) + " is missing, or not written as in =4J0");
            }
            cells.append(entries.charAt(at + 1));
            regions[cell] = entries.charAt(at + 3);
        }
        if (entries.length() > 81 * ENTRY_LENGTH) {
            throw new InvalidPuzzleException("the SumoCue string has more than 81 entries");
        }
        Geometry geometry = Layouts.ofBlocks(regions, 9)
                .rules(diagonal ? List.of(Rules.DIAGONAL) : List.of())
                .build();
        return Puzzle.of(Alphabet.givens(cells.toString(), input.geometry(geometry), input));
    }

    static String text(Position position, Output output) {
        int[] blocks = Layouts.blocks(position.geometry(), output);
        StringBuilder text = new StringBuilder(PREFIX);
        text.append(position.geometry().rules().contains(Rules.DIAGONAL) ? "D" : "");
        for (int cell = 0; cell < 81; cell++) {
            text.append('=').append(position.value(cell)).append('J').append(blocks[cell]);
        }
        return text.toString();
    }
}
