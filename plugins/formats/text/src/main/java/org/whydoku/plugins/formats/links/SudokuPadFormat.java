package org.whydoku.plugins.formats.links;

import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.plugins.formats.documents.FpuzzlesWriter;

/** SudokuPad's link. It is written with f-puzzles' data, which states the rules where SudokuPad's own draws them. */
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
        return puzzle -> {
            if (!puzzle.position().givensText().equals(puzzle.position().valuesText())) {
                output.warn("the link holds the placed digits, but SudokuPad shows only the givens");
            }
            String payload = LzString.compress(FpuzzlesWriter.text(puzzle, output));
            output.print("https://sudokupad.app/fpuzzles"
                    + payload.replace("+", "%2B").replace("/", "%2F").replace("=", "%3D") + "\n");
        };
    }
}
