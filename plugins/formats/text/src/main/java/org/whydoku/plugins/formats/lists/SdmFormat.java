package org.whydoku.plugins.formats.lists;

import org.pf4j.Extension;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.plugins.formats.common.Priorities;

/** A collection as SudoCue and SadMan Sudoku keep it. */
@Extension
public final class SdmFormat extends ListFormat {

    public SdmFormat() {
        super("sdm", "sdm", Priorities.ONLY_IF_CHOSEN, "A collection of lines with 0 for an empty cell");
    }

    @Override
    public Printer printer(Output output) {
        return puzzle -> output.print(nineByNine(puzzle).valuesText().replace('.', '0') + "\n");
    }
}
