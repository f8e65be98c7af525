package org.whydoku.plugins.visual;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.plugins.visual.pdf.Sheets;

/** Puzzles for paper. */
@Extension
public final class SheetsFormat extends DrawnFormat {
    public SheetsFormat() {
        super("pdf", "application/pdf", "Sheets or a book to print, with answers");
    }

    @Override
    public Set<String> keeps() {
        Set<String> kept = new HashSet<>(super.keeps());
        kept.add(Features.SOLUTION);
        kept.add(Puzzle.LEVEL);
        kept.remove(Puzzle.COMMENT);
        return kept;
    }

    @Override
    public Printer printer(Output output) throws IOException {
        return new Sheets(output);
    }
}
