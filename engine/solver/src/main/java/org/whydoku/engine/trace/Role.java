package org.whydoku.engine.trace;

import java.util.OptionalInt;
import org.eclipse.collections.api.list.primitive.IntList;

/** A named part of a pattern, such as a pivot or a fin: at once a highlight and an argument of the sentence. */
public record Role(String name, IntList cells, IntList candidates, IntList houses, int digits, OptionalInt number) {

    /** Returns the name without a part's {@code #} and number. The parts of a role share its colour and its label. */
    public String family() {
        return name.indexOf('#') < 0 ? name : name.replaceFirst("#\\d+$", "");
    }

    public boolean isDrawn() {
        return cells.notEmpty() || candidates.notEmpty() || houses.notEmpty();
    }
}
