package org.whydoku.plugins.formats.lists;

import java.io.IOException;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.TextFormat;

/** A way of writing one-line puzzles. They are all read alike. */
abstract class ListFormat extends TextFormat {

    ListFormat(String id, String fileExtension, int priority, String description) {
        super(id, fileExtension, priority, description);
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        return (priority() == Priorities.LINE || isChosen(input)) && Field.find(String.valueOf(input.peek(0))) != null;
    }

    @Override
    public Parser parser(Input input) {
        return new LineParser(input);
    }
}
