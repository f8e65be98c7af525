package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.TextFormat;
import org.whydoku.plugins.formats.common.Texts;

/** The file of SadMan Sudoku and SudoCue: header lines, the givens, and perhaps the current state. */
@Extension
public final class SdkFormat extends TextFormat {
    public SdkFormat() {
        super("sdk", "sdk", Priorities.HEADED_FILE, "SadMan Sudoku's and SudoCue's file, with headers and a state");
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String line = Texts.line(input, 0);
        return (isChosen(input) || line.startsWith("#") || line.startsWith("["))
                && SdkParser.startsHere(input, isChosen(input));
    }

    @Override
    public Parser parser(Input input) {
        return new SdkParser(input);
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.PLACED, Puzzle.TITLE, Puzzle.AUTHOR, Puzzle.COMMENT, Puzzle.LEVEL);
    }

    @Override
    public Printer printer(Output output) {
        return new GridPrinter(output, puzzle -> {
            Position position = nineByNine(puzzle);
            StringBuilder text = new StringBuilder();
            for (int index = 0; index < SdkParser.DETAILS.size(); index++) {
                String detail = Texts.oneLine(puzzle.detail(SdkParser.DETAILS.get(index)));
                if (!detail.isEmpty()) {
                    text.append('#')
                            .append(SdkParser.LETTERS.charAt(index))
                            .append(' ')
                            .append(detail)
                            .append('\n');
                }
            }
            String givens = Frame.rows(Frame.cells(position.givensText()), 9, "", "", "");
            String values = Frame.rows(Frame.cells(position.valuesText()), 9, "", "", "");
            return text + (givens.equals(values) ? givens : "[Puzzle]\n" + givens + "[State]\n" + values);
        });
    }
}
