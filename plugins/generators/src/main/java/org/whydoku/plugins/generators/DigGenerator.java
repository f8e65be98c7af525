package org.whydoku.plugins.generators;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pf4j.Extension;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;

/** Takes clues out of a random full grid while one solution is left, and puts some back if that was too many. */
@Extension
public final class DigGenerator implements Generator {

    @Override
    public String id() {
        return "dig";
    }

    @Override
    public String description() {
        return "Takes clues out of a random full grid for as long as one solution is left.";
    }

    @Override
    public boolean suits(Request request) {
        return request.pattern().isEmpty();
    }

    @Override
    public Optional<Position> attempt(Request request, RandomGenerator random, Services services) {
        Optional<FullGrid> grid = FullGrid.random(request, random, services.counter());
        if (grid.isEmpty()) {
            return Optional.empty();
        }
        Dig dig = new Dig(grid.get(), services.counter());
        dig.removeAllPossible(request.symmetry(), request.wantsMinimal(), random);
        return Optional.of(request.wantsMinimal() ? dig.puzzle(0) : eased(dig, request));
    }

    /** Puts back 1, 2, 4, ... removals until the puzzle is not too hard, and halves the gap if it is then too easy. */
    private static Position eased(Dig dig, Request request) {
        int tooFew = -1;
        int tooMany = dig.removals() + 1;
        int restored = 0;
        while (true) {
            Position puzzle = dig.puzzle(restored);
            int comparison = request.compareDifficulty(puzzle);
            if (comparison > 0) {
                tooFew = restored;
            } else {
                tooMany = restored;
            }
            if (comparison == 0 || tooMany - tooFew == 1) {
                return puzzle;
            }
            restored = Math.min(Math.max(1, 2 * tooFew), (tooFew + tooMany) / 2);
        }
    }
}
