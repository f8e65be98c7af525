package org.whydoku.plugins.generators;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Position;

/** Puzzles with one and the same solution, each of which tells less than the one before, and so tends to be harder. */
final class Ladder {
    private final List<Position> rungs = new ArrayList<>();
    private int preferred;

    void add(Position puzzle) {
        rungs.add(puzzle);
    }

    /** Marks the latest puzzle as the one that looks best. */
    void preferLatest() {
        preferred = rungs.size() - 1;
    }

    int height() {
        return rungs.size();
    }

    /** Returns the preferred puzzle if it will do; else, by halving, the nearest one that does, or one that is close. */
    Position climb(Request request) {
        int side = request.compareDifficulty(rungs.get(preferred));
        if (side == 0 || (side > 0 && request.wantsMinimal())) {
            return rungs.get(preferred);
        }
        int near = preferred;
        int far = side > 0 ? -1 : rungs.size();
        while (Math.abs(far - near) > 1) {
            int middle = (near + far) / 2;
            if (Integer.signum(request.compareDifficulty(rungs.get(middle))) == Integer.signum(side)) {
                near = middle;
            } else {
                far = middle;
            }
        }
        return rungs.get(far < 0 || far == rungs.size() ? near : far);
    }
}
