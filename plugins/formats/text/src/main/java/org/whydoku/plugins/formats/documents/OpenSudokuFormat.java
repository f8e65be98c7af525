package org.whydoku.plugins.formats.documents;

import java.io.IOException;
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

/** The XML of the OpenSudoku app. */
@Extension
public final class OpenSudokuFormat extends TextFormat {
    public OpenSudokuFormat() {
        super("opensudoku", "opensudoku", Priorities.XML, "The OpenSudoku app's collections and saved games");
    }

    @Override
    public String mediaType() {
        return "application/xml";
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        return XmlFormat.root(input).equals("opensudoku");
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
