package org.whydoku.game;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.service.LogicPath;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Scales;

/**
 * How far logic gets in a draft that has a solution.
 *
 * @param filled how many of the {@code empty} cells it fills
 * @param level the puzzle's if it is solved, else that of the hardest step
 * @param hardest the id of the hardest technique up to the last digit placed, or ""
 */
public record DraftLogic(boolean solved, int filled, int empty, String level, String hardest) {

    public static DraftLogic of(Position draft, Catalogue catalogue, Services services) {
        LogicPath path = services.path(draft, services.profile());
        int empty = emptyCells(draft);
        int left = path.isSolved()
                ? 0
                : emptyCells(path.positionBefore(path.steps().size()));
        Optional<Technique> hardest = path.steps().subList(0, stepsToFill(path, left)).stream()
                .max(Comparator.comparingInt(services.profile()::indexOf));
        String level = Scales.serving(Purpose.LEVEL, catalogue)
                .filter(scale -> path.isSolved())
                .map(scale ->
                        String.valueOf(services.rate(scale, draft).fields().get("level")))
                .orElse(hardest.map(Technique::level).orElse(Level.EASY).id());
        return new DraftLogic(
                path.isSolved(),
                empty - left,
                empty,
                level,
                hardest.map(Technique::id).orElse(""));
    }

    /** Steps after the last digit only wear candidates down, and say nothing of how hard it is to get that far. */
    private static int stepsToFill(LogicPath path, int left) {
        int steps = path.steps().size();
        while (steps > 0 && emptyCells(path.positionBefore(steps - 1)) == left) {
            steps--;
        }
        return steps;
    }

    private static int emptyCells(Position position) {
        return (int) IntStream.range(0, position.geometry().cellCount())
                .filter(cell -> position.value(cell) == 0)
                .count();
    }
}
