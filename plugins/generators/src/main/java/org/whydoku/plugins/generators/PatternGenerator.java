package org.whydoku.plugins.generators;

import java.util.BitSet;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pf4j.Extension;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;

/** Puts clues on the cells of a pattern, and changes them one at a time towards a single solution. */
@Extension
public final class PatternGenerator implements Generator {
    private static final int STEPS = 20_000;
    // McGuire, Tugemann and Civario proved by exhaustive search that 16 are too few.
    private static final int FEWEST_CLASSIC_CLUES = 17;

    @Override
    public String id() {
        return "pattern";
    }

    @Override
    public String description() {
        return "Changes the clues on a given pattern of cells, one at a time, until one solution is left.";
    }

    @Override
    public boolean suits(Request request) {
        return request.kinds().isEmpty() && request.pattern().isPresent();
    }

    @Override
    public Optional<Position> attempt(Request request, RandomGenerator random, Services services) {
        BitSet pattern = request.pattern().orElseThrow();
        refuseHopeless(request, pattern);
        Optional<FullGrid> grid = FullGrid.random(request, random, services.counter());
        if (grid.isEmpty()) {
            return Optional.empty();
        }
        ClueWalk walk = new ClueWalk(grid.get(), pattern, services.counter());
        boolean moved = true;
        for (int step = 0; step < STEPS; step++) {
            if (moved && walk.isProper()) {
                Position puzzle = walk.puzzle();
                if (request.isMetBy(puzzle)) {
                    return Optional.of(puzzle);
                }
            }
            moved = walk.step(random);
        }
        return Optional.empty();
    }

    private static void refuseHopeless(Request request, BitSet pattern) {
        Geometry geometry = request.geometry();
        boolean plain = !geometry.hasRegions()
                && !request.wantsRandomRegions()
                && geometry.rules().isEmpty();
        int fewest = plain && geometry.isClassic() ? FEWEST_CLASSIC_CLUES : geometry.size() - 1;
        if (pattern.cardinality() < fewest) {
            throw new IllegalArgumentException("the pattern has " + pattern.cardinality()
                    + " clue cells, and no such puzzle with fewer than " + fewest + " has a single solution");
        }
        if (plain) {
            refuseSwappableLines(geometry, pattern, 0, geometry.boxHeight());
            refuseSwappableLines(geometry, pattern, geometry.size(), geometry.boxWidth());
        }
    }

    /** Looks at the rows or the columns, which can trade places within a band, or anywhere if there are no boxes. */
    private static void refuseSwappableLines(Geometry geometry, BitSet pattern, int firstHouse, int band) {
        int previous = -1;
        for (int line = 0; line < geometry.size(); line++) {
            boolean empty = true;
            for (int cell : geometry.house(firstHouse + line).cells()) {
                empty &= !pattern.get(cell);
            }
            if (empty && previous >= 0 && (band == 0 || previous / band == line / band)) {
                throw new IllegalArgumentException("the pattern leaves " + geometry.house(firstHouse + previous)
                        + " and " + geometry.house(firstHouse + line)
                        + " empty, so swapping them always gives a second solution");
            }
            previous = empty ? line : previous;
        }
    }
}
