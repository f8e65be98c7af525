package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.TextFormat;

/** A way of writing a row on each line. They are all read alike, and found by the plain one. */
abstract class GridsFormat extends TextFormat {
    GridsFormat(String id, String fileExtension, int priority, String description) {
        super(id, fileExtension, priority, description);
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        return (priority() == Priorities.GRID || isChosen(input))
                && RowText.mayBelongToGrid(String.valueOf(input.peek(0)))
                && GridFinder.find(input, 0) != null;
    }

    @Override
    public Parser parser(Input input) {
        return new GridParser(input);
    }
}
