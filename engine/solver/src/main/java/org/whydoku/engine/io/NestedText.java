package org.whydoku.engine.io;

import org.whydoku.api.format.Parser;

/** Reports the records of a text that a format found inside its file, as that format's own. */
final class NestedText implements Parser {
    private final Entries entries;
    private final FormatInput outer;

    NestedText(Entries entries, FormatInput outer) {
        this.entries = entries;
        this.outer = outer;
    }

    @Override
    public boolean advance() {
        if (!entries.hasNext()) {
            return false;
        }
        outer.adopt(entries.next());
        return true;
    }
}
