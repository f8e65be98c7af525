package org.whydoku.app.command.explain;

import java.util.List;
import org.whydoku.app.testing.Result;
import org.whydoku.engine.json.JsonValue;

/** Generated puzzles with known traits, and ways to look into their traces. */
final class Puzzles {
    /** Singles and one claiming solve it. */
    static final String MEDIUM = "...5.97.1.3..1...4..734..6..8......37..........6....7..95.3....4........8..9.76..";
    /** It needs chains. */
    static final String HARD = ".....385.8...4613.........69.2....6.348.6.........12..5.9.2.3..28...5......3...9.";

    static final String SEVERAL = MEDIUM.replace('5', '.');
    /** No two clues clash, yet it has no solution. */
    static final String IMPOSSIBLE = MEDIUM.substring(0, 80) + "5";

    static final String SINGLES = "full-house,naked-single,hidden-single";

    /** By tarek. */
    static final String GOLDEN_NUGGET =
            ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

    private Puzzles() {}

    static JsonValue json(Result result) {
        return JsonValue.parse(result.out());
    }

    static List<String> techniques(JsonValue trace) {
        return trace.get("steps").items().stream()
                .map(step -> step.get("technique").text())
                .toList();
    }
}
