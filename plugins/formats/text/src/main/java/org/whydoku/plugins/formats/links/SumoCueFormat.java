package org.whydoku.plugins.formats.links;

import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.grid.Rules;

/** SumoCue's string for a jigsaw. */
@Extension
public final class SumoCueFormat extends LinkFormat {
    public SumoCueFormat() {
        super("sumocue", Site.SUMOCUE, "A SumoCueV1 string: a jigsaw, or a killer, which is only read");
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.REGIONS, Rules.DIAGONAL);
    }

    @Override
    public Printer printer(Output output) {
        return puzzle -> output.print(SumoCue.text(nineByNine(puzzle), output) + "\n");
    }
}
