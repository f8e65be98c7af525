package {{package}};

import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pf4j.Extension;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;
import org.whydoku.api.service.SolutionCounter;

/** An example to replace: fills a grid, and reveals random cells of it until they leave one solution. */
@Extension
public final class {{class}} implements Generator {
    private static final long PATIENCE = 10_000;

    @Override
    public String id() {
        return "{{id}}";
    }

    @Override
    public String description() {
        return "Adds clues until there is one solution.";
    }

    @Override
    public boolean suits(Request request) {
        return Generator.super.suits(request) && !request.wantsMinimal();
    }

    @Override
    public Optional<Position> attempt(Request request, RandomGenerator random, Services services) {
        Geometry grid = request.geometry();
        SolutionCounter counter = services.counter();
        int[] candidates = new int[grid.cellCount()];
        Arrays.fill(candidates, Digits.all(grid.size()));
        if (counter.sample(grid, candidates, random.nextLong(), PATIENCE) != 1) {
            return Optional.empty();
        }
        int[] solution = counter.solution();
        Position.Builder puzzle = Position.builder(grid);
        while (counter.count(grid, candidates, 2, PATIENCE) != 1) {
            for (int cell : request.symmetry().orbit(grid, random.nextInt(grid.cellCount()))) {
                candidates[cell] = Digits.of(solution[cell]);
                puzzle.given(cell, solution[cell]);
            }
        }
        // The host checks the level and all else that was asked for, and calls again if need be.
        return Optional.of(puzzle.build());
    }
}
