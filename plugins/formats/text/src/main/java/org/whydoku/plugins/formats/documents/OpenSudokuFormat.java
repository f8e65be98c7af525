package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.TextFormat;
import org.whydoku.plugins.formats.common.Texts;

/** The XML of the OpenSudoku app. */
@Extension
public final class OpenSudokuFormat extends TextFormat {
    private static final int LONGEST_PROLOGUE = 50;

    public OpenSudokuFormat() {
        super("opensudoku", "opensudoku", Priorities.XML, "The OpenSudoku app's collections and saved games");
    }

    @Override
    public String mediaType() {
        return "application/xml";
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String first = Texts.line(input, 0);
        int lines = first.startsWith("<?") || first.startsWith("<!") ? LONGEST_PROLOGUE : first.startsWith("<") ? 1 : 0;
        for (int ahead = 0; ahead < lines; ahead++) {
            if (Texts.line(input, ahead).toLowerCase(Locale.ROOT).contains("<opensudoku")) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Parser parser(Input input) {
        return new OpenSudokuParser(input);
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.PLACED, Features.CANDIDATES, Puzzle.TITLE, Puzzle.AUTHOR, Puzzle.COMMENT, Puzzle.LEVEL);
    }

    @Override
    public Printer printer(Output output) {
        return new OpenSudokuPrinter(output, this::nineByNine);
    }
}
