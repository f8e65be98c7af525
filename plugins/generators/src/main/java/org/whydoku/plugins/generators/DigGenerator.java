package org.whydoku.plugins.generators;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pf4j.Extension;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;

/**
 * Takes clues out of a random full grid while one solution is left, and puts some back if that was too many. If the
 * puzzle will not do, it moves on to similar ones that are no further from the request.
 */
@Extension
public final class DigGenerator implements Generator {
    private static final int STEPS_WITHOUT_GAIN = 200;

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
        return request.pattern().isEmpty() && request.kinds().isEmpty();
    }

    @Override
    public Optional<Position> attempt(Request request, RandomGenerator random, Services services) {
        Optional<FullGrid> grid = FullGrid.random(request, random, services.counter());
        if (grid.isEmpty()) {
            return Optional.empty();
        }
        Trial best = Trial.of(Dig.of(grid.get(), request, random, services.counter()), request);
        int stepsLeft = STEPS_WITHOUT_GAIN;
        while (best.distance() > 0 && stepsLeft-- > 0) {
            Optional<Dig> neighbour = best.dig().neighbour(random);
            if (neighbour.isPresent()) {
                Trial next = Trial.of(neighbour.get(), request);
                stepsLeft = next.distance() < best.distance() ? STEPS_WITHOUT_GAIN : stepsLeft;
                best = next.distance() <= best.distance() ? next : best;
            }
        }
        return Optional.of(best.puzzle());
    }
}
