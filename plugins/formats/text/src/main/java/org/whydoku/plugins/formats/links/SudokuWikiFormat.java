package org.whydoku.plugins.formats.links;

import java.io.IOException;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
import org.whydoku.plugins.formats.common.Texts;

/** SudokuWiki's link, or the string inside it. */
@Extension
public final class SudokuWikiFormat extends LinkFormat {
    public SudokuWikiFormat() {
        super("sudokuwiki", Site.SUDOKUWIKI, "A SudokuWiki link, or its packed or S9B string");
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        return super.recognizes(input) || isPacked(input);
    }

    @Override
    public Parser parser(Input input) throws IOException {
        if (!isPacked(input)) {
            return super.parser(input);
        }
        return () -> {
            input.found(input.lineNumber(0), SudokuWiki.read(new Link(input, 0), input));
            return false;
        };
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.PLACED, Features.CANDIDATES);
    }

    @Override
    public Printer printer(Output output) {
        boolean packed = choice(output, "style", "s9b", "packed").equals("packed");
        return puzzle -> output.print("https://www.sudokuwiki.org/sudoku.htm?bd="
                + (packed ? SudokuWiki.packed(nineByNine(puzzle), output) : SudokuWiki.s9b(nineByNine(puzzle), output))
                + "\n");
    }

    private static boolean isPacked(Input input) throws IOException {
        String line = Texts.line(input, 0);
        return line.length() >= SudokuWiki.LENGTH && SudokuWiki.startsPacked(line);
    }
}
