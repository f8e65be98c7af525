package org.whydoku.plugins.formats.common;

import java.util.Map;
import org.whydoku.api.format.Puzzle;

/** The title, the author and the like, which a file may state before its puzzle. */
public final class Details {
    private Details() {}

    public static Puzzle addedTo(Puzzle bare, Map<String, String> details) {
        Puzzle puzzle = bare;
        for (Map.Entry<String, String> detail : details.entrySet()) {
            puzzle = puzzle.with(detail.getKey(), detail.getValue());
        }
        return puzzle;
    }
}
