package org.whydoku.plugins.formats.lists;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

/** HoDoKu's library line: {@code :technique:digits:cells:removed:eliminations:placements:extra}. */
@Extension
public final class HodokuFormat extends TextFormat {

    public HodokuFormat() {
        super("hodoku", "txt", Priorities.MARKED_LINE, "HoDoKu's library line: givens, placed digits and removals");
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String line = Texts.line(input, 0);
        return (line.indexOf(':') >= 0 || line.indexOf('+') >= 0) && HodokuParser.cellsAndRemovals(line) != null;
    }

    @Override
    public Parser parser(Input input) {
        return new HodokuParser(input);
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.PLACED, Features.CANDIDATES);
    }

    @Override
    public Printer printer(Output output) {
        return puzzle -> {
            Position position = nineByNine(puzzle);
            StringBuilder cells = new StringBuilder();
            List<String> removed = new ArrayList<>();
            for (int cell = 0; cell < 81; cell++) {
                cells.append(position.value(cell) == position.given(cell) ? "" : "+");
                cells.append(Digits.symbol(position.value(cell)));
                for (int digit : Digits.toArray(Removals.of(position, cell))) {
                    removed.add(Integer.toString(100 * digit + 10 * (cell / 9 + 1) + cell % 9 + 1));
                }
            }
            output.print(":0000:x:" + cells + ":" + String.join(" ", removed) + "::\n");
        };
    }
}
