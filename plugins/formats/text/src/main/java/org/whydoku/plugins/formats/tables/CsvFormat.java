package org.whydoku.plugins.formats.tables;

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
import org.whydoku.plugins.formats.common.Texts;

/** A data set with a header that names the puzzle's column. One without is read as a list of lines. */
@Extension
public final class CsvFormat extends TextFormat {
    private static final int SHORTEST_HEADER = 6;

    public CsvFormat() {
        super("csv", "csv", Priorities.TABLE, "A data set with a header, such as puzzle,solution");
    }

    @Override
    public String mediaType() {
        return "text/csv";
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String line = Texts.line(input, 0);
        boolean separated =
                line.indexOf(',') > 0 || line.indexOf(';') > 0 || line.indexOf('\t') > 0 || line.indexOf('|') >= 0;
        return (isChosen(input) || (separated && line.length() >= SHORTEST_HEADER)) && CsvParser.startsHere(input);
    }

    @Override
    public Parser parser(Input input) throws IOException {
        return new CsvParser(input);
    }

    @Override
    public Set<String> keeps() {
        return keepsShapeAnd(Features.SOLUTION, Puzzle.TITLE, Puzzle.AUTHOR, Puzzle.COMMENT, Puzzle.LEVEL);
    }

    @Override
    public Printer printer(Output output) throws IOException {
        return new CsvPrinter(
                output, choice(output, "solution", "true", "false").equals("true"));
    }
}
