package org.whydoku.plugins.formats.links;

import org.pf4j.Extension;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;

/** Sudoku Exchange's link. */
@Extension
public final class ExchangeFormat extends LinkFormat {
    public ExchangeFormat() {
        super("exchange", Site.EXCHANGE, "A Sudoku Exchange link, with 81 digits or the short code");
    }

    @Override
    public Printer printer(Output output) {
        boolean brief = choice(output, "style", "digits", "short").equals("short");
        return puzzle -> {
            String cells = nineByNine(puzzle).valuesText().replace('.', '0');
            output.print("https://sudokuexchange.com/play/?s=" + (brief ? Exchange.toShortCode(cells) : cells) + "\n");
        };
    }
}
