package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.TextFormat;
import org.whydoku.plugins.formats.common.Texts;

/** A grid as source code writes it. */
@Extension
public final class ArrayFormat extends TextFormat {
    public ArrayFormat() {
        super("array", "txt", Priorities.ARRAY, "A nested array, as in JSON, Python, Java or C");
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String line = Texts.line(input, 0);
        return (line.indexOf('[') >= 0 || line.indexOf('{') >= 0 || line.indexOf('(') >= 0)
                && !Texts.isComment(line)
                && ArrayScanner.find(input, 0) != null;
    }

    @Override
    public Parser parser(Input input) {
        return new ArrayParser(input);
    }

    @Override
    public Printer printer(Output output) {
        return new GridPrinter(output, puzzle -> {
            Position position = puzzle.position();
            List<String> cells = new ArrayList<>();
            for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
                cells.add(Integer.toString(position.value(cell)));
            }
            String rows = Frame.rows(cells, position.geometry().size(), "  [", ", ", "],");
            return "[\n" + rows.substring(0, rows.length() - 2) + "\n]\n";
        });
    }
}
