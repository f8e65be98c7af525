package org.whydoku.plugins.visual;

import java.io.IOException;
import org.pf4j.Extension;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.plugins.visual.pdf.Sheets;

/** Puzzles for paper. */
@Extension
public final class SheetsFormat extends DrawnFormat {
    public SheetsFormat() {
        super("pdf", "application/pdf", "Sheets to print, 1 to 6 puzzles a page, with answers");
    }

    @Override
    public Printer printer(Output output) throws IOException {
        return new Sheets(output);
    }
}
