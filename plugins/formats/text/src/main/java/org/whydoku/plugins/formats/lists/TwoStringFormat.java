package org.whydoku.plugins.formats.lists;

import java.io.IOException;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.Removals;
import org.whydoku.plugins.formats.common.TextFormat;
import org.whydoku.plugins.formats.common.Texts;

/** The cells, with a dash for each one from which candidates were deleted, and then the deleted digits. */
@Extension
public final class TwoStringFormat extends TextFormat {

    public TwoStringFormat() {
        super("two-string", "txt", Priorities.MARKED_LINE, "81 cells, then the candidates that a player ruled out");
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String line = Texts.line(input, 0);
        return (line.indexOf('-') >= 0 || isChosen(input)) && TwoStringParser.start(input, isChosen(input)) >= 0;
    }

    @Override
    public Parser parser(Input input) {
        return new TwoStringParser(input, isChosen(input));
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.CANDIDATES);
    }

    @Override
    public Printer printer(Output output) {
        return puzzle -> {
            Position position = nineByNine(puzzle);
            StringBuilder cells = new StringBuilder();
            StringBuilder groups = new StringBuilder();
            for (int cell = 0; cell < 81; cell++) {
                int deleted = Removals.of(position, cell);
                cells.append(deleted == 0 ? (char) ('0' + position.value(cell)) : '-');
                if (deleted != 0) {
                    groups.append('-').append(Digits.text(deleted));
                }
            }
            output.print(cells + (groups.isEmpty() ? "" : " ") + groups + "\n");
        };
    }
}
