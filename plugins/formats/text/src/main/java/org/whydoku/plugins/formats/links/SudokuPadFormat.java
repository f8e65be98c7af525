package org.whydoku.plugins.formats.links;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.setters.FpuzzlesWriter;
import org.whydoku.plugins.formats.setters.SudokuPadWriter;

/** SudokuPad's link. It is written with f-puzzles' data, which states the rules, unless that has no key for a clue. */
@Extension
public final class SudokuPadFormat extends LinkFormat {
    public SudokuPadFormat() {
        super("sudokupad", Site.SUDOKUPAD, "A long SudokuPad link: fpuzzles, scl, ctc or scf");
    }

    @Override
    public Set<String> keeps() {
        return FpuzzlesFormat.keptInJson();
    }

    @Override
    public Printer printer(Output output) {
        String style = choice(output, "style", "fpuzzles", "scl", "json");
        return puzzle -> {
            Position position = puzzle.position();
            boolean stated = style.equals("fpuzzles") && FpuzzlesWriter.canHold(position.geometry());
            if (!position.givensText().equals(position.valuesText())) {
                output.warn(
                        stated
                                ? "the link holds the placed digits, but SudokuPad shows only the givens"
                                : "SudokuPad's own data has no placed digits, so this is the puzzle without them");
            }
            if (position.isSukaku()) {
                output.warn("SudokuPad shows candidates that are clues as pencil marks, which the player can change");
            }
            String json =
                    stated ? FpuzzlesWriter.textForSudokuPad(puzzle, output) : SudokuPadWriter.text(puzzle, output);
            output.print((style.equals("json") ? json : link(stated ? "fpuzzles" : "scl", json)) + "\n");
        };
    }

    private static String link(String prefix, String json) {
        return "https://sudokupad.app/" + prefix + URLEncoder.encode(LzString.compress(json), StandardCharsets.UTF_8);
    }
}
