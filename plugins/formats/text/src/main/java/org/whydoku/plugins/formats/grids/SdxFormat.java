package org.whydoku.plugins.formats.grids;

import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.plugins.formats.common.Priorities;

/** SudoCue's work in progress. */
@Extension
public final class SdxFormat extends GridsFormat {
    public SdxFormat() {
        super("sdx", "sdx", Priorities.ONLY_IF_CHOSEN, "SudoCue's saved game: candidates, and u before a placed digit");
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.PLACED, Features.CANDIDATES);
    }

    @Override
    public Printer printer(Output output) {
        return new GridPrinter(
                output,
                puzzle -> Frame.rows(PencilMarksFormat.cells(nineByNine(puzzle), "u", "", output), 9, "", " ", ""));
    }
}
